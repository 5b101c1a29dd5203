<?php

// The queue as web requests and Laravel use it.

declare(strict_types=1);

namespace Beanpole\Bench;

function measureRequest(Lab $lab): Rates
{
    $contenders = array_map(Contender::of(...), [
        Library::baseline(),
        Library::baselineOnStreams(),
        Library::facade(4),
        Library::native(),
        Library::native('Client, not persistent', 'beanpole.persistent=0'),
    ]);
    $trial = function (Contender $each) use ($lab): float {
        $server = $lab->server($each->server);
        $fpm = new Fpm($each->library, $lab->options->scratch);
        $body = body(1, SIZE);
        $times = array_map(fn (): int => $fpm->request($server->port, $body), range(0, $lab->jobs(500)));
        $server->checkHolds(count($times));
        array_shift($times); // the request that fills the opcache
        return count($times) * 1e9 / array_sum($times);
    };
    return contest($lab, 'Connect, useTube and put in a PHP-FPM request, a second', $contenders, 9, $trial);
}

function measureLaravel(Lab $lab): void
{
    $contenders = [
        Contender::baseline(),
        Contender::of(Library::facade(4)),
        Contender::of(Library::facade(4), 'beanpoled'),
    ];
    contest($lab, 'Laravel: push, pop and delete, a second', $contenders, 7, function (Contender $each) use ($lab) {
        $server = $lab->server($each->server);
        $jobs = $lab->jobs(2000);
        $program = $lab->start($each, 'laravel', $server, $jobs);
        return drain([$program], [$server], $jobs, array_sum(range(1, $jobs)))['rate'];
    });
}
