<?php

// Usage: compare.inc MAJOR SOURCES [SEEDS]
// Compares a profile with the package, whose src folder is SOURCES: first the classes, then random calls on each route.

declare(strict_types=1);

namespace Beanpole\Tests;

require __DIR__ . '/../pheanstalk/profiles.inc';

const CALLS = 600;

function run(string $major, string $profile, string $script, array $arguments): array
{
    $php = Process::phpCommand(['beanpole.pheanstalk' => $profile] + loading('mbstring'));
    $command = [...$php, __DIR__ . "/$script"];
    array_push($command, ...$arguments);
    $process = new Process($command, ['BEANPOLE_MAJOR' => $major]);
    $status = $process->wait(100);
    $lines = explode("\n", trim($process->output()));
    if ($status !== 0 || array_pop($lines) !== 'done') {
        echo "$script failed with the profile $profile:\n", substr($process->output(), -3000);
        exit(1);
    }
    return $lines;
}

function requireSame(string $what, array $ours, array $theirs): void
{
    foreach ($ours + $theirs as $index => $_) {
        if (($ours[$index] ?? '') !== ($theirs[$index] ?? '')) {
            echo "$what differs\nextension: ", $ours[$index] ?? '', "\npackage:   ", $theirs[$index] ?? '', "\n";
            exit(1);
        }
    }
}

[, $major, $sources, $seeds] = $argv + [3 => 2];

$ours = run($major, $major, 'surface.inc', [$sources]);
$classes = array_unique(array_map(fn ($line) => strtok($line, ' '), $ours));
requireSame('The surface', $ours, run($major, 'off', 'surface.inc', [$sources, ...$classes]));
printf("Pheanstalk %d: %d classes have the same public members\n", $major, count($classes));

foreach ($major < 5 ? ['native', 'socket', 'subclass'] : ['native', 'socket'] as $route) {
    for ($seed = 1; $seed <= $seeds; $seed++) {
        $arguments = [$sources, $route, $seed, CALLS];
        $ours = run($major, $major, 'transcript.inc', $arguments);
        requireSame("Route $route, seed $seed,", $ours, run($major, 'off', 'transcript.inc', $arguments));
    }
    printf("Pheanstalk %d: %d calls on the %s route have the same outcomes\n", $major, $seeds * CALLS, $route);
}
