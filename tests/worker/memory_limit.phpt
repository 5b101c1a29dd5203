--TEST--
Workers that pass memoryLimit return 12, and every job runs exactly once
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/worker.inc';

$server = new Server();
$client = new Client($server->address);
$client->putMany(array_map(fn ($n) => serialize(['type' => 1, 'n' => $n]), range(1, 30)));

$leak = '$GLOBALS["leak"][] = str_repeat("x", 1 << 20); echo $payload["n"], "\n";';
$statuses = $ran = [];
do {
    $worker = workerProcess($server->address, $leak, ['memoryLimit' => '8M', 'stopWhenEmpty' => true]);
    $statuses[] = $worker->wait();
    $lines = explode("\n", trim(maskLog($worker->output())));
    $last = array_pop($lines);
    echo $last, "\n";
    array_push($ran, ...$lines);
} while (end($statuses) === 12);
show('each once', $ran === array_map('strval', range(1, 30)));
show('left', backlog($client));
?>
--EXPECT--
info: The worker stops after 8 jobs, with status 12: PHP's memory, N MiB, is over the memoryLimit of 8.0 MiB
info: The worker stops after 8 jobs, with status 12: PHP's memory, N MiB, is over the memoryLimit of 8.0 MiB
info: The worker stops after 8 jobs, with status 12: PHP's memory, N MiB, is over the memoryLimit of 8.0 MiB
info: The worker stops after 6 jobs, with status 0: the tubes are empty
each once: true
left: []
