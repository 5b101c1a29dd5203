<?php

declare(strict_types=1);

namespace Beanpole\Toolkit\Tests;

/** A run of the PHP under test. */
final class Run
{
    public ?int $status = null;
    public $stdin;
    private $process;
    private array $outputs;

    /** With null for $stdin, the pipe stays open. */
    public function __construct(array $arguments, ?string $stdin = '', array $environment = [], bool $extension = true)
    {
        $options = getenv('BEANPOLE_PHP_ARGS');
        if (!$extension) {
            $options = str_replace(' -d extension=' . getenv('BEANPOLE_EXTENSION'), '', $options);
        }
        $command = [PHP_BINARY, ...explode(' ', $options), '-d', 'display_errors=stderr', ...$arguments];
        $this->outputs = [1 => tmpfile(), 2 => tmpfile()];
        $streams = [['pipe', 'r']] + $this->outputs;
        $this->process = proc_open(array_map('strval', $command), $streams, $pipes, null, $environment + getenv());
        $this->stdin = $pipes[0];
        if ($stdin !== null) {
            @fwrite($this->stdin, $stdin);
            fclose($this->stdin);
        }
    }

    public function __destruct()
    {
        $this->signal(9)->finish();
    }

    public static function waitUntil(callable $condition): void
    {
        for ($deadline = time() + 60; !$condition(); usleep(1000)) {
            if (time() > $deadline) {
                throw new \RuntimeException('Timed out');
            }
        }
    }

    public function signal(int $signal): self
    {
        if ($this->isRunning()) {
            proc_terminate($this->process, $signal);
        }

        return $this;
    }

    public function finish(): self
    {
        self::waitUntil(fn () => !$this->isRunning());

        return $this;
    }

    public function isRunning(): bool
    {
        if ($this->status === null && !($state = proc_get_status($this->process))['running']) {
            $this->status = $state['signaled'] ? 128 + $state['termsig'] : $state['exitcode'];
        }

        return $this->status === null;
    }

    public function stdout(): string
    {
        return file_get_contents(stream_get_meta_data($this->outputs[1])['uri']);
    }

    public function stderr(): string
    {
        return file_get_contents(stream_get_meta_data($this->outputs[2])['uri']);
    }

    public function json(): array
    {
        return json_decode($this->finish()->stdout(), true, flags: JSON_THROW_ON_ERROR);
    }
}
