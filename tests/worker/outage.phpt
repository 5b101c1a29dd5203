--TEST--
The worker outlives an outage, at start-up or later, logs it once, and waits without using the processor
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/worker.inc';

$server = new Server();
$server->kill();
$client = new Client($server->address);
$worker = workerProcess($server->address, 'echo "ran\n";');
$ticks = fn () => array_sum(array_slice(explode(' ', file_get_contents("/proc/$worker->pid/stat")), 13, 2));

$worker->waitForOutput('Could not connect');
$before = $ticks();
usleep(700000);
$server->start();
$client->dispatch(1);
waitUntil(fn () => !backlog($client), 'the first job');
waitForIdle($client);
usleep(700000);
show('at most 50 ms of processor time', $ticks() - $before <= 5);

$server->restart();
$client->dispatch(1);
waitUntil(fn () => !backlog($client), 'the second job');
$worker->signal(15);
showEnd($worker);
?>
--EXPECT--
at most 50 ms of processor time: true
warning: Could not connect to 127.0.0.1:PORT: Connection refused. The worker keeps trying
info: Reconnected to 127.0.0.1:PORT after N s
ran
warning: Lost the connection to 127.0.0.1:PORT: the server closed it. The worker keeps trying
info: Reconnected to 127.0.0.1:PORT after N s
ran
info: The worker stops after 2 jobs, with status 0: it received SIGTERM
exit status 0
