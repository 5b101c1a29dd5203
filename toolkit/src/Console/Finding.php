<?php

declare(strict_types=1);

namespace Beanpole\Console;

/** The result of one of the doctor's checks. */
final class Finding
{
    /** @param 'ok'|'note'|'problem' $status */
    private function __construct(
        public readonly string $status,
        public readonly string $message,
        public readonly ?string $fix = null,
    ) {
    }

    public static function ok(string $message): self
    {
        return new self('ok', $message);
    }

    /** Nothing is broken, but the user may have meant otherwise. */
    public static function note(string $message, string $fix): self
    {
        return new self('note', $message, $fix);
    }

    public static function problem(string $message, string $fix): self
    {
        return new self('problem', $message, $fix);
    }
}
