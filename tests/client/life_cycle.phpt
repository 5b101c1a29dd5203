--TEST--
A job goes through every state, and its body stays as it was
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server();
$client = new Client($server->address);
$state = fn ($job) => $client->statsJob($job)['state'] ?? null;
$body = implode(array_map('chr', range(0, 255))) . "\r\nDELETED\r\n";

$id = $client->useTube('mail')->put($body, 5, 0, 30);
show('put', [$id, $state($id), $client->peekReady()->data === $body]);
$job = $client->watchOnly('mail')->reserve();
show('reserved', [$job->id, $job->getData() === $body, $job->server, $state($job)]);
$client->touch($job);
$client->release($job, 7, 60);
show('released', [$state($job), $client->statsJob($job)['pri'], $client->peekDelayed()->id]);
$client->kickJob($job);
$client->bury($client->reserveJob($id), 9);
show('buried', [$state($job), $client->statsJob($job)['pri'], $client->peekBuried()->id]);
show('kicked', [$client->kick(10), $state($job)]);
$client->delete($job);
show('deleted', [$state($job), $client->peek($id), $client->reserveJob($id), $client->reserve(0)]);
show('empty body', $client->peek($client->put(''))->data);
?>
--EXPECT--
put: [1,"ready",true]
reserved: [1,true,"127.0.0.1:PORT","reserved"]
released: ["delayed",7,1]
buried: ["buried",9,1]
kicked: [1,"ready"]
deleted: [null,null,null,null]
empty body: ""
