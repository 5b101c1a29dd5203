--TEST--
A worker that its own handlers hold is collected, and a handler may replace itself or suspend a Fiber
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/worker.inc';

$server = new Server();
$client = new Client($server->address);
$client->putMany(['{"type":1}', '{"type":1}', '{"type":"magic"}']);
$magic = new class {
    public function __call($name, $arguments)
    {
        echo "$name\n";
    }
};

$worker = drainingWorker($server->address)->on('magic', [$magic, 'anything']);
$worker->on(1, function () use ($worker) {
    $worker->on(1, fn () => printf("replaced\n"));
    echo "first\n";
})->run();
$reference = \WeakReference::create($worker);
unset($worker);
gc_collect_cycles();
show('collected', $reference->get() === null);

$client->putMany(['{"type":1}', '{"type":1}']);
$fiber = new \Fiber(fn () => drainingWorker($server->address)->on(1, fn () => \Fiber::suspend())->run());
$fiber->start();
$fiber->resume();
unset($fiber);
show('left', backlog($client));
?>
--EXPECT--
first
replaced
anything
info: The worker stops after 3 jobs, with status 0: the tubes are empty
collected: true
warning: Job 5 (tube default, type "1", attempt 1, on 127.0.0.1:PORT) failed, and will be retried in 5 s: its Fiber was destroyed
warning: The worker stops after 2 jobs: an exit() or an exception is passing through run()
left: {"delayed":1}
