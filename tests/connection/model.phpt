--TEST--
Under random commands and cuts, a client agrees with a model of its server
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;
use Beanpole\ConnectionException;
use Beanpole\Job;
use Beanpole\OutcomeUnknownException;

require __DIR__ . '/../support/bootstrap.inc';

function expect(mixed $actual, mixed ...$allowed): void
{
    if (!in_array($actual, $allowed, true)) {
        throw new \LogicException(json_encode($actual) . ' is not in ' . json_encode($allowed));
    }
}

/** Each job has a body of its own and the same priority, so the oldest ready one comes first. */
final class Model
{
    /** Tubes, by body. */
    public array $jobs = [];
    /** Jobs by body: those that the current connection holds, and those that any has held. */
    public array $held = [];
    public array $seen = [];
    public string $used = 'default';
    public array $watched = ['default'];

    public function __construct(public Client $client, private Proxy $proxy)
    {
    }

    public function useTube(string $tube): void
    {
        $this->client->useTube($tube);
        $this->used = $tube;
    }

    public function watch(string $tube): void
    {
        $this->client->watch($tube);
        $this->watched = array_values(array_unique([...$this->watched, $tube]));
    }

    public function ignore(string $tube): void
    {
        if ($rest = array_values(array_diff($this->watched, [$tube]))) {
            $this->client->ignore($tube);
            $this->watched = $rest;
        }
    }

    public function watchOnly(string $tube): void
    {
        $this->client->watchOnly($tube);
        $this->watched = [$tube];
    }

    public function put(): void
    {
        $body = 'job' . mt_rand();
        $this->change('put', fn () => $this->client->put($body), fn () => $this->jobs[$body] = $this->used);
    }

    public function delete(): void
    {
        if ($job = reset($this->seen)) {
            $this->change('delete', fn () => $this->client->delete($job), function () use ($job) {
                unset($this->jobs[$job->data], $this->held[$job->data], $this->seen[$job->data]);
            });
        }
    }

    public function reserve(): ?Job
    {
        $job = $this->client->reserve(0);
        expect($job?->data, $this->next($this->watched, $this->held));
        return $job;
    }

    /** When it is sent again, it races with the server's release of the old connection's jobs. */
    public function peekReady(): void
    {
        $body = $this->client->peekReady()?->data;
        $freed = $this->proxy->connections() ? [] : $this->held;
        expect($body, $this->next([$this->used], $this->held), $this->next([$this->used], $freed));
    }

    private function next(array $tubes, array $held): ?string
    {
        return array_key_first(array_intersect(array_diff_key($this->jobs, $held), $tubes));
    }

    /** The proxy knows whether the command ran. What the caller was told must allow for that. */
    private function change(string $verb, callable $call, callable $effect): void
    {
        $allowed = [1];
        try {
            $call();
        } catch (ConnectionException $failure) {
            $allowed = $failure instanceof OutcomeUnknownException ? [0, 1] : [0];
        }
        $runs = count(preg_grep("/^$verb /", $this->proxy->commands()));
        expect($runs, ...$allowed);
        $runs && $effect();
    }
}

$server = new Server();
$proxy = new Proxy($server->address);
$moves = ['useTube', 'watch', 'ignore', 'watchOnly', 'put', 'put', 'reserve', 'reserve', 'delete', 'peekReady'];
$cuts = 0;
for ($seed = 1; $seed <= 10; $seed++) {
    mt_srand($seed);
    $model = new Model(new Client($proxy->address), $proxy);
    for ($step = 0; $step < 150; $step++) {
        [$fault, $move, $tube] = [mt_rand(0, 11), $moves[mt_rand(0, 9)], ['default', 'a', 'b'][mt_rand(0, 2)]];
        if ($fault === 2) {
            $proxy->cut();
            $model->held = [];
        }
        $proxy->forget();
        $proxy->cutAfter($fault === 0 ? Proxy::REQUESTS : Proxy::REPLIES, $fault < 2 ? mt_rand(0, 30) : PHP_INT_MAX);
        try {
            $job = $model->$move($tube);
        } catch (ConnectionException) {
            $job = null;
            expect([$move, $proxy->isArmed()], ['reserve', false]);
        }
        if (!$proxy->isArmed()) {
            $proxy->waitForCuts();
            $model->held = [];
            $cuts++;
        }
        if ($job) {
            $model->held[$job->data] = $model->seen[$job->data] = $job;
        }
        expect([$model->client->listTubeUsed(), $model->client->listTubesWatched()], [$model->used, $model->watched]);
    }
    $proxy->resume();
    $proxy->cut();
    $left = drain($server->address);
    foreach (['default', 'a', 'b'] as $tube) {
        expect($left[$tube] ?? [], array_keys($model->jobs, $tube));
    }
}
show('over a hundred calls were cut', $cuts > 100);
?>
--EXPECT--
over a hundred calls were cut: true
