--TEST--
A pool refuses bad addresses, tubes and numbers before it connects
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Pool;

require __DIR__ . '/../support/bootstrap.inc';

$server = new ScriptedServer();
foreach ([[], [$server->address, 11300], [$server->address, 'a b'], array_fill(0, 257, 'queue')] as $addresses) {
    showThrown(fn () => new Pool($addresses));
}
showThrown(fn () => new Pool([$server->address], ioTimeout: -1));
$pool = new Pool([$server->address]);
showThrown(fn () => $pool->useTube('a b'));
showThrown(fn () => $pool->put('x', -1));
showThrown(fn () => $pool->putMany([1]));
showThrown(fn () => $pool->dispatch('a', [INF]));
showThrown(fn () => clone $pool);
show('connections', $server->commands());
?>
--EXPECT--
ValueError: Beanpole\Pool::__construct(): Argument #1 ($addresses) must hold from 1 to 256 addresses, 0 given
TypeError: Beanpole\Pool::__construct(): Argument #1 ($addresses) must hold only strings, int given
ValueError: Beanpole\Pool::__construct(): Argument #1 ($addresses) must be a valid address: "a b" must have a host of letters, digits, dots, hyphens and underscores
ValueError: Beanpole\Pool::__construct(): Argument #1 ($addresses) must hold from 1 to 256 addresses, 257 given
ValueError: Beanpole\Pool::__construct(): Argument #3 ($ioTimeout) must be above 0 and at most 86400 seconds, -1 given
ValueError: Beanpole\Pool::useTube(): Argument #1 ($tube) must be a valid tube name: "a b" must hold only letters, digits and - + / ; . $ _ ( )
ValueError: Beanpole\Pool::put(): Argument #2 ($priority) must be between 0 and 4294967295, -1 given
TypeError: Beanpole\Pool::putMany(): Argument #1 ($bodies) must hold only strings, but the key "0" has int
ValueError: Beanpole\Pool::dispatch(): Argument #2 ($payload) cannot be encoded as JSON: it holds INF or NAN
Error: Trying to clone an uncloneable object of class Beanpole\Pool
connections: []
