--TEST--
With several servers, no reply is left unread inside TLS
--EXTENSIONS--
openssl
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/worker.inc';

[$server, $plain] = [new Server(), new Server()];
$terminator = new TlsTerminator($server->address);
$client = new Client($server->address);
$client->putMany(array_map(fn ($n) => json_encode(['type' => 1, 'pad' => str_repeat('x', $n * 997)]), range(1, 60)));

$addresses = [$terminator->address, $plain->address];
foreach ([1, 20] as $prefetch) {
    $worker = drainingWorker($addresses, maxJobs: 30, prefetch: $prefetch, logger: new SilentLogger());
    $worker->on(1, fn () => null)->run();
    show("prefetch $prefetch", array_intersect_key($worker->stats(), ['succeeded' => 0, 'reconnects' => 0]));
}
show('left', backlog($client));
?>
--EXPECT--
prefetch 1: {"succeeded":30,"reconnects":0}
prefetch 20: {"succeeded":30,"reconnects":0}
left: []
