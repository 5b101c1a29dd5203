--TEST--
A delete after a reconnect never hits another job that has the same id
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server();
$client = new Client($server->address);
$other = new Client($server->address);

foreach (['job' => fn ($job) => $job, 'id' => fn ($job) => $job->id] as $by => $name) {
    $server->restart();
    $client->put('old');
    $job = $client->reserve();
    $server->restart();
    show("by $by, the same id again", $other->put('new') === $job->id);
    showThrown(fn () => $client->release($name($job)));
    showThrown(fn () => $client->delete($name($job)));
    show('left', $other->peek($job->id)->data);
}
$client->delete($client->peek(1));
show('the new job can be deleted', $other->peek(1));

$client->put('same');
$job = $client->reserve();
$client->disconnect();
waitUntil(fn () => $other->peekReady(), 'the job to be ready');
$client->delete($job);
show('so can the same job, on a new connection', $other->peek($job->id));
?>
--EXPECT--
by job, the same id again: true
Beanpole\JobNotFoundException: 127.0.0.1:PORT answered the release of job 1 with NOT_FOUND: the job does not exist, or is not in a state that allows this
Beanpole\JobNotFoundException: 127.0.0.1:PORT answered the delete of job 1 with NOT_FOUND: the job does not exist, or is not in a state that allows this
left: "new"
by id, the same id again: true
Beanpole\JobNotFoundException: 127.0.0.1:PORT answered the release of job 1 with NOT_FOUND: the job does not exist, or is not in a state that allows this
Beanpole\JobNotFoundException: 127.0.0.1:PORT answered the delete of job 1 with NOT_FOUND: the job does not exist, or is not in a state that allows this
left: "new"
the new job can be deleted: null
so can the same job, on a new connection: null
