--TEST--
A client that takes over a socket behaves as a new connection
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server();
$proxy = new Proxy($server->address);
$observer = new Client($server->address);

$client = (new Client($proxy->address))->useTube('mail')->watchOnly('mail')->watch('news');
$client->put('settled');
$client->delete($client->reserve());
$client->put('for mail');
unset($client);
show('watchers while idle', [$observer->statsTube('mail')['current-watching'], $observer->statsTube('news')]);

$client = new Client($proxy->address);
show('tubes', [$client->listTubeUsed(), $client->listTubesWatched(), $client->statsTube('mail')['current-using']]);
show('sees no mail', [$client->reserve(0), $client->peekReady()]);
show('puts to', $client->statsJob($client->put('x'))['tube']);
show('connections', $proxy->connections());

$second = (new Client($proxy->address))->useTube('mail');
show('with two live clients', $proxy->connections());
unset($second, $client);
$proxy->forget();
(new Client($proxy->address))->useTube('mail')->put('x');
(new Client($proxy->address))->put('x');
show('each finds the socket that has its tube', [$proxy->connections(), $proxy->commands()]);
?>
--EXPECT--
watchers while idle: [0,null]
tubes: ["default",["default"],0]
sees no mail: [null,null]
puts to: "default"
connections: 1
with two live clients: 2
each finds the socket that has its tube: [0,["put 1024 0 60 1","put 1024 0 60 1"]]
