--TEST--
A bad name, number or address is refused by name before a byte is sent
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/profiles.inc';

inProfiles(FAMILIES);
$server = new Server();
$proxy = new Proxy($server->address);
$client = connect($proxy->port);

attempt('space', fn () => $client->useTube(tube('a b')));
attempt('CRLF', fn () => $client->watch(tube("a\r\nquit")));
attempt('newline at the end', fn () => $client->statsTube(tube("a\n")));
$long = str_repeat('t', 201);
echo 'long: ', str_replace($long, 't...', outcome(fn () => $client->watch(tube($long)))), "\n";
attempt('priority', fn () => $client->put('body', 4294967296));
attempt('delay', fn () => $client->release(jobId(1), 0, -1));
attempt('ttr', fn () => $client->put('body', 0, 0, -5));
attempt('timeout', fn () => reserve($client, 2147483648));
$job = major() < 5 ? new \Pheanstalk\Job(-1, '') : new \Pheanstalk\Values\JobId(str_repeat('9', 21));
attempt('id', fn () => $client->delete($job));
attempt('host', fn () => connect(11300, 'local host')->stats());
attempt('port', fn () => connect(70000)->stats());
show('connections', $proxy->connections());
attempt('no server', fn () => connect(freePort())->stats());
?>
--EXPECT--
== 3 4
space: ServerBadFormatException: BAD_FORMAT in response to 'use': the tube name "a b" must hold only letters, digits and - + / ; . $ _ ( )
CRLF: ServerBadFormatException: BAD_FORMAT in response to 'watch': the tube name "a\r\nquit" must hold only letters, digits and - + / ; . $ _ ( )
newline at the end: ServerBadFormatException: BAD_FORMAT in response to 'stats-tube': the tube name "a\n" must hold only letters, digits and - + / ; . $ _ ( )
long: ServerBadFormatException: BAD_FORMAT in response to 'watch': the tube name "t..." must not be longer than 200 bytes
priority: ServerBadFormatException: BAD_FORMAT in response to 'put': the priority must be between 0 and 4294967295, 4294967296 given
delay: ServerBadFormatException: BAD_FORMAT in response to 'release': the delay must be between 0 and 4294967295, -1 given
ttr: ServerBadFormatException: BAD_FORMAT in response to 'put': the time to run must be between 0 and 4294967295, -5 given
timeout: ServerBadFormatException: BAD_FORMAT in response to 'reserve-with-timeout': the timeout must be between 0 and 2147483647, 2147483648 given
id: ServerBadFormatException: BAD_FORMAT in response to 'delete': the job id must be between 0 and 18446744073709551615, -1 given
host: ConnectionException: Socket error 0: The address "local host" with port "11300" must have a host of letters, digits, dots, hyphens and underscores
port: ConnectionException: Socket error 0: The address "127.0.0.1" with port "70000" must have a port from 1 to 65535
connections: 0
no server: ConnectionException: Socket error 111: Connection refused (connecting to 127.0.0.1:PORT)
== 8
space: InvalidArgumentException: Invalid tube name format: "a b" must hold only letters, digits and - + / ; . $ _ ( )
CRLF: InvalidArgumentException: Invalid tube name format: "a\r\nquit" must hold only letters, digits and - + / ; . $ _ ( )
newline at the end: InvalidArgumentException: Invalid tube name format: "a\n" must hold only letters, digits and - + / ; . $ _ ( )
long: InvalidArgumentException: Tube name must not exceed 200 bytes: "t..."
priority: ServerBadFormatException: Bad format for command put: the priority must be between 0 and 4294967295, 4294967296 given
delay: ServerBadFormatException: Bad format for command release: the delay must be between 0 and 4294967295, -1 given
ttr: ServerBadFormatException: Bad format for command put: the time to run must be between 0 and 4294967295, -5 given
timeout: ServerBadFormatException: Bad format for command reserve-with-timeout: the timeout must be between 0 and 2147483647, 2147483648 given
id: ServerBadFormatException: Bad format for command delete: the job id must be between 0 and 18446744073709551615, 999999999999999999999 given
host: ConnectionException: Socket error 0: The address "local host" with port "11300" must have a host of letters, digits, dots, hyphens and underscores
port: ConnectionException: Socket error 0: The address "127.0.0.1" with port "70000" must have a port from 1 to 65535
connections: 0
no server: ConnectionException: Socket error 111: Connection refused (connecting to 127.0.0.1:PORT)
