--TEST--
A handler runs in every kind of wait, and its time does not count against the server
--EXTENSIONS--
pcntl
posix
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

pcntl_async_signals(true);
$server = new Server(['-z', 32 << 20]);
$proxy = new Proxy($server->address);
$proxy->stallAfter(Proxy::REPLIES);
signalAtStall($proxy, function () use ($proxy) {
    usleep(1100000);
    $GLOBALS['helper'] = meanwhile(function () use ($proxy) {
        usleep(50000);
        $proxy->resume();
    });
});
show('after a slow handler', (new Client($proxy->address, ioTimeout: 1.0))->put('x'));
pcntl_waitpid($helper, $status);

$throw = fn () => throw new \LogicException('from the handler');
$proxy->stallAfter(Proxy::REQUESTS, 100);
signalAtStall($proxy, $throw);
$client = new Client($proxy->address, ioTimeout: 1000);
showThrown(fn () => $client->put(str_repeat('x', 24 << 20)));
$proxy->resume();
show('after a write', $client->peek($client->put('next'))->data);

$hole = new BlackHole();
pcntl_signal(SIGALRM, $throw);
pcntl_alarm(1);
showThrown(fn () => (new Client($hole->address, connectTimeout: 1000))->put('x'));
?>
--EXPECT--
after a slow handler: 1
LogicException: from the handler
after a write: "next"
LogicException: from the handler
