<?php

declare(strict_types=1);

namespace Beanpole\Console;

use Beanpole\ConnectionException;
use Beanpole\JobNotFoundException;
use Beanpole\TubeNotFoundException;

/** What a command tells its user when it cannot go on: a message and an exit code, with no stack trace. */
final class Failure extends \RuntimeException
{
    public function __construct(string $message, public readonly ExitCode $exitCode = ExitCode::Failed)
    {
        parent::__construct($message);
    }

    public static function usage(string $message): self
    {
        return new self($message, ExitCode::Usage);
    }

    public static function of(\Throwable $thrown): self
    {
        $message = $thrown->getMessage();

        return match (true) {
            $thrown instanceof self => $thrown,
            $thrown instanceof ConnectionException => new self($message, ExitCode::Unreachable),
            $thrown instanceof JobNotFoundException,
            $thrown instanceof TubeNotFoundException => new self($message, ExitCode::NotFound),
            $thrown instanceof \Beanpole\Exception => new self($message),
            default => self::usage(self::withoutMethodName($message)),
        };
    }

    /** The extension checks most values, and names them as PHP's arguments: $maxJobs is typed as max-jobs. */
    private static function withoutMethodName(string $message): string
    {
        if (preg_match('/^Beanpole\S+: Argument #\d+ \(\$(\w+)\) (.*)/s', $message, $parts) !== 1) {
            return $message;
        }

        return strtolower((string) preg_replace('/[A-Z]/', '-$0', $parts[1])) . ' ' . $parts[2];
    }
}
