--TEST--
Without a server, the exception has the address and the cause, and a later call works
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server();
$server->kill();
$client = new Client($server->address);
show('code', showThrown(fn () => $client->put('x'))->getCode());
showThrown(fn () => $client->useTube('mail'));
showThrown(fn () => $client->watchOnly('mail'));
showThrown(fn () => $client->watch('mail'));
show('tubes', [$client->listTubeUsed(), $client->listTubesWatched()]);
$server->start();
show('put', $client->put('x'));

showThrown(fn () => (new Client('unix:///nonexistent/socket'))->stats());
// The resolver refuses this one without asking a name server.
showThrown(fn () => (new Client('[::1%nonexistent]'))->stats());
?>
--EXPECT--
Beanpole\ConnectionException: Could not connect to 127.0.0.1:PORT: Connection refused
code: 111
Beanpole\ConnectionException: Could not connect to 127.0.0.1:PORT: Connection refused
Beanpole\ConnectionException: Could not connect to 127.0.0.1:PORT: Connection refused
Beanpole\ConnectionException: Could not connect to 127.0.0.1:PORT: Connection refused
tubes: ["default",["default"]]
put: 1
Beanpole\ConnectionException: Could not connect to unix:///nonexistent/socket: No such file or directory
Beanpole\ConnectionException: Could not connect to [::1%nonexistent]:PORT: the host's name did not resolve: Name or service not known
