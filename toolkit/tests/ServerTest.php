<?php

declare(strict_types=1);

namespace Beanpole\Toolkit\Tests;

use Beanpole\Testing\Server;
use PHPUnit\Framework\Attributes\DataProvider;
use PHPUnit\Framework\TestCase;

final class ServerTest extends TestCase
{
    public function testEachIsPrivateAndEndsWithItsObject(): void
    {
        [$first, $second] = [new Server(['-z', '100']), new Server()];
        $first->client()->put('x');
        $stats = $first->client()->stats();

        $this->assertSame([1, 100], [$stats['total-jobs'], $stats['max-job-size']]);
        $this->assertSame(0, $second->client()->stats()['total-jobs']);
        unset($first);
        $this->assertFalse(posix_kill($stats['pid'], 0));
    }

    public function testARestartEmptiesItAndClientsCarryOn(): void
    {
        $server = new Server();
        $client = $server->client()->useTube('mail');
        $client->put('before');
        $server->restart();

        $this->assertNull($client->peekReady());
        $this->assertSame('mail', $client->statsJob($client->put('after'))['tube']);
    }

    public static function endings(): array
    {
        return [
            'a fatal error' => ['ini_set("memory_limit", "8M"); str_repeat("x", 1 << 30);'],
            'a kill' => ['posix_kill(getmypid(), SIGKILL);'],
            'Ctrl-C' => ['posix_kill(0, SIGINT); sleep(60);'],
        ];
    }

    #[DataProvider('endings')]
    public function testLeavesNoProcessBehind(string $ending): void
    {
        $run = (new Run(['-r', 'posix_setsid() > 0 || exit; require "vendor/autoload.php";
            $server = new Beanpole\Testing\Server(); echo $server->address, " ", getmypid();' . $ending]))->finish();
        [$address, $session] = explode(' ', $run->stdout());

        // A zombie is no longer ours to end.
        Run::waitUntil(fn () => preg_match('/^[^Z]/m', (string) shell_exec("ps -o stat= -s $session")) === 0);
        $this->assertNotSame(0, $run->status);
        $this->assertFalse(@stream_socket_client("tcp://$address"));
    }

    public function testAForkedChildLeavesItRunning(): void
    {
        $run = new Run(['-r', 'require "vendor/autoload.php"; $server = new Beanpole\Testing\Server();
            pcntl_fork() || exit; pcntl_wait($status); echo $server->client()->put("x");']);

        $this->assertSame('1', $run->finish()->stdout());
    }

    public function testAFailedStartGivesTheServersReason(): void
    {
        $this->expectExceptionMessageMatches('/did not start: .*-z needs a size/');
        new Server(['-z', 'huge']);
    }
}
