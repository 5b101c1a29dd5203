--TEST--
jobTimeout reaches a handler that reads a socket or a pipe, selects, or keeps touching its job
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;
use Beanpole\Job;

require __DIR__ . '/worker.inc';

$server = new Server();
$client = new Client($server->address);
foreach (['socket', 'pipe', 'select', 'touch'] as $type) {
    $client->dispatch($type);
}
$silent = stream_socket_client("tcp://$server->address");
$program = proc_open(['cat'], [['pipe', 'r'], ['pipe', 'w']], $pipes, null, UNSANITIZED);

drainingWorker($server->address, jobTimeout: 0.2, logger: new SilentLogger())
    // PHP starts a socket's timeout again after each signal.
    ->on('socket', fn () => stream_set_timeout($silent, 1) && fgets($silent))
    ->on('pipe', fn () => @fread($pipes[1], 1))
    ->on('select', function () use ($silent) {
        [$readable, $none] = [[$silent], null];
        @stream_select($readable, $none, $none, 60);
    })
    ->on('touch', function ($payload, Job $job) {
        for ($start = time(); time() < $start + 20;) {
            $job->touch();
        }
        echo "not reached\n";
    })
    ->onFailure(fn ($error, Job $job) => show($job->data, $error::class))
    ->run();
show('left', backlog($client));
?>
--EXPECT--
{"type":"socket"}: "Beanpole\\JobTimeoutException"
{"type":"pipe"}: "Beanpole\\JobTimeoutException"
{"type":"select"}: "Beanpole\\JobTimeoutException"
{"type":"touch"}: "Beanpole\\JobTimeoutException"
left: {"delayed":4}
