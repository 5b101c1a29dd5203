--TEST--
A job that was buried for its last run still gets it when the connection is cut in between
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/worker.inc';

$server = new Server();
$proxy = new Proxy($server->address);
$client = new Client($server->address, persistent: false);
$id = $client->dispatch(1);
$client->reserve();
$client->disconnect();
waitUntil(fn () => stateOf($client, $id) === 'ready', 'the lost delivery');

$proxy->cutAfter(Proxy::REPLIES, from: 'bury');
drainingWorker($proxy->address, tries: 2, logger: new SilentLogger())->on(1, fn () => print("it runs\n"))->run();
show('then', [$proxy->isArmed(), stateOf($client, $id)]);
?>
--EXPECT--
it runs
then: [false,"deleted"]
