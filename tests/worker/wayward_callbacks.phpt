--TEST--
Whichever callback throws, exits, dies, forks or calls stop(), every job is either done or still in the queue
--EXTENSIONS--
pcntl
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/worker.inc';

$script = <<<'PHP'
    [, $address, $place, $deed] = $argv;
    function at(string $here): void
    {
        if ($here === $GLOBALS['place']) {
            $GLOBALS['place'] = null;
            match ($GLOBALS['deed']) {
                'throws' => throw new Exception('wayward'),
                'exits' => exit(7),
                'dies' => eval('class Twice {} class Twice {}'),
                'forks' => ($child = pcntl_fork()) && pcntl_waitpid($child, $status),
                'stops' => $GLOBALS['worker']->stop(),
            };
        }
    }
    $logger = new class {
        public function log($level, $message, $context)
        {
            at(isset($context['id']) ? 'logger' : 'last log');
        }
    };
    $failure = fn () => new class extends Exception {
        public function __destruct()
        {
            at('destructor');
        }
    };
    $decoder = fn ($body) => at('decoder') ?? ['type' => $body];
    $worker = new Beanpole\Worker($address, stopWhenEmpty: true, prefetch: 3, decoder: $decoder, logger: $logger);
    $worker->on('good', fn ($payload, $job) => printf("ran %d\n", $job->id) && at('handler'))
        ->on('bad', fn () => throw $failure())
        ->beforeJob(fn () => at('beforeJob'))->afterJob(fn () => at('afterJob'))
        ->onFailure(fn () => at('onFailure'))->onIdle(fn () => at('onIdle'));
    exit($worker->run());
    PHP;

// Each end is the exit status, then for each job how often it ran if it is deleted, or else its state's initial.
$server = new Server();
$client = new Client($server->address);
$places = ['decoder', 'beforeJob', 'handler', 'afterJob', 'onFailure', 'logger', 'destructor', 'onIdle', 'last log'];
foreach ($places as $place) {
    $ends = [];
    foreach (['throws', 'exits', 'dies', 'forks', 'stops'] as $deed) {
        $ids = $client->putMany(['good', 'bad', 'good']);
        $worker = Process::php($script, [$server->address, $place, $deed], [], ['USE_TRACKED_ALLOC' => '1']);
        $end = "$deed {$worker->wait()} ";
        foreach ($ids as $id) {
            $state = stateOf($client, $id);
            $end .= $state === 'deleted' ? substr_count($worker->output(), "ran $id\n") : $state[0];
            $state === 'deleted' || $client->delete($id);
        }
        $ends[] = $end;
    }
    printf("%-11s %s\n", $place, implode(', ', $ends));
}
?>
--EXPECT--
decoder     throws 0 bd1, exits 7 drr, dies 255 drr, forks 0 1d1, stops 0 1rr
beforeJob   throws 0 dd1, exits 7 drr, dies 255 drr, forks 0 1d1, stops 0 1rr
handler     throws 0 dd1, exits 7 drr, dies 255 drr, forks 0 1d1, stops 0 1rr
afterJob    throws 0 1d1, exits 7 1rr, dies 255 1rr, forks 0 1d1, stops 0 1rr
onFailure   throws 0 1d1, exits 7 1dr, dies 255 1dr, forks 0 1d1, stops 0 1dr
logger      throws 0 1d1, exits 7 1dr, dies 255 1dr, forks 0 1d1, stops 0 1dr
destructor  throws 0 1d1, exits 7 1dr, dies 255 1dr, forks 0 1d1, stops 0 1dr
onIdle      throws 0 1d1, exits 7 1d1, dies 255 1d1, forks 0 1d1, stops 0 1d1
last log    throws 0 1d1, exits 7 1d1, dies 255 1d1, forks 0 1d1, stops 0 1d1
