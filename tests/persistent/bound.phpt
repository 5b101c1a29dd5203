--TEST--
A process keeps 32 idle sockets at most
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server();
$proxy = new Proxy($server->address);
$clients = array_map(fn ($i) => (new Client($proxy->address))->useTube("tube$i"), range(1, 40));
show('live', $proxy->open());
unset($clients);
$proxy->waitForOpen(32);
$proxy->forget();
(new Client($proxy->address))->useTube('tube40')->put('x');
show('the newest is among them', [$proxy->connections(), $proxy->commands()]);
?>
--EXPECT--
live: 40
the newest is among them: [0,["put 1024 0 60 1"]]
