--TEST--
A signal handler that calls the waiting client gets its own replies
--EXTENSIONS--
pcntl
posix
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server(['-z', 32 << 20]);
$proxy = new Proxy($server->address);
$client = new Client($proxy->address);
$handler = function () use ($client, $proxy) {
    $proxy->resume();
    show('inner', $client->peek($client->put('inner'))->data);
};
pcntl_async_signals(true);

$proxy->stallAfter(Proxy::REPLIES, 4);
signalAtStall($proxy, $handler);
show('in half a reply', $client->peek($client->put('outer'))->data);

$proxy->stallAfter(Proxy::REQUESTS, 100);
signalAtStall($proxy, $handler);
show('in half a put', strlen($client->peek($client->put(str_repeat('x', 24 << 20)))->data));

$proxy->stallAfter(Proxy::REPLIES, 20);
signalAtStall($proxy, $handler);
show('in a batch', array_map(fn ($id) => $client->peek($id)->data, $client->putMany(['a', 'b', 'c'])));

$proxy->stallAfter(Proxy::REPLIES);
signalAtStall($proxy, fn () => throw new \LogicException('from the handler'));
showThrown(fn () => $client->put('abandoned'));
$proxy->resume();
show('after a call that was abandoned', $client->peek($client->put('next'))->data);
show('connections', $proxy->connections());

$proxy->stallAfter(Proxy::REPLIES);
signalAtStall($proxy, function () use ($client, $handler) {
    $client->disconnect();
    $handler();
});
showThrown(fn () => $client->put('cut off'));
?>
--EXPECT--
inner: "inner"
in half a reply: "outer"
inner: "inner"
in half a put: 25165824
inner: "inner"
in a batch: ["a","b","c"]
LogicException: from the handler
after a call that was abandoned: "next"
connections: 1
inner: "inner"
Beanpole\OutcomeUnknownException: Lost the connection to 127.0.0.1:PORT: disconnect() was called. The put may have taken effect, and was not sent again
