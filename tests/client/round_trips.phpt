--TEST--
A command is one round trip, and a use or watch that changes nothing is none
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server();
$proxy = new Proxy($server->address);
$client = new Client($proxy->address);
show('connections before the first command', $proxy->connections());
for ($i = 0; $i < 3; $i++) {
    $client->useTube('mail')->put('body');
    $client->delete($client->watch('mail')->ignore('default')->reserve());
}
show('commands', $proxy->commands());
show('connections and round trips', [$proxy->connections(), $proxy->roundTrips()]);
$proxy->forget();
$client->watchOnly('news')->watchOnly('news');
show('watchOnly', [$proxy->commands(), $proxy->roundTrips()]);
?>
--EXPECT--
connections before the first command: 0
commands: ["use mail","put 1024 0 60 4","watch mail","ignore default","reserve","delete 1","put 1024 0 60 4","reserve","delete 2","put 1024 0 60 4","reserve","delete 3"]
connections and round trips: [1,12]
watchOnly: [["watch news","ignore mail"],1]
