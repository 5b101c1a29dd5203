--TEST--
A handler's object lives as long as the worker, and a generator, whose body would never run, is refused
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;
use Beanpole\Worker;

require __DIR__ . '/worker.inc';

final class Mailer
{
    public ?Worker $worker = null;

    public function __construct(private string $name)
    {
    }

    public function register(Worker $worker): void
    {
        $this->worker = $worker->on('by class', [Mailer::class, 'send']);
    }

    public function send(): void
    {
        echo "$this->name sends\n";
    }

    public function __destruct()
    {
        echo "$this->name is freed\n";
    }
}

$server = new Server();
$client = new Client($server->address);
$client->putMany(['{"type":"by class"}', '{"type":"by reference"}']);

$worker = drainingWorker($server->address, logger: new SilentLogger());
$mailer = new Mailer('first');
$mailer->register($worker);
$mailer->worker = null;
$mailer = new Mailer('second');
$worker->on('by reference', [&$mailer, 'send']);
$mailer->worker = $worker;
$mailer = null;
$worker->run();

showThrown(fn () => $worker->on('lazy', fn () => yield));
showThrown(fn () => $worker->otherwise(fn () => yield));
$worker->on('by class', 'strlen');
$worker = null;
gc_collect_cycles();
echo "end\n";
?>
--EXPECT--
first sends
second sends
ValueError: Beanpole\Worker::on(): Argument #2 ($handler) must not be a generator, since calling one does not run it
ValueError: Beanpole\Worker::otherwise(): Argument #1 ($handler) must not be a generator, since calling one does not run it
first is freed
second is freed
end
