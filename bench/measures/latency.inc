<?php

// The time from the call of put() to the first line of the handler, in a worker that was idle.

declare(strict_types=1);

namespace Beanpole\Bench;

/** @return list<int> nanoseconds */
function latencyTrial(Lab $lab, Contender $contender): array
{
    $jobs = $lab->options->isQuick ? 10 : 500;
    $server = $lab->server($contender->server);
    $programs = [
        $lab->start($contender, 'work_paced', $server, $jobs, waits: true),
        $lab->start($contender, 'put_paced', $server, $jobs),
    ];
    $programs[0]->go();
    awaitIdleWorker($server);
    $programs[1]->go();
    $delays = $programs[0]->result()['delays'];
    check(count($delays) === $jobs, 'The worker missed jobs');
    $server->checkHolds(0);
    return $delays;
}

function measureLatency(Lab $lab): void
{
    $contenders = [Contender::baseline(), Contender::worker('beanstalkd'), Contender::worker('beanpoled')];
    $columns = ['client', 'server'];
    $rows = [];
    foreach ($lab->hasTwoCores() ? [1 => 'one core', 2 => 'two cores'] : [1 => 'one core'] as $lab->cores => $label) {
        array_push($columns, "p50, $label", "p99, $label");
        foreach ($lab->alternate($contenders, 7, fn ($each) => latencyTrial($lab, $each)) as $name => $rounds) {
            $delays = array_merge(...$rounds);
            $rows[$name] ??= explode(' on ', $name, 2);
            array_push($rows[$name], figure(median($delays) / 1e3), figure(percentile($delays, 99) / 1e3));
        }
    }
    $lab->cores = 1;
    printTable('Microseconds from put to handler', $columns, array_values($rows));
}
