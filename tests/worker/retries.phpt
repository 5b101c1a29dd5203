--TEST--
A failing job is retried by the backoff with its priority, buried after its tries, and runs again if kicked
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;
use Beanpole\Job;

require __DIR__ . '/worker.inc';

$server = new Server();
$client = new Client($server->address);
$id = $client->dispatch('flaky', priority: 42);

$worker = drainingWorker($server->address, tries: 4, backoff: [0, 1])
    ->on('flaky', fn ($payload, Job $job) => throw new \RuntimeException("run {$job->getAttempt()}"));
while (stateOf($client, $id) !== 'buried') {
    $worker->run();
    show('job', array_intersect_key($client->statsJob($id), ['state' => 0, 'pri' => 0, 'delay' => 0]));
    waitUntil(fn () => stateOf($client, $id) !== 'delayed', 'the backoff');
}
$client->kick(1);
$worker->run();
$client->kick(1);
$worker->on('flaky', fn () => null)->run();
show('stats', $worker->stats());
show('left', backlog($client));
?>
--EXPECT--
warning: Job 1 (tube default, type "flaky", attempt 1, on 127.0.0.1:PORT) failed, and will be retried in 0 s: RuntimeException: run 1 in FILE
warning: Job 1 (tube default, type "flaky", attempt 2, on 127.0.0.1:PORT) failed, and will be retried in 1 s: RuntimeException: run 2 in FILE
info: The worker stops after 2 jobs, with status 0: the tubes are empty
job: {"state":"delayed","pri":42,"delay":1}
warning: Job 1 (tube default, type "flaky", attempt 3, on 127.0.0.1:PORT) failed, and will be retried in 1 s: RuntimeException: run 3 in FILE
info: The worker stops after 1 job, with status 0: the tubes are empty
job: {"state":"delayed","pri":42,"delay":1}
error: Job 1 (tube default, type "flaky", attempt 4, on 127.0.0.1:PORT) failed, and is buried: RuntimeException: run 4 in FILE
info: The worker stops after 1 job, with status 0: the tubes are empty
job: {"state":"buried","pri":42,"delay":1}
error: Job 1 (tube default, type "flaky", attempt 5, on 127.0.0.1:PORT) failed, and is buried: RuntimeException: run 5 in FILE
info: The worker stops after 1 job, with status 0: the tubes are empty
info: The worker stops after 1 job, with status 0: the tubes are empty
stats: {"processed":6,"succeeded":1,"failed":5,"retried":3,"buried":2,"lost":0,"reconnects":0,"types":{"flaky":{"processed":6,"succeeded":1,"failed":5,"retried":3,"buried":2}}}
left: []
