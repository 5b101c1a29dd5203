<?php

// What a job costs, and that it comes back. For a build without sanitizers.

declare(strict_types=1);

namespace Beanpole\Tests;

require __DIR__ . '/../wire.inc';

const JOBS = 500000;

$server = beanpoled();
$wire = new Wire($server);
$idle = residentBytes($server);
for ($jobs = 0; $jobs < JOBS; $jobs += 500) {
    $wire->batch(array_fill(0, 500, put(str_repeat('x', 128))));
}
$wire->waitForStat('current-jobs-ready', JOBS);
$each = (residentBytes($server) - $idle) / JOBS;
insist($each <= 250, "A job takes $each bytes");

// The survivors, the newest job among them, keep the heap from simply shrinking.
foreach (array_chunk(array_filter(range(1, JOBS), fn ($id) => $id % 10000 !== 0), 1000) as $ids) {
    $wire->batch(array_map(fn ($id) => "delete $id", $ids));
}
waitUntil(fn () => residentBytes($server) - $idle < 4 << 20, 'the memory to be given back');
printf("%.1f bytes a job; %d KB left after the drain\n", $each, (residentBytes($server) - $idle) / 1024);

// So does the memory of a connection's watches, though a later job sits above it in the heap.
$before = residentBytes($server);
$watcher = new Wire($server);
foreach (array_chunk(range(1, 90000), 1000) as $tubes) {
    $watcher->batch(array_map(fn ($tube) => "watch tube-$tube", $tubes));
}
$wire->call(put(str_repeat('x', 60000)));
insist(residentBytes($server) - $before > 16 << 20, 'The watches took no memory to give back');
unset($watcher);
waitUntil(fn () => residentBytes($server) - $before < 4 << 20, 'the memory of the watches to be given back');
