--TEST--
Puts go on while one server is down or draining, and return to it
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Pool;

require __DIR__ . '/../support/bootstrap.inc';

[$steady, $shaky] = [new Server(), new Server()];
$pool = (new Pool([$steady->address, $shaky->address]))->useTube('mail');
$pool->putMany(['a', 'b']);
$allSteady = fn (array $jobs) => array_column($jobs, 'server') === array_fill(0, count($jobs), $steady->address);

$shaky->kill();
show('down', $allSteady([$pool->put('x'), $pool->put('x'), ...$pool->putMany(array_fill(0, 100, 'x'))]));
show('stats', array_map('get_debug_type', array_values($pool->stats())));

$shaky->start();
waitUntil(fn () => $pool->put('x')->server === $shaky->address, 'the server to be tried again');
show('back, in its tube', drain($shaky->address));

$shaky->process->signal(10);
waitUntil(fn () => $pool->stats()[$shaky->address]['draining'], 'drain mode');
$before = $pool->stats()[$steady->address]['total-jobs'];
show('draining', $allSteady([...$pool->putMany(array_fill(0, 100, 'x')), $pool->put('x'), $pool->put('x')]));
show('each job once', $pool->stats()[$steady->address]['total-jobs'] - $before);

$steady->kill();
$shaky->kill();
showThrown(fn () => $pool->put('x'));
showThrown(fn () => $pool->putMany(array_fill(0, 3000, 'x')));
$steady->start();
show('a resting server is the last resort', $allSteady([$pool->put('x')]));
?>
--EXPECT--
down: true
stats: ["array","null"]
back, in its tube: {"mail":["x"]}
draining: true
each job once: 102
Beanpole\ConnectionException: Could not connect to 127.0.0.1:PORT: Connection refused
Beanpole\BatchException: Of the batch, 0 stored, 3000 not stored and 0 unknown. The first failure: Could not connect to 127.0.0.1:PORT: Connection refused
a resting server is the last resort: true
