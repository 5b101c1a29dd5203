<?php

declare(strict_types=1);

namespace Beanpole\Toolkit\Tests;

final class ManageTest extends CommandTestCase
{
    public function testKickLeavesDelayedJobsUnlessAsked(): void
    {
        $this->client->useTube('mail')->put('delayed', delay: 1000);
        array_map(fn ($body) => $this->bury('mail', $body), ['a', 'b', 'c']);

        $this->assertRun(0, 'Kicked 2 jobs.', '', $this->beanpole('kick', '--tube=mail', '--max=2'));
        $this->assertSame(['a', 'b'], $this->drain('mail'));
        $this->assertSame(['kicked' => 1], $this->beanpole('kick', '--tube=mail', '--json')->json());
        $this->assertRun(0, 'Kicked 0 jobs.', '', $this->beanpole('kick', '--tube=mail'));
        $this->assertSame(['c'], $this->drain('mail'));
        $this->assertRun(0, 'Kicked 1 job.', '', $this->beanpole('kick', '--tube=mail', '--delayed'));
        $this->assertSame(['delayed'], $this->drain('mail'));
    }

    public function testKickAndDeleteGoOnPastAJobThatTheyCannotTouch(): void
    {
        $this->client->reserveJob($this->client->put('held'));
        $this->bury('default', 'buried');

        $stderr = "beanpole: Job 1 is reserved%s\nbeanpole: There is no job 9.";
        $this->assertRun(4, 'Kicked 1 job.', $stderr, $this->beanpole('kick', 1, 9, 2));
        $this->assertSame('ready', $this->client->statsJob(2)['state']);
        $this->assertRun(4, 'Deleted 1 job.', $stderr, $this->beanpole('delete', 1, 9, 2));
        $this->assertNull($this->client->peek(2));
    }

    public function testAnIdIsRefusedWithSeveralServers(): void
    {
        $id = $this->bury('default', 'x');
        $other = self::server();
        foreach (['kick', 'delete'] as $command) {
            $run = $this->beanpole($command, $id, '-s', $this->server->address, '-s', $other->address);
            $this->assertRun(2, '', 'beanpole: An id names another job on each server. %s', $run);
        }
        $this->assertSame('buried', $this->client->statsJob($id)['state']);
    }

    public function testPauseAndResume(): void
    {
        $this->client->useTube('mail')->watchOnly('mail')->put('x');

        $this->assertRun(0, 'Paused mail on %s for 10m 0s.', '', $this->beanpole('pause', 'mail', 600));
        $this->assertNull($this->client->reserve(0));
        $this->assertRun(0, 'Resumed mail on %s.', '', $this->beanpole('resume', 'mail'));
        $this->assertSame('x', $this->client->reserve(30)->data);
        $this->assertRun(4, '', 'beanpole: There is no tube nope on %s.', $this->beanpole('pause', 'nope', 5));
    }

    public function testClearDeletesOnlyAfterAYes(): void
    {
        $this->client->put('elsewhere');
        $this->client->useTube('mail')->putMany(['a', 'b']);
        $this->client->put('c', delay: 1000);
        $this->bury('mail', 'd');

        $question = "The tube mail has\n  1 buried job on %s\n  1 delayed job on %s\n  2 ready jobs on %s\nDelete %A";
        foreach (["n\n", "\n", ''] as $answer) {
            $this->assertRun(1, '', "{$question}Nothing was deleted.%s", $this->start(['clear', 'mail'], $answer));
        }
        $this->assertRun(2, '', '%s Add --force.', $this->beanpole('clear', 'mail', '--no-interaction'));
        $this->assertSame(0, $this->client->stats()['cmd-delete']);

        $this->assertRun(0, 'Deleted 1 job %s', '', $this->beanpole('clear', 'mail', '--state=buried', '--force'));
        $this->assertRun(0, 'Deleted 3 jobs from mail.', '%a', $this->start(['clear', 'mail'], "y\n"));
        $this->assertSame(4, $this->client->statsTube('mail')['cmd-delete']);
        $this->assertSame(['elsewhere'], $this->drain('default'));
    }
}
