<?php

// A million commands, with failures and reconnects among them, must leave memory and descriptors as they were.

namespace Beanpole\Tests;

use Beanpole\Client;
use Beanpole\Pool;

require __DIR__ . '/../support/bootstrap.inc';

const COMMANDS = 1000000;

/** Returns how many calls it made, counting each item of a batch. */
function work(Client $client, string $address, int $round): int
{
    $tube = 'tube' . $round % 7;
    $passing = (new Client($address))->useTube($tube)->watchOnly($tube);
    $pool = (new Pool([$address]))->useTube($tube);
    $client->useTube($tube)->watchOnly($tube);
    $bodies = array_fill(0, 20, "body $round");

    $client->put("body $round");
    $passing->dispatch('type', ['round' => $round]);
    $client->putMany($bodies);
    $pool->putMany(new \ArrayIterator($bodies));
    $client->release($client->reserve(0));
    $client->bury($job = $client->reserve(0));
    $client->kickJob($job);
    $client->statsJob($job);
    $client->statsTube($tube);
    $client->listTubes();
    for ($count = 0; $job = $client->reserve(0); $count++) {
        $round % 20 === 0 && $count === 0 && $client->disconnect();
        $client->delete($job);
    }
    foreach ([fn () => $client->delete(0), fn () => $client->putMany([str_repeat('x', 200)])] as $refused) {
        try {
            $refused();
        } catch (\Beanpole\Exception) {
            continue;
        }
        throw new \LogicException('Nothing was refused');
    }
    return 57 + 2 * $count;
}

function usage(): array
{
    preg_match('/VmRSS:\s*(\d+)/', file_get_contents('/proc/self/status'), $resident);
    $descriptors = count(scandir('/proc/self/fd'));
    return ['heap' => memory_get_usage(), 'resident' => $resident[1] * 1024, 'descriptors' => $descriptors];
}

$server = new Server(['-z', 100]);
$client = new Client($server->address);
for ($round = 1; $round < 100; $round++) {
    work($client, $server->address, $round);
}
usage(); // its own first call takes memory
$before = usage();
for ($commands = 0; $commands < COMMANDS; $round++) {
    $commands += work($client, $server->address, $round);
}
$growth = array_map(fn ($after, $before) => $after - $before, usage(), $before);

// The smallest leak in each round would come to over 50 KB of the heap, or 200 KB of malloc's.
vprintf("$commands commands: the heap grew by %d bytes, the process by %d, and the descriptors by %d\n", $growth);
exit((int) ($growth[0] > 4096 || $growth[1] > 131072 || $growth[2] > 2));
