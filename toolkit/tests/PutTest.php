<?php

declare(strict_types=1);

namespace Beanpole\Toolkit\Tests;

use PHPUnit\Framework\Attributes\DataProvider;

final class PutTest extends CommandTestCase
{
    public function testPutsOneBodyAsItIs(): void
    {
        $run = $this->beanpole('put', 'mail', " two\nlines ", '--priority=7', '--delay=100', '--ttr=9', '--json');

        $this->assertSame(['server' => $this->server->address, 'id' => 1], $run->json());
        $this->assertSame(" two\nlines ", $this->client->peek(1)->data);
        $stats = $this->client->statsJob(1);
        $this->assertSame(['mail', 7, 100, 9], [$stats['tube'], $stats['pri'], $stats['delay'], $stats['ttr']]);
    }

    public static function sameLines(): array
    {
        return [
            'plain' => ["0\nzoë, a\nc\n"],
            'no last line end' => ["0\nzoë, a\nc"],
            'Windows' => ["\u{FEFF}0\r\nzoë, a\r\nc\r\n\x1A"],
            'classic Mac' => ["0\rzoë, a\rc\r"],
            'blank lines' => ["\n \t\n0\n\r\nzoë, a\n\n\nc\n\n"],
            'joined files' => ["\u{FEFF}0\r\n\u{FEFF}zoë, a\nc\n"],
        ];
    }

    #[DataProvider('sameLines')]
    public function testTheWayAFileWasSavedChangesNothing(string $content): void
    {
        $this->assertRun(0, 'Put 3 jobs into a.', '', $this->beanpole('put', 'a', '--file', $this->file($content)));
        $this->assertRun(0, 'Put 3 jobs into b.', '', $this->start(['put', 'b'], $content));
        $this->assertSame(['0', 'zoë, a', 'c'], $this->drain('a'));
        $this->assertSame(['0', 'zoë, a', 'c'], $this->drain('b'));
    }

    public function testRefusesUtf16WithOrWithoutItsMark(): void
    {
        foreach (["\xFF\xFEa\0\n\0", "\0a\0b\0\n", "a\0b\0\n\0"] as $content) {
            $this->assertRun(2, '%s', 'beanpole: The input is UTF-16. %s', $this->start(['put', 'mail'], $content));
        }
        $this->assertSame(0, $this->client->stats()['total-jobs']);
    }

    public function testJsonThatIsNotOneObjectALineIsRefusedUnlessItIsText(): void
    {
        foreach (["[\n{\"a\":1}\n]", "{\n\"a\":1\n}", '[{"a":1},{"a":2}]', "```json\n{}\n```"] as $content) {
            $this->assertRun(2, 'Put 0 jobs %s', '%s line 1 is not a whole %s', $this->start(['put', 'a'], $content));
        }
        $this->assertRun(1, 'Put 2 jobs %s', 'beanpole: Line 2: %s', $this->start(['put', 'a'], "{}\n{\"a\":1,}\n{ }"));
        $this->assertRun(0, 'Put 1 job %s', '', $this->start(['put', 'a', '--text'], '[info] started'));
        $this->assertSame(['{}', '{ }', '[info] started'], $this->drain('a'));
    }

    public function testALineThatIsTooLongFailsAloneAndInBoundedMemory(): void
    {
        // The first line end straddles two reads.
        $longest = str_repeat('a', 65535);
        $file = $this->file("$longest\r\n\r\n" . str_repeat('b', 40_000_000) . "\r\nc\r\n{$longest}d");
        $arguments = ['-d', 'memory_limit=16M', 'vendor/bin/beanpole', 'put', 'mail', '-f', $file, '--json'];
        $run = new Run([...$arguments, '-s', $this->server->address]);

        $this->assertRun(1, '%s', "beanpole: Line 3: it is longer than %s\nbeanpole: Line 5: %s", $run);
        $this->assertSame(['stored' => 2, 'failed' => [3, 5], 'unknown' => [], 'last-line' => 5], $run->json());
        $this->assertSame([$longest, 'c'], $this->drain('mail'));
    }

    public function testAPipesJobsGoAtOnceAndAnOutageNamesTheLines(): void
    {
        $run = $this->start(['put', 'mail'], null);
        fwrite($run->stdin, "a\nb\n");
        Run::waitUntil(fn () => $this->client->stats()['total-jobs'] === 2);
        $this->server->stop();
        fwrite($run->stdin, "c\nd\n\ne\n");

        $this->assertRun(3, 'Put 2 jobs into mail.', '%s stored: lines 3-4, 6. Nothing after line 6 was sent.', $run);
    }

    public function testASignalEndsItWithTheLineToGoOnFrom(): void
    {
        $run = $this->start(['put', 'mail'], null);
        fwrite($run->stdin, "a\nb\n");
        Run::waitUntil(fn () => $this->client->stats()['total-jobs'] === 2);
        usleep(100_000); // by now it most likely waits for input, which is the harder case

        $stderr = 'beanpole: Interrupted. Nothing after line 2 was sent.';
        $this->assertRun(1, 'Put 2 jobs into mail.', $stderr, $run->signal(SIGTERM));
    }

    public function testSpreadsOverTheServersThatAreUp(): void
    {
        $other = self::server();
        $servers = ['-s', self::deadAddress(), '-s', $this->server->address, '-s', $other->address];

        $this->assertRun(0, 'Put 20,000 %s', '', $this->start(['put', 'a', ...$servers], str_repeat("job\n", 20000)));
        $this->assertSame(20000, $this->client->stats()['total-jobs'] + $other->client()->stats()['total-jobs']);
        $this->assertGreaterThan(0, min($this->client->stats()['total-jobs'], $other->client()->stats()['total-jobs']));
    }

    public function testShowsProgressOnATerminal(): void
    {
        $run = $this->beanpole('put', 'mail', '--ansi', '-f', $this->file("a\nb\n"));

        $this->assertMatchesRegularExpression('/2 jobs \[.+\] 100%/u', $run->stderr());
    }

    public function testBadArgumentsPutNothing(): void
    {
        $this->assertRun(2, '', 'beanpole: There is no file nope.', $this->beanpole('put', 'a', '-f', 'nope'));
        $this->assertRun(2, '', 'beanpole: . is a folder, not a file.', $this->beanpole('put', 'a', '-f', '.'));
        $this->assertRun(2, '', 'beanpole: delay must be %s, not "5m"', $this->beanpole('put', 'a', 'x', '-d', '5m'));
        $this->assertRun(2, '', 'beanpole: priority must be between %s', $this->beanpole('put', 'a', '-p', 2 ** 32));
        $this->assertSame(0, $this->client->stats()['total-jobs']);
    }
}
