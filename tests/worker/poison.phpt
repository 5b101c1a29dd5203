--TEST--
A job that kills its workers is buried after its tries, spares the jobs beside it, and runs again if kicked
--EXTENSIONS--
posix
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/worker.inc';

$server = new Server();
$client = new Client($server->address);
$handler = 'echo $payload["type"], "\n"; $payload["type"] === "poison" && posix_kill(getmypid(), 9);';
$supervise = function (int $prefetch, bool $busy = false) use ($server, $client, $handler) {
    $output = '';
    do {
        $busy && $client->dispatch('urgent', priority: 0);
        $worker = workerProcess($server->address, $handler, ['stopWhenEmpty' => true, 'prefetch' => $prefetch]);
        $status = $worker->wait();
        $output .= $worker->output();
    } while ($status !== 0 && substr_count($output, "poison\n") < 10);
    show('poison ran', [substr_count($output, "poison\n"), backlog($client), $client->peekBuried()->data]);
    return $output;
};

$id = $client->dispatch('poison');
echo maskLog($supervise(1));
$client->kick(1);
$supervise(1);
$client->delete($id);

echo "-- behind newer jobs\n";
$id = $client->dispatch('poison');
$supervise(1, true);
$client->delete($id);

echo "-- in a batch\n";
$client->putMany(array_map(fn ($type) => "{\"type\":\"$type\"}", ['a', 'b', 'poison', 'c', 'd']));
$output = $supervise(8);
show('the others ran', array_map(fn ($type) => (bool) preg_match("/^$type$/m", $output), ['a', 'b', 'c', 'd']));
?>
--EXPECT--
poison ran: [3,{"buried":1},"{\"type\":\"poison\"}"]
poison
poison
warning: Job 1 (tube default, type "poison", attempt 3, on 127.0.0.1:PORT) is buried: 2 of its deliveries ended with no outcome, as when a job kills its worker. It gets this last run, and is deleted if that succeeds
poison
info: The worker stops after 0 jobs, with status 0: the tubes are empty
poison ran: [1,{"buried":1},"{\"type\":\"poison\"}"]
-- behind newer jobs
poison ran: [3,{"buried":1},"{\"type\":\"poison\"}"]
-- in a batch
poison ran: [3,{"buried":1},"{\"type\":\"poison\"}"]
the others ran: [true,true,true,true]
