--TEST--
After a server's restart, a finished job's delete spares a new job that has its id
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/worker.inc';

$server = new Server();
$client = new Client($server->address);
$client->dispatch('old');

drainingWorker($server->address)
    ->on('old', function () use ($server, $client) {
        $server->restart();
        show('new id', $client->dispatch('new'));
    })
    ->on('new', fn () => print("the new job ran\n"))
    ->run();
?>
--EXPECT--
new id: 1
warning: Lost the connection to 127.0.0.1:PORT: the server closed it. The worker keeps trying
info: Reconnected to 127.0.0.1:PORT after N s
warning: Job 1 (tube default, type "old", attempt 1, on 127.0.0.1:PORT) may run again: its reservation was lost, and it could not be taken back to be deleted
the new job ran
info: The worker stops after 2 jobs, with status 0: the tubes are empty
