<?php

// How the worker's time and memory grow. bench/server has the same for the server.

declare(strict_types=1);

namespace Beanpole\Bench;

function measureMemory(Lab $lab): void
{
    $step = $lab->options->isQuick ? 10_000 : 1_000_000;
    $server = $lab->server('beanpoled');
    // One more job than the ten steps keeps the worker alive for the last reading.
    $jobs = 10 * $step + 1;
    $worker = $lab->start(Contender::worker('beanpoled', Contender::PREFETCH), 'work', $server, $jobs, waits: true);
    $worker->go();
    $sum = 0;
    $sizes = [];
    foreach (range(1, 10) as $steps) {
        $sum += $server->fill($step, SIZE);
        awaitIdleWorker($server);
        $sizes[number_format($steps * $step)] = $worker->residentBytes() / 1024;
    }
    $sum += $server->fill(1, SIZE);
    check($worker->result()['sum'] === $sum, 'The handler did not see each job once');
    $server->checkHolds(0);

    $shown = array_intersect_key($sizes, array_flip(array_map(fn ($n) => number_format($n * $step), [1, 2, 5, 10])));
    printTable("One worker's memory", ['after jobs', ...array_keys($shown)], [
        ['resident KB', ...array_map(number_format(...), array_values($shown))],
    ]);
    check(end($sizes) - reset($sizes) < 256, "The worker's memory is not flat");
}

/** @return array{peak: int, rate: float} */
function growthTrial(Lab $lab, int $backlog = 100_000, int $tubes = 1, int $servers = 1): array
{
    $names = array_map(fn (int $number): string => "tube-$number", range(1, $tubes));
    $fleet = array_map(fn (): Server => $lab->server('beanpoled'), range(1, $servers));
    $options = ['servers' => array_column($fleet, 'address'), 'tubes' => $names];
    $worker = $lab->start(Contender::worker('beanpoled', Contender::PREFETCH, $options), 'work', $fleet[0], 0);
    $share = intdiv($backlog, $tubes * $servers * ($lab->options->isQuick ? 50 : 1));
    $sum = 0;
    foreach ($fleet as $server) {
        foreach ($names as $name) {
            $server->client->useTube($name);
            $sum += $server->fill($share, SIZE);
        }
    }
    return drain([$worker], $fleet, $share * $tubes * $servers, $sum);
}

function measureGrowth(Lab $lab): void
{
    $rows = [];
    foreach (['backlog' => 100_000, 'tubes' => 100, 'servers' => 2] as $what => $base) {
        $results = [];
        foreach (range(1, $lab->options->isQuick ? 1 : 3) as $round) {
            foreach ([$base, 10 * $base] as $amount) {
                $results[$amount][] = growthTrial($lab, ...[$what => $amount]);
            }
        }
        foreach ($results as $amount => $rounds) {
            $time = figure(1e6 / median(array_column($rounds, 'rate')));
            $rows[] = [$what, number_format($amount), $time, figure(median(array_column($rounds, 'peak')) / 1e6)];
        }
    }
    printTable('The worker at ten times the load', ['of', 'amount', 'µs a job', "the worker's peak MB"], $rows);
}
