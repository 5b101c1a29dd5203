--TEST--
An app's own socket is used with no vendor folder, gets its tubes back, and never sends a put twice
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/profiles.inc';

inProfiles(FAMILIES);
require __DIR__ . '/own_socket.inc';
$server = new Server();
$proxy = new Proxy($server->address);
$client = connectWithOwnSocket($proxy->port);

$client->useTube(tube('mail'));
watchOnly($client, 'mail');
$client->put("two\r\nlines");
attempt('reserve', fn () => reserve($client)->getData());

$proxy->forget();
$proxy->cutAfter(Proxy::REPLIES);
attempt('lost reply', fn () => $client->put('once'));
attempt('next', fn () => (string) $client->statsJob(jobId(2))->tube);
show('commands', $proxy->commands());

$client = connectWithOwnSocket($proxy->port);
OwnSocket::$beforeReading = fn () => attempt('from inside a read', fn () => $client->kick(1));
attempt('outer', fn () => $client->peek(major() === 3 ? 2 : jobId(2))->getData());
OwnSocket::$beforeReading = null;
$proxy->cutAfter(Proxy::REPLIES);
attempt('lost read', fn () => $client->peek(major() === 3 ? 2 : jobId(2))->getData());
?>
--EXPECT--
== 3 4
reserve: "two\r\nlines"
lost reply: SocketException: closed
next: "mail"
commands: ["put 1024 0 60 4","use mail","watch mail","ignore default","stats-job 2"]
from inside a read: ClientException: Cannot send a command while another is under way on this socket: use a second client for it
outer: "once"
lost read: "once"
== 8
reserve: "two\r\nlines"
lost reply: ConnectionException: Socket error 0: closed
next: "mail"
commands: ["put 1024 0 60 4","use mail","watch mail","ignore default","stats-job 2"]
from inside a read: ClientException: Cannot send a command while another is under way on this socket: use a second client for it
outer: "once"
lost read: ConnectionException: Socket error 0: closed
