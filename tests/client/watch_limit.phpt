--TEST--
A client watches up to 10,000 tubes
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new ScriptedServer([['always', "WATCHING 1\r\n"]]);
$client = new Client($server->address, persistent: false);
for ($i = 1; $i < 10000; $i++) {
    $client->watch("tube$i");
}
showThrown(fn () => $client->watch('one-more'));
show('watched', count($client->watch('tube1')->listTubesWatched()));
show('after watchOnly', $client->watchOnly('tube5')->listTubesWatched());
?>
--EXPECT--
ValueError: Beanpole\Client::watch(): Argument #1 ($tube) cannot be added: a client watches at most 10000 tubes
watched: 10000
after watchOnly: ["tube5"]
