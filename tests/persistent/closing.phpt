--TEST--
A socket is closed when persistence is off, by disconnect(), and when it cannot be made as new
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server();
$proxy = new Proxy($server->address);
$isKept = function (string $label, callable $use) use ($proxy) {
    $use();
    $proxy->resume();
    $proxy->forget();
    $next = new Client($proxy->address, persistent: true);
    $next->stats();
    $next->disconnect();
    show($label, $proxy->connections() === 0 ? 'kept' : 'closed');
    $proxy->waitForOpen(0);
};
$isKept('by default', fn () => (new Client($proxy->address))->stats());
$isKept('persistent: false', fn () => (new Client($proxy->address, persistent: false))->put('x'));
$isKept('disconnect()', fn () => (new Client($proxy->address))->useTube('mail')->disconnect());
$isKept('holding a job', fn () => (new Client($proxy->address))->reserve());
$isKept('holding one by its id', fn () => (new Client($proxy->address))->reserveJob(1));
$isKept('with no answer to its last ignore', function () use ($proxy) {
    $client = (new Client($proxy->address))->watch('mail');
    $proxy->stallAfter(Proxy::REPLIES);
});
ini_set('beanpole.persistent', '0');
$isKept('beanpole.persistent=0', fn () => (new Client($proxy->address))->stats());
$isKept('and persistent: true', fn () => (new Client($proxy->address, persistent: true))->stats());
?>
--EXPECT--
by default: "kept"
persistent: false: "closed"
disconnect(): "closed"
holding a job: "closed"
holding one by its id: "closed"
with no answer to its last ignore: "closed"
beanpole.persistent=0: "closed"
and persistent: true: "kept"
