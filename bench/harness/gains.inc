<?php

declare(strict_types=1);

namespace Beanpole\Bench;

/** Takes the gain apart, by changing one thing at a time on the way from the baseline to the fastest set-up. */
function printGains(Rates $put, Rates $work): void
{
    $ways = [
        'put' => [$put, [
            'Client on beanstalkd' => 'C',
            'putMany on beanstalkd' => 'batching',
            'putMany on beanpoled' => 'the server',
        ]],
        'work' => [$work, [
            'Client on beanstalkd' => 'C',
            'Worker on beanstalkd' => 'delete and reserve in one write',
            'Worker on beanpoled' => 'the server',
            'Worker, prefetch 64 on beanpoled' => 'batching',
        ]],
    ];
    $rows = [];
    foreach ($ways as $workload => [$rates, $steps]) {
        $before = null;
        foreach ($steps as $name => $cause) {
            $rows[] = [$workload, $name, $cause, figure($rates->ratio($name, $before)) . '×'];
            $before = $name;
        }
    }
    printTable('Where the gain comes from', ['work', 'step to', 'what it adds', 'gain of the step'], $rows);
}
