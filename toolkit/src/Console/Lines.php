<?php

declare(strict_types=1);

namespace Beanpole\Console;

/** Reads the input of `put`. Line ends of any system, blank lines and a UTF-8 byte order mark change nothing. */
final class Lines
{
    private const CHUNK = 65536;

    public int $bytesRead = 0;

    /**
     * @param resource $stream
     * @param int $longest of a longer line only enough is kept to tell that it is too long
     */
    public function __construct(private readonly mixed $stream, private readonly int $longest)
    {
        stream_set_read_buffer($stream, 0);
    }

    /**
     * Yields the lines that each read completes, by their numbers, so that a slow pipe's jobs do not wait for more.
     *
     * @return \Generator<int, array<int, string>>
     */
    public function batches(): \Generator
    {
        $number = 1;
        $line = '';
        foreach ($this->chunks() as $chunk) {
            $batch = [];
            foreach (explode("\n", $chunk) as $index => $piece) {
                if ($index > 0) {
                    $batch[$number++] = $line;
                    $line = '';
                }
                $line .= strlen($line) > $this->longest + self::CHUNK ? '' : $piece;
            }
            yield self::bodies($batch);
        }
        yield self::bodies([$number => $line]);
    }

    /** @return \Generator<int, string> with every line end as "\n" */
    private function chunks(): \Generator
    {
        $afterReturn = false;
        while (!feof($this->stream)) {
            // A signal ends this wait, where fread() would go on waiting.
            [$readable, $none] = [[$this->stream], null];
            if (@stream_select($readable, $none, $none, 1) === 0) {
                continue;
            }
            $chunk = @fread($this->stream, self::CHUNK);
            if ($chunk === false) {
                throw new Failure('Cannot read the input: ' . (error_get_last()['message'] ?? 'it was interrupted'));
            }
            $this->bytesRead += strlen($chunk);
            $rest = $afterReturn && str_starts_with($chunk, "\n") ? substr($chunk, 1) : $chunk;
            $afterReturn = str_ends_with($chunk, "\r");
            yield strtr($rest, ["\r\n" => "\n", "\r" => "\n"]);
        }
    }

    /**
     * @param array<int, string> $lines
     * @return array<int, string>
     */
    private static function bodies(array $lines): array
    {
        if (preg_match('/^(\xFF\xFE|\xFE\xFF|(\0[^\0]){2}|([^\0]\0){2})/', $lines[1] ?? '') === 1) {
            throw Failure::usage('The input is UTF-16. Save it as UTF-8, or pipe it through: iconv -f UTF-16 -t UTF-8');
        }
        // Files that were joined have a mark at the start of each.
        $lines = array_map(fn (string $line) => str_starts_with($line, "\u{FEFF}") ? substr($line, 3) : $line, $lines);

        return array_filter($lines, fn (string $line): bool => trim($line, " \t\x1A") !== '');
    }
}
