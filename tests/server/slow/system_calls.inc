<?php

// Counts and orders the system calls of a server under strace. For a build without sanitizers.

declare(strict_types=1);

namespace Beanpole\Tests;

require __DIR__ . '/../wire.inc';

/** Runs $work, and returns the trace's lines from its first command to its last reply. */
function trace(array $straceFlags, array $flags, callable $work): array
{
    $port = freePort();
    $file = scratchFolder() . '/trace';
    $strace = ['strace', '-D', '-f', '-qq', '-o', $file, ...$straceFlags];
    $server = new Process([...$strace, getenv('BEANPOLED'), "-p$port", ...$flags]);
    $wires = array_map(fn () => new Wire("tcp://127.0.0.1:$port"), range(0, 8));
    array_map(fn (Wire $wire) => $wire->call('kick 0'), $wires);
    $wires[8]->call('use begin');
    $work(...$wires);
    $wires[8]->call('use end');
    waitUntil(fn () => str_contains(file_get_contents($file), 'USING end'), 'the end of the trace');
    preg_match('/USING begin[^\n]*\n(.*)\n[^\n]*use end/s', file_get_contents($file), $match);
    $server->kill();
    return explode("\n", $match[1]);
}

function calls(array $lines, string $pattern): int
{
    return count(preg_grep("/^\d+ ++(?:$pattern)/", $lines));
}

$hundredBatches = function (Wire $wire) {
    for ($id = 1; $id <= 50 * 64; $id += 64) {
        $wire->batch(array_fill(0, 64, put(str_repeat('x', 128))));
        $wire->batch(array_merge(...array_map(fn ($id) => ['reserve', "delete $id"], range($id, $id + 63))));
    }
};
foreach (['in memory' => [], 'with a log' => ['-b', scratchFolder(), '-F']] as $mode => $flags) {
    $lines = trace([], $flags, $hundredBatches);
    $counts = [calls($lines, 'recv'), calls($lines, 'send'), calls($lines, 'write\(')];
    $others = calls($lines, '(?!recv|send|write\(|epoll_p?wait|clock_gettime)');
    insist($counts === [100, 100, $flags ? 100 : 0] && $others < 20, "$mode: " . json_encode([$counts, $others]));
    vprintf("100 batches $mode: %d reads, %d replies, %d writes to the log\n", $counts);
}

$slowDisk = ['-e', 'inject=fdatasync:delay_enter=1500000'];
$lines = trace($slowDisk, ['-b', scratchFolder(), '-f0'], function (Wire $bystander, Wire ...$producers) {
    array_map(fn (Wire $wire) => $wire->send(put('x')), $producers);
    $bystander->waitForStat('total-jobs', count($producers));
    insist($bystander->call('kick 0') === 'KICKED 0', 'The bystander got no answer');
    array_map(fn (Wire $wire) => insist(str_starts_with($wire->reply(), 'INSERTED'), 'A put failed'), $producers);
});
$at = fn (string $pattern) => array_keys(preg_grep("/$pattern/", $lines));
$synced = $at('fdatasync.*= 0');
insist(max($at('KICKED')) < min($synced), 'A client that changed nothing waited for the disk');
insist(min($synced) < min($at('INSERTED')) && max($synced) < max($at('INSERTED')), 'A reply came before its sync');
insist(count($synced) <= 2, count($synced) . ' syncs for 8 puts that came together');
echo '-f0 on a slow disk: 8 puts waited for ', count($synced), " syncs, and another client for none\n";
