--TEST--
A reply that trickles in cannot hold a call past its deadline
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new ScriptedServer(["FOUND 1 1000000\r\n" . str_repeat('x', 1000000)]);
$proxy = new Proxy($server->address);
$proxy->split(1);
showThrown(fn () => (new Client($proxy->address, ioTimeout: 0.3))->peek(1));
?>
--EXPECT--
Beanpole\ConnectionException: Lost the connection to 127.0.0.1:PORT: timed out after 0.3 s waiting for a reply
