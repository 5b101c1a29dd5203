--TEST--
A job that blocks for three times its TTR runs once, and its sleep is not cut short
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/worker.inc';

$server = new Server();
$client = new Client($server->address);
$handler = '$start = hrtime(true); $left = sleep($payload["seconds"]);'
    . 'echo "slept $job->id: ", json_encode([$left, hrtime(true) - $start >= $payload["seconds"] * 1e9]), "\n";';
$workers = array_map(fn () => workerProcess($server->address, $handler), range(1, 3));
waitForIdle($client, 3);

$client->dispatch(1, ['seconds' => 6], ttr: 2);
$client->dispatch(1, ['seconds' => 3], ttr: 1);
waitUntil(fn () => !backlog($client), 'the jobs');
$lines = array_filter(explode("\n", implode(array_map(fn ($worker) => $worker->output(), $workers))));
sort($lines);
echo implode("\n", $lines), "\n";
$stats = $client->stats();
show('timeouts', $stats['job-timeouts']);
show('touches, a few to a TTR', $stats['cmd-touch'] >= 8 && $stats['cmd-touch'] <= 25);
?>
--EXPECT--
slept 1: [0,true]
slept 2: [0,true]
timeouts: 0
touches, a few to a TTR: true
