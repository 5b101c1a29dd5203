<?php

declare(strict_types=1);

namespace Beanpole\Bench;

/** Jobs a second: for each contender, one figure a round. The first contender is the baseline. */
final class Rates
{
    /** @param array<string, list<float>> $rounds */
    public function __construct(private array $rounds)
    {
    }

    public function median(string $name): float
    {
        return median($this->rounds[$name]);
    }

    /** The median of the rounds' own ratios, which cancels a drift in the machine's speed. */
    public function ratio(string $name, ?string $peer = null): float
    {
        $peerRounds = $this->rounds[$peer ?? array_key_first($this->rounds)];
        return median(array_map(fn (float $a, float $b): float => $a / $b, $this->rounds[$name], $peerRounds));
    }

    /** Half the distance between the quartiles, as a share of the median. */
    public function spread(string $name): float
    {
        $rounds = $this->rounds[$name];
        return (percentile($rounds, 75) - percentile($rounds, 25)) / 2 / median($rounds);
    }

    /** @param array<string, self> $columns by heading; the first has every contender */
    public static function print(string $title, array $columns): void
    {
        $headings = array_merge(...array_map(fn (string $each): array => [$each, 'ratio'], array_keys($columns)));
        $rows = [];
        foreach (array_keys(reset($columns)->rounds) as $name) {
            $cells = array_map(fn (self $rates): array => $rates->cells($name), array_values($columns));
            $rows[] = array_merge(explode(' on ', $name, 2), ...$cells);
        }
        printTable($title, ['client', 'server', ...$headings], $rows);
    }

    /** @return array{string, string} */
    private function cells(string $name): array
    {
        return [
            sprintf('%s ±%.0f%%', figure($this->median($name)), 100 * $this->spread($name)),
            figure($this->ratio($name)) . '×',
        ];
    }
}
