--TEST--
What the client knows costs no round trip
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/profiles.inc';

inProfiles(FAMILIES);
$server = new Server();
$proxy = new Proxy($server->address);
$client = connect($proxy->port);
$pushAndPop = function () use ($client) {
    $client->useTube(tube('mail'));
    $client->put('body');
    $client->watch(tube('mail'));
    foreach ($client->listTubesWatched() as $watched) {
        if ($watched != $client->listTubeUsed()) {
            $client->ignore($watched);
        }
    }
    $client->delete(reserve($client));
};

$pushAndPop();
$proxy->forget();
$pushAndPop();
show('the second time', [$proxy->roundTrips(), $proxy->commands()]);
?>
--EXPECT--
== 3 4 8
the second time: [3,["put 1024 0 60 4","reserve-with-timeout 0","delete 2"]]
