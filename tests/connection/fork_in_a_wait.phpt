--TEST--
A child that is forked in the middle of a put does not send it again
--EXTENSIONS--
pcntl
posix
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server();
$proxy = new Proxy($server->address);
$client = new Client($proxy->address);
$proxy->stallAfter(Proxy::REQUESTS, 5);
signalAtStall($proxy, function () use ($proxy) {
    if ($child = pcntl_fork()) {
        pcntl_waitpid($child, $status);
        $proxy->resume();
    }
});
if (showThrown(fn () => $client->put('once'))) {
    exit;
}
show('jobs', drain($server->address));
?>
--EXPECT--
Beanpole\OutcomeUnknownException: Lost the connection to 127.0.0.1:PORT: the process forked, and the connection stays with the parent. The put may have taken effect, and was not sent again
nothing was thrown
jobs: {"default":["once"]}
