--TEST--
SIGUSR1 drains, and SIGTERM keeps the jobs and exits 0
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/wire.inc';

$server = beanpoled('-b', scratchFolder(), '-F');
$holder = new Wire($server);
$holder->show(put('done'), put('held'), 'reserve', 'reserve');
$waiter = new Wire($server);
$waiter->send('reserve');
$holder->waitForStat('current-waiting', 1);

$server->process->signal(SIGUSR1);
$holder->waitForStat('draining', 'true');
$holder->show(put('late'), 'delete 1');
showStop($server);
var_dump($waiter->reply());

$server->start();
$job = (new Wire($server))->stats('stats-job 2');
echo "{$job['state']}, {$job['reserves']} reserve\n";
?>
--EXPECT--
INSERTED 1
INSERTED 2
RESERVED 1 4 done
RESERVED 2 4 held
DRAINING
DELETED
beanpoled: draining: puts are refused from now on
exit 0
NULL
ready, 1 reserve
