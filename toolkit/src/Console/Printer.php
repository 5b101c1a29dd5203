<?php

declare(strict_types=1);

namespace Beanpole\Console;

use Symfony\Component\Console\Helper\ProgressBar;
use Symfony\Component\Console\Output\ConsoleOutputInterface;
use Symfony\Component\Console\Output\NullOutput;
use Symfony\Component\Console\Output\OutputInterface;

/** Results go to stdout, as lines or as JSON, and all else to stderr. Nothing passes unescaped. */
final class Printer
{
    public readonly OutputInterface $stderr;

    public function __construct(public readonly OutputInterface $stdout, public readonly bool $wantsJson = false)
    {
        $this->stderr = $stdout instanceof ConsoleOutputInterface ? $stdout->getErrorOutput() : $stdout;
    }

    /** For people: left out under --json. */
    public function lines(string ...$lines): void
    {
        if (!$this->wantsJson) {
            $this->stdout->writeln(array_map(Text::escape(...), $lines), OutputInterface::OUTPUT_RAW);
        }
    }

    /**
     * For scripts: one line of ASCII, and only under --json.
     *
     * @param array<mixed> $result
     */
    public function json(array $result): void
    {
        if ($this->wantsJson) {
            $flags = JSON_UNESCAPED_SLASHES | JSON_INVALID_UTF8_SUBSTITUTE | JSON_PRESERVE_ZERO_FRACTION;
            $json = json_encode($result, $flags | JSON_THROW_ON_ERROR);
            $this->stdout->writeln(str_replace("\x7F", '\u007f', $json), OutputInterface::OUTPUT_RAW);
        }
    }

    /** Shown even under --quiet. */
    public function failure(Failure $failure): ExitCode
    {
        $this->stderr->writeln(
            'beanpole: ' . Text::escape((string) preg_replace('/\s*\n\s*/', ' ', $failure->getMessage())),
            OutputInterface::OUTPUT_RAW | OutputInterface::VERBOSITY_QUIET,
        );

        return $failure->exitCode;
    }

    /** Drawn only on a terminal. The total is 0 where it is unknown. */
    public function progress(int $total): ProgressBar
    {
        $bar = new ProgressBar($this->stderr->isDecorated() ? $this->stderr : new NullOutput(), $total);
        $bar->setFormat(' %message% [%bar%]' . ($total > 0 ? ' %percent:3s%%' : ''));
        $bar->setMessage('');

        return $bar;
    }
}
