<?php

// Usage: laravel.inc AUTOLOADER...
// Runs Laravel's beanstalkd queue and its worker on the profile in force.

declare(strict_types=1);

namespace Beanpole\Tests;

use Illuminate\Container\Container;
use Illuminate\Contracts\Debug\ExceptionHandler;
use Illuminate\Events\Dispatcher;
use Illuminate\Queue\Capsule\Manager;
use Illuminate\Queue\Worker;
use Illuminate\Queue\WorkerOptions;

require __DIR__ . '/expect.inc';

error_reporting(E_ALL & ~E_DEPRECATED); // an old Laravel on a newer PHP
load(array_slice($argv, 1));

final class Greeting
{
    public static array $runs = [];

    public function fire($job, $data): void
    {
        self::$runs[] = [$data['name'], $job->attempts()];
        if ($data['name'] === 'flaky' && $job->attempts() === 1) {
            throw new \RuntimeException('the first run fails');
        }
        $job->delete();
    }
}

final class Reports implements ExceptionHandler
{
    public array $messages = [];

    public function report($e)
    {
        $this->messages[] = $e->getMessage();
    }

    public function shouldReport($e)
    {
        return true;
    }

    public function render($request, $e)
    {
    }

    public function renderForConsole($output, $e)
    {
    }
}

$server = new Server();
$proxy = new Proxy($server->address);
$observer = new \Beanpole\Client($server->address);
$state = fn ($job) => $observer->statsJob((int) $job->getJobId())['state'] ?? null;

$container = Container::setInstance(new Container());
$container->instance('events', $events = new Dispatcher($container));
$container->alias('events', \Illuminate\Contracts\Events\Dispatcher::class);
$manager = new Manager($container);
$manager->addConnection(
    ['driver' => 'beanstalkd', 'host' => '127.0.0.1', 'port' => $proxy->port, 'queue' => 'mail', 'retry_after' => 90]
);
$queue = $manager->getConnection();

$queue->push(Greeting::class, ['name' => 'first']);
expect('size', $queue->size(), 1);
$queue->later(600, Greeting::class, ['name' => 'later']);
expect('the delay', $observer->statsJob(2)['delay'], 600);
$observer->delete(2);

$job = $queue->pop();
expect('pop', [$job->payload()['data'], $job->attempts(), $state($job)], [['name' => 'first'], 1, 'reserved']);
$job->release();
expect('release', $state($job), 'ready');
$job = $queue->pop();
expect('attempts', $job->attempts(), 2);
$job->bury();
expect('bury', $state($job), 'buried');
$queue->deleteMessage('mail', (int) $job->getJobId());
expect('deleteMessage', $state($job), null);

$proxy->forget();
expect('an empty pop', $queue->pop(), null);
expect('the commands of a pop', $proxy->commands(), ['reserve-with-timeout 0']);

$queue->push(Greeting::class, ['name' => 'elsewhere'], 'other');
$proxy->cut();
$queue->push(Greeting::class, ['name' => 'flaky']);
$queue->push(Greeting::class, ['name' => 'steady']);
$reports = new Reports();
$worker = new Worker($manager->getQueueManager(), $events, $reports, fn () => false);
$options = new WorkerOptions();
[$options->sleep, $options->maxTries] = [0, 3];
for ($turn = 0; $turn < 5; $turn++) {
    $worker->runNextJob('default', 'mail,other', $options);
}
expect('the runs', Greeting::$runs, [['flaky', 1], ['flaky', 2], ['steady', 1], ['elsewhere', 1]]);
expect('the reports', $reports->messages, ['the first run fails']);

// Laravel 5 has no daemon that returns.
if (property_exists($options, 'maxJobs')) {
    $queue->bulk([Greeting::class, Greeting::class], ['name' => 'bulk']);
    $options->stopWhenEmpty = true;
    expect('the daemon', $worker->daemon('default', 'mail', $options), 0);
    expect('its runs', array_slice(Greeting::$runs, 4), [['bulk', 1], ['bulk', 1]]);
}
expect('what is left', [$queue->size(), $observer->stats()['current-jobs-reserved']], [0, 0]);

$version = defined('Illuminate\Foundation\Application::VERSION')
    ? \Illuminate\Foundation\Application::VERSION
    : 'queue';
echo "Laravel $version works on profile ", major(), "\n";
