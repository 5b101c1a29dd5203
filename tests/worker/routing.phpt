--TEST--
Serialized and JSON jobs reach the handler of their type, by priority, and are deleted
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;
use Beanpole\Job;

require __DIR__ . '/worker.inc';

$server = new Server();
$client = new Client($server->address);
$client->put('{"type":"mail"}');
$client->useTube('queue1')->put(serialize(['type' => 1, 'to' => 'a']));
$client->put('{"type":"1","to":"b"}');
$client->useTube('queue2')->dispatch('mail', ['to' => 'c'], priority: 5);
$client->dispatch('report');

$worker = drainingWorker($server->address, tubes: ['queue1', 'queue2'])
    ->on('1', fn (array $payload, Job $job) => show("one $job->id", $payload))
    ->on('mail', fn (array $payload, Job $job) => show("mail in {$job->getTube()}", $payload))
    ->otherwise(fn (array $payload, Job $job) => show('other', [$job->data, $job->server, $job->getAttempt()]));
show('status', $worker->run());
show('left', backlog($client));
show('stats', array_map(fn ($counts) => $counts['succeeded'], $worker->stats()['types']));

$client->put('{"kind":7}');
drainingWorker($server->address, tubes: ['queue2'], typeKey: 'kind')->on(7, fn ($p) => show('seven', $p))->run();
?>
--EXPECT--
mail in queue2: {"type":"mail","to":"c"}
one 2: {"type":1,"to":"a"}
one 3: {"type":"1","to":"b"}
other: ["{\"type\":\"report\"}","127.0.0.1:PORT",1]
info: The worker stops after 4 jobs, with status 0: the tubes are empty
status: 0
left: {"ready":1}
stats: {"1":2,"mail":1,"report":1}
seven: {"kind":7}
info: The worker stops after 1 job, with status 0: the tubes are empty
