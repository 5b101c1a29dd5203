--TEST--
A server's errors become each major's exceptions, and quoted tube names lose their quotes
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/profiles.inc';

inProfiles(FAMILIES);
$server = new ScriptedServer([]);
$answer = function (string $reply, callable $call) use ($server) {
    $server->play([$reply . "\r\n"]);
    attempt(strtok($reply, "\r"), fn () => $call(connect($server->port)));
};

foreach (['OUT_OF_MEMORY', 'INTERNAL_ERROR', 'BAD_FORMAT', 'UNKNOWN_COMMAND', 'DRAINING', 'BURIED 12'] as $reply) {
    $answer($reply, fn ($client) => $client->put('body', 1, 2, 3));
}
$answer('BURIED', fn ($client) => $client->release(jobId(7)));

$keys = ['pri', 'age', 'delay', 'ttr', 'time-left', 'file', 'reserves', 'timeouts', 'releases', 'buries', 'kicks'];
$stats = "---\nid: 7\ntube: \"007\"\nstate: ready\n" . implode(": 0\n", $keys) . ": 0\n";
$answer('OK ' . strlen($stats) . "\r\n$stats", fn ($client) => $client->statsJob(jobId(7))->tube);
$answer("OK 12\r\n---\n- \"007\"\n", fn ($client) => $client->listTubes());
?>
--EXPECT--
== 3
OUT_OF_MEMORY: ServerOutOfMemoryException: OUT_OF_MEMORY in response to 'put 1 2 3 4'
INTERNAL_ERROR: ServerInternalErrorException: INTERNAL_ERROR in response to 'put 1 2 3 4'
BAD_FORMAT: ServerBadFormatException: BAD_FORMAT in response to 'put 1 2 3 4'
UNKNOWN_COMMAND: ServerUnknownCommandException: UNKNOWN_COMMAND in response to 'put 1 2 3 4'
DRAINING: ServerDrainingException: DRAINING in response to 'put 1 2 3 4'
BURIED 12: Pheanstalk\Exception: BURIED 12: server ran out of memory trying to grow the priority queue data structure.
BURIED: ServerException: Job 7 BURIED: out of memory trying to grow data structure
OK 141: "007"
OK 12: ["007"]
== 4
OUT_OF_MEMORY: ServerOutOfMemoryException: OUT_OF_MEMORY in response to 'put 1 2 3 4'
INTERNAL_ERROR: ServerInternalErrorException: INTERNAL_ERROR in response to 'put 1 2 3 4'
BAD_FORMAT: ServerBadFormatException: BAD_FORMAT in response to 'put 1 2 3 4'
UNKNOWN_COMMAND: ServerUnknownCommandException: UNKNOWN_COMMAND in response to 'put 1 2 3 4'
DRAINING: ServerDrainingException: DRAINING in response to 'put 1 2 3 4'
BURIED 12: ServerOutOfMemoryException: BURIED 12: server ran out of memory trying to grow the priority queue data structure.
BURIED: ServerOutOfMemoryException: Job 7 BURIED: out of memory trying to grow data structure
OK 141: "007"
OK 12: ["007"]
== 8
OUT_OF_MEMORY: ServerOutOfMemoryException
INTERNAL_ERROR: ServerInternalErrorException
BAD_FORMAT: ServerBadFormatException: Bad format for command put 1 2 3 4
UNKNOWN_COMMAND: ServerUnknownCommandException
DRAINING: ServerDrainingException
BURIED 12: JobBuriedException
BURIED: UnsupportedResponseException: Response type Buried is not supported for this command
OK 141: {"TubeName":{"value":"007"}}
OK 12: {"TubeList":[{"TubeName":{"value":"007"}}]}
