--TEST--
A signal handler ends a reserve by throwing, disconnecting or exiting
--EXTENSIONS--
pcntl
posix
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server();
$proxy = new Proxy($server->address);
$client = (new Client($proxy->address))->useTube('mail')->watchOnly('mail');
$carryOn = function () use ($client, $proxy) {
    $proxy->waitForOpen(0);
    show('afterwards', [$client->statsJob($client->put('x'))['state'], $client->reserve(0)->data]);
    $client->delete($client->stats()['total-jobs']);
};
foreach ([true, false] as $async) {
    pcntl_async_signals($async);
    signalAtCommand($proxy, 'reserve', fn () => throw new \LogicException('from the handler'));
    showThrown(fn () => $client->reserve());
    $carryOn();
}
signalAtCommand($proxy, 'reserve', fn () => $client->disconnect());
showThrown(fn () => $client->reserve(100));
$carryOn();

// A reserve that does not wait may still have taken a job.
$client->put('taken');
$proxy->stallAfter(Proxy::REPLIES);
signalAtStall($proxy, fn () => throw new \LogicException('from the handler'));
showThrown(fn () => $client->reserve(0));
$proxy->resume();
show('its job is free again', $client->reserve(10)->data);

$php = Process::php('
    $client = new Beanpole\Client($argv[1]);
    pcntl_signal(SIGTERM, fn () => exit(3));
    register_shutdown_function(fn () => print($client->peek($client->put("at shutdown"))->data));
    $client->reserve();
', [$server->address]);
waitUntil(fn () => $client->stats()['current-waiting'], 'the reserve');
$php->signal(SIGTERM);
show('exit', [$php->wait(), $php->output()]);
?>
--EXPECT--
LogicException: from the handler
afterwards: ["ready","x"]
LogicException: from the handler
afterwards: ["ready","x"]
Beanpole\ConnectionException: Lost the connection to 127.0.0.1:PORT: disconnect() was called
afterwards: ["ready","x"]
LogicException: from the handler
its job is free again: "taken"
exit: [3,"at shutdown"]
