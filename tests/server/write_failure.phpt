--TEST--
A write that fails is not acknowledged, and the server goes on once writes succeed
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/wire.inc';

$server = beanpoled('-b', scratchFolder(), '-f0');
$bystander = new Wire($server);
$bystander->show(put('before'));

limitServer($server, 'fsize=4096');
(new Wire($server))->show(put(str_repeat('x', 5000)));
$bystander->show(put('during'), 'delete 1', 'peek 1');

limitServer($server, 'fsize=unlimited');
$server->process->waitForOutput('written again');
$bystander->show(put('after'));
echo $server->process->output();

$server->restart();
(new Wire($server))->show('peek 1', 'peek 3');
showStop($server);
?>
--EXPECTF--
INSERTED 1
closed
OUT_OF_MEMORY
OUT_OF_MEMORY
FOUND 1 6 before
INSERTED 3
beanpoled: cannot write to %s/beanpole-1.open: File too large; changes are refused until a write succeeds
beanpoled: the log in %s can be written again
FOUND 1 6 before
FOUND 3 5 after
exit 0
