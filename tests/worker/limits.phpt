--TEST--
maxJobs, maxTime and stop() end the run with their status, and take no job too many
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/worker.inc';

$server = new Server();
$client = new Client($server->address);
$client->putMany(array_fill(0, 20, '{"type":1}'));
$reserves = fn () => array_sum(array_map(fn ($id) => $client->statsJob($id)['reserves'] ?? 0, range(1, 20)));

foreach ([1, 8] as $prefetch) {
    $worker = drainingWorker($server->address, maxJobs: 3, prefetch: $prefetch)->on(1, fn () => null);
    show('maxJobs', [$worker->run(), backlog($client), $reserves()]);
}
show('a second run counts afresh', [$worker->run(), $worker->stats()['succeeded']]);

$worker = drainingWorker($server->address);
show('stop', [$worker->on(1, fn () => $worker->stop())->run(), backlog($client), $reserves()]);
$worker->stop();
show('stop before run', [$worker->run(), backlog($client)]);

$worker->on(1, function () use ($worker) {
    showThrown(fn () => $worker->run());
    $worker->stop();
})->run();

$start = hrtime(true);
$worker = drainingWorker($server->address, tubes: ['idle'], stopWhenEmpty: false, maxTime: 0.3);
show('maxTime', [$worker->run(), hrtime(true) - $start >= 3e8]);
?>
--EXPECT--
info: The worker stops after 3 jobs, with status 13: it reached maxJobs
maxJobs: [13,{"ready":17},0]
info: The worker stops after 3 jobs, with status 13: it reached maxJobs
maxJobs: [13,{"ready":14},0]
info: The worker stops after 3 jobs, with status 13: it reached maxJobs
a second run counts afresh: [13,6]
info: The worker stops after 1 job, with status 0: stop() was called
stop: [0,{"ready":10},0]
info: The worker stops after 0 jobs, with status 0: stop() was called
stop before run: [0,{"ready":10}]
Beanpole\Exception: A worker is already running in this process
info: The worker stops after 1 job, with status 0: stop() was called
info: The worker stops after 0 jobs, with status 13: it reached the maxTime of 0.3 s
maxTime: [13,true]
