--TEST--
A job that cannot be run is buried with its priority, the log names the cause, and the worker goes on
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/worker.inc';

$server = new Server();
$client = new Client($server->address);
$deep = ['type' => 1, 'in' => array_reduce(range(1, 511), fn ($inner) => [$inner], [])];
$client->putMany([
    '', 'secret', '[1]', '"{\"type\":1}"', '{"type":1', "{\"type\":\"\xe9\"}", json_encode($deep, 0, 600),
    serialize($deep), 'a:1:{s:4:"type";i:1;', 'a:1:{s:9:"type";i:1;}', 'a:2:{s:4:"type";i:1;}', 'a:0:{}secret',
    serialize(new \stdClass()), '{}', '{"type":null}', '{"type":[1]}', '{"type":1.5}', '{"type":"unknown"}',
    '{"type":1}',
], priority: 77);

$worker = drainingWorker($server->address)->on(1, fn () => print("ran\n"));
@$worker->run();
show('left', [backlog($client), $client->statsJob(1)['pri']]);
show('stats', array_slice($worker->stats(), 0, 5));
?>
--EXPECT--
error: Job 1 (tube default, type ?, attempt 1, on 127.0.0.1:PORT) cannot be run, and is buried: The body is empty
error: Job 2 (tube default, type ?, attempt 1, on 127.0.0.1:PORT) cannot be run, and is buried: The body is neither a JSON object nor a serialized array
error: Job 3 (tube default, type ?, attempt 1, on 127.0.0.1:PORT) cannot be run, and is buried: The body is a JSON list, not a JSON object
error: Job 4 (tube default, type ?, attempt 1, on 127.0.0.1:PORT) cannot be run, and is buried: The body is a JSON string, not a JSON object
error: Job 5 (tube default, type ?, attempt 1, on 127.0.0.1:PORT) cannot be run, and is buried: The body is not valid JSON: it has a syntax error
error: Job 6 (tube default, type ?, attempt 1, on 127.0.0.1:PORT) cannot be run, and is buried: The body is not valid JSON: a string is not valid UTF-8
error: Job 7 (tube default, type ?, attempt 1, on 127.0.0.1:PORT) cannot be run, and is buried: The body is not valid JSON: it nests more than 512 levels deep
error: Job 8 (tube default, type ?, attempt 1, on 127.0.0.1:PORT) cannot be run, and is buried: The serialized body nests more than 512 levels deep
error: Job 9 (tube default, type ?, attempt 1, on 127.0.0.1:PORT) cannot be run, and is buried: The serialized body is cut short or damaged, at byte 20 of 20
error: Job 10 (tube default, type ?, attempt 1, on 127.0.0.1:PORT) cannot be run, and is buried: The serialized body is cut short or damaged, at byte 19 of 21
error: Job 11 (tube default, type ?, attempt 1, on 127.0.0.1:PORT) cannot be run, and is buried: The serialized body is damaged at byte 20 of 21
error: Job 12 (tube default, type ?, attempt 1, on 127.0.0.1:PORT) cannot be run, and is buried: The serialized body is cut short or damaged, at byte 6 of 12
error: Job 13 (tube default, type ?, attempt 1, on 127.0.0.1:PORT) cannot be run, and is buried: The body is a serialized object, not a serialized array
error: Job 14 (tube default, type ?, attempt 1, on 127.0.0.1:PORT) cannot be run, and is buried: The job has no type: its payload lacks the key "type"
error: Job 15 (tube default, type ?, attempt 1, on 127.0.0.1:PORT) cannot be run, and is buried: The job has no type: its "type" is null, not a string or an int
error: Job 16 (tube default, type ?, attempt 1, on 127.0.0.1:PORT) cannot be run, and is buried: The job has no type: its "type" is array, not a string or an int
error: Job 17 (tube default, type ?, attempt 1, on 127.0.0.1:PORT) cannot be run, and is buried: The job has no type: its "type" is float, not a string or an int
error: Job 18 (tube default, type "unknown", attempt 1, on 127.0.0.1:PORT) cannot be run, and is buried: The worker has no handler for the job's type
ran
info: The worker stops after 19 jobs, with status 0: the tubes are empty
left: [{"buried":18},77]
stats: {"processed":19,"succeeded":1,"failed":18,"retried":0,"buried":18}
