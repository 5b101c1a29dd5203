<?php

declare(strict_types=1);

namespace Beanpole\Toolkit\Tests;

final class WorkTest extends CommandTestCase
{
    private const APP = <<<'PHP'
        <?php return [
            'greet' => function (array $job) { echo "Hello, {$job['name']}\n"; },
            7 => function (array $job) { echo get_class($job['value']), "\n"; },
            'fail' => function () { echo "try\n"; throw new RuntimeException('no luck'); },
        ];
        PHP;

    private function work(string ...$options): Run
    {
        return $this->start(['work', $this->file(self::APP), ...$options]);
    }

    public function testRunsTheHandlersUntilSigterm(): void
    {
        $run = $this->work('--tube=a,b', '-t', 'c');
        foreach (['default', 'a', 'b', 'c'] as $tube) {
            $this->client->useTube($tube)->dispatch('greet', ['name' => $tube]);
        }
        Run::waitUntil(fn () => $this->client->stats()['cmd-delete'] === 3);

        $this->assertRun(0, "Hello, a\nHello, b\nHello, c", '%A', $run->signal(SIGTERM));
    }

    public function testLimitsGiveTheWorkersExitCodes(): void
    {
        $this->client->putMany(array_fill(0, 5, '{"type":"greet","name":"x"}'));

        $this->assertRun(13, "Hello, x\nHello, x", '%A', $this->work('--max-jobs=2', '--prefetch=4'));
        $this->assertRun(12, 'Hello, x', '%A', $this->work('--memory-limit=1K', '--no-keep-alive'));
        $this->assertRun(12, 'Hello, x', '%A', $this->work('--rss-limit=1M'));
        $this->assertRun(13, '', '%A', $this->work('--max-time=0.1', '--tube=empty'));
    }

    public function testRetriesAndBuriesAsTheFlagsSay(): void
    {
        $id = $this->client->dispatch('fail');

        $this->assertRun(0, "try\ntry", '%Ano luck%A', $this->work('--tries=2', '--backoff=0', '--stop-when-empty'));
        $this->assertSame('buried', $this->client->statsJob($id)['state']);
    }

    public function testTypeKeyAndAllowedClasses(): void
    {
        $this->client->put(serialize(['kind' => 7, 'value' => new \ArrayObject()]));
        $run = $this->work('--type-key=kind', '--allow-class=ArrayObject', '--job-timeout=30', '--stop-when-empty');

        $this->assertRun(0, 'ArrayObject', '%A', $run);
    }

    public function testTheFileMayReturnAFunctionOfTheWorker(): void
    {
        $this->client->dispatch('any');
        $app = $this->file('<?php return fn ($worker) => $worker->otherwise(fn ($job) => print($job["type"]));');

        $this->assertRun(0, 'any', '%A', $this->beanpole('work', $app, '--stop-when-empty'));
    }

    public function testABadFileOrFlagIsNamedBeforeAnyJobIsTaken(): void
    {
        $id = $this->client->dispatch('greet');
        $with = fn (string $code) => $this->beanpole('work', $this->file("<?php $code"));

        $this->assertRun(2, '', 'beanpole: There is no readable file nope.php.', $this->beanpole('work', 'nope.php'));
        $this->assertRun(2, '', 'beanpole: %s must return an array of handlers %s', $with(''));
        $this->assertRun(2, '', '%s the handler for "a" is not callable.', $with('return ["a" => "nope"];'));
        $this->assertRun(1, '', 'beanpole: Loading %s failed with ParseError at %s:1: %s', $with('return ['));
        $this->assertRun(2, '', 'beanpole: memory-limit must %s', $this->work('--memory-limit=lots'));
        $this->assertRun(2, '', 'beanpole: tries must %s', $this->work('--tries=0'));
        $this->assertSame(0, $this->client->statsJob($id)['reserves']);
    }
}
