--TEST--
Replies that arrive a byte at a time are read whole
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server();
$proxy = new Proxy($server->address);
$proxy->split(1);
$client = new Client($proxy->address);
show('ids', $client->useTube('mail')->watchOnly('mail')->putMany(["\r\nDELETED\r\n", '']));
show('jobs', [$client->reserve()->data, $client->reserve()->data, $client->reserve(0)]);
show('stats', $client->statsTube('mail')['current-jobs-reserved']);
show('connections', $proxy->connections());
?>
--EXPECT--
ids: [1,2]
jobs: ["\r\nDELETED\r\n","",null]
stats: 2
connections: 1
