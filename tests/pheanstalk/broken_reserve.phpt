--TEST--
A reserve that loses its connection goes on over one new one in 3 and 4, and throws from 5 on
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/profiles.inc';

inProfiles(FAMILIES);
$server = new ScriptedServer(['', ['close']], ["RESERVED 1 4\r\nbody\r\n"]);
attempt('reserve', fn () => connect($server->port)->reserve()->getData());

$server = new ScriptedServer(['', ['close']], ['', ['close']], ["RESERVED 1 4\r\nbody\r\n"]);
attempt('lost twice', fn () => connect($server->port)->reserve()->getData());
?>
--EXPECT--
== 3 4
reserve: "body"
lost twice: SocketException: Lost the connection to 127.0.0.1:PORT: the server closed it
== 8
reserve: ConnectionException: Socket error 0: Lost the connection to 127.0.0.1:PORT: the server closed it
lost twice: ConnectionException: Socket error 0: Lost the connection to 127.0.0.1:PORT: the server closed it
