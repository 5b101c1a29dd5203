--TEST--
A peer that goes silent is given up, also while signals keep cutting the wait short
--EXTENSIONS--
pcntl
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/worker.inc';

$peer = new ScriptedServer([]);
$worker = workerProcess($peer->address, '', setUp: 'pcntl_signal(SIGUSR1, fn () => null); echo "ready\n";');
$worker->waitForOutput("ready\n");
waitUntil(fn () => $worker->signal(SIGUSR1) ?? str_contains($worker->output(), 'no reply'), 'the worker to give up');
$worker->signal(SIGTERM);
showEnd($worker);
?>
--EXPECT--
ready
warning: Could not connect to 127.0.0.1:PORT: no reply came for 10 s. The worker keeps trying
info: The worker stops after 0 jobs, with status 0: it received SIGTERM
exit status 0
