--TEST--
A peer that is no beanstalk server gets a quick, clear exception in bounded memory
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$peers = [
    'HTTP' => ["HTTP/1.1 400 Bad Request\r\nContent-Length: 0\r\nConnection: close\r\n\r\n", ['close']],
    'Redis' => ["-ERR unknown command 'peek'\r\n"],
    'SSH' => [['send', "SSH-2.0-OpenSSH_9.2\r\n"]],
    'garbage' => [['flood', str_repeat("\x00\xff\x1b", 1000)]],
    'an endless line' => ['FOUND ', ['flood', str_repeat('0', 1000)]],
    'an absurd length' => ["FOUND 1 99999999999999\r\n"],
    'a length over memory_limit' => ["FOUND 1 900000000\r\n", ['flood', str_repeat('x', 1000)]],
    'a wrong length' => ["FOUND 1 2\r\nabc\r\n"],
    'the reply to another command' => ["DELETED\r\n"],
];
ini_set('memory_limit', '64M');
$server = new ScriptedServer();
foreach ($peers as $name => $script) {
    $server->play($script);
    echo "$name: ";
    showThrown(fn () => (new Client($server->address, ioTimeout: 1000))->peek(1));
}

$server->play(["INSERTED 1\r\nINSERTED 2\r\n"], ["INSERTED 3\r\n"]);
$client = new Client($server->address);
show('a reply too many reaches no call', [$client->put('x'), $client->put('x')]);
?>
--EXPECT--
HTTP: Beanpole\ConnectionException: Lost the connection to 127.0.0.1:PORT: the peer does not speak the beanstalk protocol: it sent "HTTP/1.1 400 Bad Request\r\nContent-Length: 0\r\n..."
Redis: Beanpole\ConnectionException: Lost the connection to 127.0.0.1:PORT: the peer does not speak the beanstalk protocol: it sent "-ERR unknown command 'peek'\r\n"
SSH: Beanpole\ConnectionException: Lost the connection to 127.0.0.1:PORT: the peer does not speak the beanstalk protocol: it sent "SSH-2.0-OpenSSH_9.2\r\n"
garbage: Beanpole\ConnectionException: Lost the connection to 127.0.0.1:PORT: the peer does not speak the beanstalk protocol: it sent "\x00\xff\x1b\x00\xff\x1b\x00\xff\x1b\x00\xff\x1b\x00..."
an endless line: Beanpole\ConnectionException: Lost the connection to 127.0.0.1:PORT: the peer does not speak the beanstalk protocol: it sent "FOUND 0000000000000000000000000000000000000000000..."
an absurd length: Beanpole\ConnectionException: Lost the connection to 127.0.0.1:PORT: the peer announced a reply too large for a beanstalk server: "FOUND 1 99999999999999\r\n"
a length over memory_limit: Beanpole\ConnectionException: Lost the connection to 127.0.0.1:PORT: the peer announced a reply of 900000021 bytes, which is over memory_limit
a wrong length: Beanpole\ConnectionException: Lost the connection to 127.0.0.1:PORT: the peer does not speak the beanstalk protocol: it sent "FOUND 1 2\r\nabc\r\n"
the reply to another command: Beanpole\ConnectionException: Lost the connection to 127.0.0.1:PORT: the peer does not speak the beanstalk protocol: it sent "DELETED\r\n"
a reply too many reaches no call: [1,3]
