--TEST--
A decoder of the application's own replaces the built-in ones
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/worker.inc';

$server = new Server();
$client = new Client($server->address);
$client->putMany(['type=1&to=a', 'throw', 'null']);

$decoder = function (string $body) {
    parse_str($body, $payload);
    return $body === 'throw' ? throw new \DomainException('unreadable') : ($body === 'null' ? null : $payload);
};
drainingWorker($server->address, decoder: $decoder)->on(1, fn ($payload) => show('got', $payload))->run();
show('left', backlog($client));
?>
--EXPECT--
got: {"type":"1","to":"a"}
error: Job 2 (tube default, type ?, attempt 1, on 127.0.0.1:PORT) cannot be run, and is buried: DomainException: unreadable in FILE
error: Job 3 (tube default, type ?, attempt 1, on 127.0.0.1:PORT) cannot be run, and is buried: The decoder returned null, not an array
info: The worker stops after 3 jobs, with status 0: the tubes are empty
left: {"buried":2}
