--TEST--
Hooks run around each job and when idle, and what they throw does not stop the worker
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;
use Beanpole\Job;

require __DIR__ . '/worker.inc';

$server = new Server();
$client = new Client($server->address);
$client->putMany(['{"type":"good"}', '{"type":"bad"}', '{"type":"vetoed"}', 'garbage']);

$worker = drainingWorker($server->address, stopWhenEmpty: false);
$worker
    ->beforeJob(fn ($payload, Job $job) => print("before $job->id\n"))
    ->beforeJob(fn ($payload) => $payload['type'] === 'vetoed' ? throw new \Exception('veto') : null)
    ->otherwise(fn ($payload) => $payload['type'] === 'bad' ? throw new \Error('bad') : print("handled\n"))
    ->onFailure(fn (\Throwable $error, Job $job) => print("failure $job->id: {$error->getMessage()}\n"))
    ->afterJob(fn ($payload, Job $job) => $job->id === 1 ? throw new \Exception('untidy') : null)
    ->afterJob(fn ($payload, Job $job, ?\Throwable $error) => show("after $job->id", $error?->getMessage()))
    ->onIdle(function () use ($worker, $client) {
        static $calls = 0;
        show('idle', backlog($client));
        ++$calls === 1 ? throw new \Exception('restless') : $worker->stop();
    })
    ->run();
?>
--EXPECT--
before 1
handled
error: Job 1 (tube default, type "good", attempt 1, on 127.0.0.1:PORT) is not affected, but an afterJob hook threw Exception: untidy in FILE
after 1: null
before 2
failure 2: bad
after 2: "bad"
warning: Job 2 (tube default, type "bad", attempt 1, on 127.0.0.1:PORT) failed, and will be retried in 5 s: Error: bad in FILE
before 3
failure 3: veto
after 3: "veto"
warning: Job 3 (tube default, type "vetoed", attempt 1, on 127.0.0.1:PORT) failed, and will be retried in 5 s: Exception: veto in FILE
failure 4: The body is neither a JSON object nor a serialized array
error: Job 4 (tube default, type ?, attempt 1, on 127.0.0.1:PORT) cannot be run, and is buried: The body is neither a JSON object nor a serialized array
idle: {"delayed":2,"buried":1}
error: The worker goes on, but an onIdle hook threw Exception: restless in FILE
idle: {"delayed":2,"buried":1}
info: The worker stops after 4 jobs, with status 0: stop() was called
