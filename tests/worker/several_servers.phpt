--TEST--
Several servers are drained in turn, each job settled on its own, and one may die
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;
use Beanpole\Job;

require __DIR__ . '/worker.inc';

$servers = [new Server(), new Server(), new Server()];
$addresses = array_column($servers, 'address');
$clients = array_map(fn ($address) => new Client($address), $addresses);
foreach ($clients as $index => $client) {
    $client->putMany(array_fill(0, 100, json_encode(['type' => 1, 'from' => $index])));
}

$order = [];
$logger = new SilentLogger();
$status = drainingWorker($addresses, logger: $logger)->on(1, function ($payload, Job $job) use (&$order, $servers) {
    $order[] = $payload['from'];
    $job->server === $servers[$payload['from']]->address || print("the wrong server\n");
    usleep(500);
    count($order) === 150 && $servers[2]->kill();
})->run();

$shares = array_count_values(array_slice($order, 0, 150));
show('each had a share', count($shares) === 3 && min($shares) >= 25);
show('drained', [$status, array_count_values($order)[0], array_count_values($order)[1]]);
show('left', [backlog($clients[0]), backlog($clients[1])]);
show('outages logged', count(preg_grep('/keeps trying/', $logger->lines)));

echo "-- idle\n";
$reserves = fn () => $clients[1]->stats()['cmd-reserve-with-timeout'];
$before = $reserves();
drainingWorker(array_slice($addresses, 0, 2), stopWhenEmpty: false, maxTime: 0.5)->run();
show('reserves', $reserves() - $before);
?>
--EXPECT--
each had a share: true
drained: [0,100,100]
left: [[],[]]
outages logged: 1
-- idle
info: The worker stops after 0 jobs, with status 13: it reached the maxTime of 0.5 s
reserves: 2
