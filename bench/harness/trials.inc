<?php

// One trial: fresh processes do the work, the server confirms it, and the result is jobs a second.

declare(strict_types=1);

namespace Beanpole\Bench;

/**
 * Starts the programs together, and adds up what they did.
 *
 * @param list<Process> $programs
 * @return array{jobs: int, sum: int, peak: int, rate: float}
 */
function race(array $programs): array
{
    array_map(fn (Process $program) => $program->go(), $programs);
    $results = array_map(fn (Process $program): array => $program->result(), $programs);
    $total = fn (string $key): int => array_sum(array_column($results, $key));
    $nanoseconds = max(array_column($results, 'end')) - min(array_column($results, 'start'));
    $rate = $total('jobs') * 1e9 / $nanoseconds;
    return ['jobs' => $total('jobs'), 'sum' => $total('sum'), 'peak' => $total('peak'), 'rate' => $rate];
}

/** @param list<Process> $producers */
function produce(array $producers, Server $server, int $jobs, int $size = SIZE): float
{
    $rate = race($producers)['rate'];
    $server->checkHolds($jobs);
    check($server->client->peekReady()->data === body(1, $size), 'The first job has the wrong body');
    return $rate;
}

/**
 * @param list<Process> $workers
 * @param list<Server> $servers which hold $jobs between them, whose numbers add up to $sum
 * @return array{peak: int, rate: float}
 */
function drain(array $workers, array $servers, int $jobs, int $sum): array
{
    $result = race($workers);
    check(
        $result['jobs'] === $jobs && $result['sum'] === $sum,
        "The handlers saw {$result['jobs']} jobs with the sum {$result['sum']}, not $jobs with $sum"
    );
    array_map(fn (Server $server) => $server->checkHolds(0), $servers);
    return $result;
}

/** @param list<float> $rates of equal laps */
function overall(array $rates): float
{
    return count($rates) / array_sum(array_map(fn (float $rate): float => 1 / $rate, $rates));
}

/**
 * Between laps, and off the clock, the server is emptied, as if workers kept up.
 *
 * @param list<string>|null $logFlags
 */
function putTrial(
    Lab $lab,
    Contender $contender,
    int $jobsEach,
    int $size = SIZE,
    int $producers = 1,
    ?array $logFlags = null,
): float {
    $server = $lab->server($contender->server, $logFlags);
    $laps = $lab->laps($contender);
    if ($contender->pilesUp) {
        [$jobsEach, $laps] = [$jobsEach * $laps, 1];
    }
    $start = fn (): Process => $lab->start($contender, 'put', $server, $jobsEach, $size);
    $programs = array_map($start, range(1, $producers));
    for ($rates = []; count($rates) < $laps;) {
        $server->empty();
        $rates[] = produce($programs, $server, $jobsEach * $producers, $size);
    }
    return overall($rates);
}

/**
 * Single puts, in slices of milliseconds. Their clients differ by a few percent, and a shared machine's speed by far
 * more from one second to the next.
 *
 * @return \Generator<int, null, null, float>
 */
function slicedPutTrial(Lab $lab, Contender $contender, int $slices, int $jobsEach): \Generator
{
    $server = $lab->server($contender->server);
    $program = $lab->start($contender, 'put', $server, $jobsEach);
    for ($rates = []; count($rates) < $slices;) {
        yield;
        $rates[] = produce([$program], $server, $jobsEach * (count($rates) + 1));
    }
    yield; // before its processes end
    return overall($rates);
}

function workTrial(Lab $lab, Contender $contender, int $jobs, int $size = SIZE, int $workers = 1): float
{
    $server = $lab->server($contender->server);
    $programs = array_map(fn (): Process => $lab->start($contender, 'work', $server, $jobs), range(1, $workers));
    $lap = fn (): float => drain($programs, [$server], $jobs, $server->fill($jobs, $size))['rate'];
    return overall(array_map($lap, range(1, $lab->laps($contender))));
}

/**
 * Runs and prints a contest on one core, and then on two. Returns the rates on one.
 *
 * @param list<Contender> $contenders the baseline first
 * @param callable(Contender): (float|\Generator<int, null, null, float>) $trial
 */
function contest(Lab $lab, string $title, array $contenders, int $rounds, callable $trial): Rates
{
    $columns = ['one core' => new Rates($lab->alternate($contenders, $rounds, $trial))];
    if ($lab->hasTwoCores()) {
        $lab->cores = 2;
        $columns['two cores'] = new Rates($lab->alternate($contenders, min($rounds, 5), $trial));
        $lab->cores = 1;
    }
    Rates::print($title, $columns);
    return $columns['one core'];
}

/** Returns when a worker waits for a job, so has finished all that there were. */
function awaitIdleWorker(Server $server): void
{
    for ($deadline = time() + 60; $server->client->stats()['current-waiting'] === 0; usleep(5000)) {
        check(time() < $deadline, 'The worker did not fall idle');
    }
}
