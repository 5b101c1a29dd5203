--TEST--
Destructors and Fibers share a client with the code that they interrupt
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

final class Farewell
{
    public $cycle;

    public function __construct(private Client $client, private string $name)
    {
    }

    public function __destruct()
    {
        show($this->name, $this->client->peek($this->client->put($this->name))->data);
    }
}

$server = new Server();
$client = new Client($server->address);
$bodies = fn (array $ids) => array_map(fn ($id) => $client->peek($id)->data, $ids);

show('batch', $bodies($client->putMany((function () use ($client) {
    yield 'a';
    $farewell = new Farewell($client, 'from the collector');
    $farewell->cycle = $farewell;
    unset($farewell);
    gc_collect_cycles();
    $farewell = new Farewell($client, 'from the generator');
    yield 'b';
})())));

showThrown(function () use ($client) {
    $farewell = new Farewell($client, 'while an exception unwinds');
    $client->delete(99);
});

$suspending = function (string $name) {
    for ($i = 0; $i < 3; $i++) {
        yield "$name$i";
        \Fiber::suspend();
    }
};
$start = function (string $name) use ($client, $bodies, $suspending) {
    $fiber = new \Fiber(fn () => show("fiber $name", $bodies($client->putMany($suspending($name)))));
    $fiber->start();
    return $fiber;
};
for ($fibers = [$start('x'), $start('y')]; !$fibers[0]->isTerminated();) {
    array_map(fn ($fiber) => $fiber->resume(), $fibers);
}
$start('never resumed');
show('after a Fiber was destroyed in a batch', $bodies([$client->put('last')]));
?>
--EXPECT--
from the collector: "from the collector"
from the generator: "from the generator"
batch: ["a","b"]
while an exception unwinds: "while an exception unwinds"
Beanpole\JobNotFoundException: 127.0.0.1:PORT answered the delete of job 99 with NOT_FOUND: the job does not exist, or is not in a state that allows this
fiber x: ["x0","x1","x2"]
fiber y: ["y0","y1","y2"]
after a Fiber was destroyed in a batch: ["last"]
