<?php

// The system refuses memory. For a build without sanitizers, which cannot run in a limited address space.

declare(strict_types=1);

namespace Beanpole\Tests;

require __DIR__ . '/../wire.inc';

foreach (['in memory' => [], 'with a log' => ['-b', scratchFolder(), '-F']] as $mode => $flags) {
    $server = beanpoled(...$flags);
    $producer = new Wire($server);
    $producer->call(put(''));
    preg_match('/VmSize:\s+(\d+)/', file_get_contents("/proc/{$server->process->pid}/status"), $size);
    limitServer($server, 'as=' . ($size[1] * 1024 + (8 << 20)));
    for ($refusals = 0; $refusals < 5; $refusals += end($replies) === 'OUT_OF_MEMORY') {
        $replies = $producer->batch(array_fill(0, 500, put('')));
        insist(!in_array(null, $replies, true), "$mode: the producer was disconnected");
    }

    $workers = array_map(fn () => new Wire($server), range(1, 50));
    array_map(fn (Wire $wire) => insist($wire->call('watch t') === 'WATCHING 2', "$mode: no new connection"), $workers);
    $jobs = (int) $workers[0]->stats()['current-jobs-ready'];
    foreach (array_chunk(range(1, $jobs), 500) as $ids) {
        $replies = $workers[0]->batch(array_merge(...array_map(fn ($id) => ['reserve', "delete $id"], $ids)));
        insist(array_count_values($replies)['DELETED'] === count($ids), "$mode: the queue cannot be drained");
    }
    waitUntil(fn () => str_starts_with($producer->call(put('')), 'INSERTED'), 'puts to resume');
    echo "Out of memory $mode at $jobs jobs: drained by a new connection, and puts resumed\n";
}
