--TEST--
A handler or an onFailure hook can choose to retry or bury, through the job
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;
use Beanpole\Job;

require __DIR__ . '/worker.inc';

$server = new Server();
$client = new Client($server->address);
foreach (['later', 'backoff', 'bury', 'retry and throw', 'hopeless', 'keep'] as $type) {
    $client->dispatch($type, priority: 9);
}

drainingWorker($server->address, tries: 1, backoff: [70])
    ->on('later', fn ($payload, Job $job) => $job->retry(600))
    ->on('backoff', fn ($payload, Job $job) => $job->retry())
    ->on('bury', fn ($payload, Job $job) => $job->bury('no such user'))
    ->on('retry and throw', fn ($payload, Job $job) => $job->retry(5) ?? throw new \Exception('out of tries'))
    ->on('hopeless', fn () => throw new \LogicException('bug'))
    ->on('keep', function ($payload, Job $job) use (&$kept) {
        $kept = $job;
        show('touch', $job->touch());
        showThrown(fn () => $job->retry(-1));
    })
    ->onFailure(fn (\Throwable $error, Job $job) => $error instanceof \LogicException ? $job->bury('a bug') : null)
    ->run();
foreach (range(1, 5) as $id) {
    $stats = $client->statsJob($id);
    show("job $id", [$stats['state'], $stats['pri'], $stats['delay']]);
}
showThrown(fn () => $kept->bury());
?>
--EXPECT--
info: Job 1 (tube default, type "later", attempt 1, on 127.0.0.1:PORT) will be retried in 600 s: its handler asked for that
info: Job 2 (tube default, type "backoff", attempt 1, on 127.0.0.1:PORT) will be retried in 70 s: its handler asked for that
error: Job 3 (tube default, type "bury", attempt 1, on 127.0.0.1:PORT) is buried: its handler asked for that (no such user)
error: Job 4 (tube default, type "retry and throw", attempt 1, on 127.0.0.1:PORT) failed, and is buried: Exception: out of tries in FILE
error: Job 5 (tube default, type "hopeless", attempt 1, on 127.0.0.1:PORT) failed, and is buried: LogicException: bug in FILE (a bug)
touch: true
ValueError: Beanpole\Job::retry(): Argument #1 ($delay) must be between 0 and 4294967295, -1 given
info: The worker stops after 6 jobs, with status 0: the tubes are empty
job 1: ["delayed",9,600]
job 2: ["delayed",9,70]
job 3: ["buried",9,0]
job 4: ["buried",9,0]
job 5: ["buried",9,0]
Beanpole\Exception: Job::bury() works only on the job that a Worker is running, in the worker's own process
