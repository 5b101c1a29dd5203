--TEST--
A job that kills its workers slowly is buried even by a worker that has not looked it up first
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/worker.inc';

$server = new Server();
$client = new Client($server->address, persistent: false);
$client->dispatch('first');
$id = $client->dispatch('poison');
for ($crash = 0; $crash < 2; $crash++) {
    $client->reserveJob($id);
    $client->disconnect();
    waitUntil(fn () => stateOf($client, $id) === 'ready', 'the release');
}

$worker = workerProcess($server->address, '$payload["type"] === "poison" && sleep(60);');
$worker->waitForOutput('last run');
$worker->kill();
show('state', stateOf($client, $id));
?>
--EXPECT--
state: "buried"
