--TEST--
Puts go to the used tube, and reserves take from the watched ones
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server();
$client = new Client($server->address);
show('at first', [$client->listTubeUsed(), $client->listTubesWatched(), $client->listTubes()]);
foreach (['007', 'true', 'a-+/;.$_()'] as $tube) {
    $client->useTube($tube)->put("for $tube");
}
show('all', $client->listTubes());
show('watched', $client->watch('007')->watch('true')->ignore('default')->ignore('absent')->listTubesWatched());
show('only', [$client->watchOnly('true')->listTubesWatched(), $client->reserve(0)->data, $client->reserve(0)]);
showThrown(fn () => $client->ignore('true'));
show('still', $client->listTubesWatched());

$client->watchOnly('007')->pauseTube('007', 600);
show('paused', [$client->statsTube('007')['pause'], $client->reserve(0)]);
$client->resumeTube('007');
show('resumed', $client->reserve(10)->data);

$longest = str_repeat('x', 200);
$client->useTube($longest)->watchOnly($longest)->pauseTube($longest, 4294967295);
show('longest name', $client->statsTube($longest)['name'] === $longest);
?>
--EXPECT--
at first: ["default",["default"],["default"]]
all: ["default","007","true","a-+/;.$_()"]
watched: ["007","true"]
only: [["true"],"for true",null]
Beanpole\NotIgnoredException: 127.0.0.1:PORT answered the ignore of "true" with NOT_IGNORED: it is the only watched tube
still: ["true"]
paused: [600,null]
resumed: "for 007"
longest name: true
