--TEST--
A signal's handler runs during a reserve, and may touch, throw, or drop the client
--EXTENSIONS--
pcntl
posix
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/profiles.inc';

inProfiles(FAMILIES);
$server = new Server();
$observer = new \Beanpole\Client($server->address);
pcntl_async_signals(true);

/** Has $handler run once the server says that a client waits. */
function duringTheWait(Server $server, callable $handler): void
{
    pcntl_signal(SIGUSR1, $handler);
    $code = '$client = new Beanpole\Client($argv[1]);
        while (!$client->stats()["current-waiting"]) usleep(2000);
        posix_kill((int) $argv[2], SIGUSR1);';
    Process::php($code, [$server->address, getmypid()]);
}

$client = connect($server->port);
duringTheWait($server, function () use ($client, $observer) {
    attempt('the same client', fn () => $client->touch(jobId(1)));
    $observer->put('the wait went on');
});
$job = $client->reserve();
show('reserve', $job->getData());

pcntl_signal(SIGALRM, fn () => $client->touch($job));
posix_kill(getmypid(), SIGALRM);
$client->delete($job);
show('touches', $observer->stats()['cmd-touch']);

duringTheWait($server, fn () => throw new \LogicException('stop'));
attempt('a handler that throws', fn () => $client->reserve());
waitUntil(fn () => !$observer->stats()['current-waiting'], 'the reserve to end');

duringTheWait($server, function () use (&$client, $observer, $server) {
    if (major() === 3) {
        $client->setConnection(new \Pheanstalk\Connection('127.0.0.1', $server->port));
    }
    $client = null;
    $observer->put('the client is gone');
});
show('reserve', $client->reserve()->getData());
?>
--EXPECT--
== 3 4 8
the same client: ClientException: Cannot send touch to 127.0.0.1:PORT while this client waits in a reserve: use a second client for it
reserve: "the wait went on"
touches: 1
a handler that throws: LogicException: stop
reserve: "the client is gone"
