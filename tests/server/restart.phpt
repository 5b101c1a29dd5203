--TEST--
A restart keeps the order of ready, delayed and buried jobs
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/wire.inc';

$server = beanpoled('-b', scratchFolder());
$wire = new Wire($server);
$wire->batch([put('a', 5), put('b', 5), put('c', 1), put('d', 0, 900), put('e', 0, 800), put('f'), put('g'), put('h')]);
$wire->batch(['reserve-job 7', 'bury 7 9', 'reserve-job 6', 'bury 6 8', 'reserve-job 1', 'delete 8']);
$server->restart();

$wire = new Wire($server);
$wire->show('reserve', 'reserve', 'reserve', 'peek-delayed');
$wire->show('bury 3 0', 'peek-buried', 'kick 2', 'peek-buried', put('i'));
$left = $wire->stats('stats-job 5')['time-left'];
var_dump($left > 700 && $left < 800);
?>
--EXPECT--
RESERVED 3 1 c
RESERVED 1 1 a
RESERVED 2 1 b
FOUND 5 1 e
BURIED
FOUND 7 1 g
KICKED 2
FOUND 3 1 c
INSERTED 9
bool(true)
