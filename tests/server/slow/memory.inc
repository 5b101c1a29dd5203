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
