--TEST--
Each major returns its own types, and throws its own exceptions and messages
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/profiles.inc';

inProfiles(MAJORS);
$server = new Server(['-z', 10]);
$client = connect($server->port);
$missing = jobId(99);

attempt('useTube', fn () => $client->useTube(tube('mail')));
attempt('watch', fn () => $client->watch(tube('mail')));
attempt('ignore', fn () => $client->ignore(tube('default')));
attempt('ignore the last', fn () => $client->ignore(tube('mail')));
attempt('lists', fn () => [$client->listTubeUsed(), $client->listTubesWatched()]);
attempt('empty peek', fn () => $client->peekReady());
attempt('empty reserve', fn () => major() === 3 ? $client->reserve(0) : $client->reserveWithTimeout(0));
attempt('put', fn () => $client->put('body', 5, 0, 1));
attempt('too big', fn () => $client->put('eleven byte'));
attempt('reserve', fn () => $client->reserve());
attempt('deadline soon', fn () => $client->reserve());
$client->put('other');
$client->delete(jobId(1));
$job = $client->reserve();
attempt('settle', fn () => [$client->touch($job), $client->bury($job), $client->kick(9)]);
attempt('stats', function () use ($client, $job) {
    $stats = $client->statsJob($job);
    return [$stats->tube, $stats->state, $stats->buries, major() < 5 ? $stats['pri'] : $stats->priority];
});
foreach (['delete', 'release', 'bury', 'touch', 'kickJob', 'statsJob'] as $method) {
    attempt("$method of no job", fn () => $client->$method($missing));
}
attempt('peek of no job', fn () => $client->peek(major() === 3 ? 99 : $missing));
attempt('stats of no tube', fn () => $client->statsTube(tube('none')));
attempt('pause of no tube', fn () => $client->pauseTube(tube('none'), 1));
?>
--EXPECT--
== 3
useTube: "the client"
watch: "the client"
ignore: "the client"
ignore the last: ServerException: NOT_IGNORED: cannot ignore last tube in watchlist
lists: ["mail",["mail"]]
empty peek: ServerException: NOT_FOUND: There are no jobs in the 'ready' status
empty reserve: false
put: 1
too big: Pheanstalk\Exception: JOB_TOO_BIG: job data exceeds server-enforced limit
reserve: {"Job":[1,"body"]}
deadline soon: false
settle: ["the client",null,1]
stats: ["mail","ready","1","1024"]
delete of no job: ServerException: Cannot delete job 99: NOT_FOUND
release of no job: ServerException: Job 99 NOT_FOUND: does not exist or is not reserved by client
bury of no job: ServerException: NOT_FOUND: Job 99 is not reserved or does not exist.
touch of no job: ServerException: Job 99 NOT_FOUND: does not exist or is not reserved by client
kickJob of no job: ServerException: NOT_FOUND: Job 99 does not exist or is not in a kickable state.
statsJob of no job: ServerException: Server reported NOT_FOUND
peek of no job: ServerException: NOT_FOUND: Job 99 does not exist.
stats of no tube: ServerException: Server reported NOT_FOUND
pause of no tube: ServerException: NOT_FOUND: tube none does not exist.
== 4
useTube: "the client"
watch: "the client"
ignore: "the client"
ignore the last: ServerException: NOT_IGNORED: cannot ignore last tube in watchlist
lists: ["mail",["mail"]]
empty peek: null
empty reserve: null
put: {"Job":[1,"body"]}
too big: JobTooBigException: JOB_TOO_BIG: job data exceeds server-enforced limit
reserve: {"Job":[1,"body"]}
deadline soon: DeadlineSoonException
settle: [null,null,1]
stats: ["mail","ready","1","1024"]
delete of no job: JobNotFoundException: Cannot delete job 99: NOT_FOUND
release of no job: JobNotFoundException: Job 99 NOT_FOUND: does not exist or is not reserved by client
bury of no job: JobNotFoundException: NOT_FOUND: Job 99 is not reserved or does not exist.
touch of no job: JobNotFoundException: Job 99 NOT_FOUND: does not exist or is not reserved by client
kickJob of no job: JobNotFoundException: NOT_FOUND: Job 99 does not exist or is not in a kickable state.
statsJob of no job: ServerException: Server reported NOT_FOUND
peek of no job: JobNotFoundException: NOT_FOUND: Job 99 does not exist.
stats of no tube: ServerException: Server reported NOT_FOUND
pause of no tube: ServerException: NOT_FOUND: tube none does not exist.
== 5
useTube: null
watch: 2
ignore: 1
ignore the last: NotIgnoredException
lists: [{"TubeName":{"value":"mail"}},{"TubeList":[{"TubeName":{"value":"mail"}}]}]
empty peek: null
empty reserve: null
put: {"JobId":"1"}
too big: JobTooBigException
reserve: {"Job":["1","body"]}
deadline soon: DeadlineSoonException
settle: [null,null,1]
stats: [{"TubeName":{"value":"mail"}},"JobState::READY",1,1024]
delete of no job: JobNotFoundException
release of no job: JobNotFoundException
bury of no job: JobNotFoundException
touch of no job: JobNotFoundException
kickJob of no job: JobNotFoundException
statsJob of no job: JobNotFoundException
peek of no job: JobNotFoundException
stats of no tube: TubeNotFoundException
pause of no tube: TubeNotFoundException
== 7 8
useTube: null
watch: 2
ignore: 1
ignore the last: NotIgnoredException
lists: [{"TubeName":{"value":"mail"}},{"TubeList":[{"TubeName":{"value":"mail"}}]}]
empty peek: null
empty reserve: null
put: {"JobId":"1"}
too big: JobTooBigException
reserve: {"Job":["1","body"]}
deadline soon: DeadlineSoonException
settle: [null,null,1]
stats: [{"TubeName":{"value":"mail"}},"JobState::READY",1,1024]
delete of no job: JobNotFoundException
release of no job: JobNotFoundException
bury of no job: JobNotFoundException
touch of no job: JobNotFoundException
kickJob of no job: JobNotFoundException
statsJob of no job: JobNotFoundException
peek of no job: JobNotFoundException
stats of no tube: TubeNotFoundException: Tube "none" not found.
pause of no tube: TubeNotFoundException: Tube "none" not found.
