--TEST--
A refusal is a typed exception, and the connection goes on
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server(['-z', 10]);
$proxy = new Proxy($server->address);
$client = new Client($proxy->address);
showThrown(fn () => $client->put(str_repeat("delete 1\r\n", 20000)));
foreach (['delete', 'release', 'bury', 'touch', 'kickJob'] as $method) {
    showThrown(fn () => $client->$method(99));
}
showThrown(fn () => $client->pauseTube('absent', 1));
showThrown(fn () => $client->resumeTube('absent'));

$client->put('0123456789', ttr: 2);
$client->reserve();
showThrown(fn () => $client->reserve());

$server->process->signal(10);
waitUntil(fn () => $client->stats()['draining'], 'drain mode');
showThrown(fn () => $client->put('x'));
show('connections', $proxy->connections());
?>
--EXPECT--
Beanpole\JobTooBigException: 127.0.0.1:PORT answered the put of 200000 bytes with JOB_TOO_BIG: the body is over the server's max-job-size
Beanpole\JobNotFoundException: 127.0.0.1:PORT answered the delete of job 99 with NOT_FOUND: the job does not exist, or is not in a state that allows this
Beanpole\JobNotFoundException: 127.0.0.1:PORT answered the release of job 99 with NOT_FOUND: the job does not exist, or is not in a state that allows this
Beanpole\JobNotFoundException: 127.0.0.1:PORT answered the bury of job 99 with NOT_FOUND: the job does not exist, or is not in a state that allows this
Beanpole\JobNotFoundException: 127.0.0.1:PORT answered the touch of job 99 with NOT_FOUND: the job does not exist, or is not in a state that allows this
Beanpole\JobNotFoundException: 127.0.0.1:PORT answered the kick-job of job 99 with NOT_FOUND: the job does not exist, or is not in a state that allows this
Beanpole\TubeNotFoundException: 127.0.0.1:PORT answered the pause-tube of "absent" with NOT_FOUND: there is no such tube
Beanpole\TubeNotFoundException: 127.0.0.1:PORT answered the pause-tube of "absent" with NOT_FOUND: there is no such tube
Beanpole\DeadlineSoonException: 127.0.0.1:PORT answered the reserve with DEADLINE_SOON: a job that this client holds is about to time out
Beanpole\DrainingException: 127.0.0.1:PORT answered the put of 1 byte with DRAINING: the server takes no new jobs
connections: 1
