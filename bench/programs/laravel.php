<?php

// Pushes, pops and deletes jobs through Laravel's own queue driver.

declare(strict_types=1);

namespace Beanpole\Bench;

use Illuminate\Container\Container;
use Illuminate\Queue\Connectors\BeanstalkdConnector;

require __DIR__ . '/program.inc';
require 'Illuminate/Queue/autoload.php';

$settings = settings();
$queue = (new BeanstalkdConnector())->connect(['host' => '127.0.0.1', 'port' => $settings->port, 'queue' => 'mail']);
$queue->setContainer(new Container());

$pushAndPop = function (int $number) use ($queue): int {
    $queue->push('SendMail', ['n' => $number]);
    $job = $queue->pop();
    $job->delete();
    return $job->payload()['data']['n'];
};
$pushAndPop(0);

$numbers = range(1, $settings->jobs);
timed(fn (): array => ['jobs' => count($numbers), 'sum' => array_sum(array_map($pushAndPop, $numbers))]);
