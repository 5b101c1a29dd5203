<?php

// Draws the main figures as an SVG of bars.

declare(strict_types=1);

namespace Beanpole\Bench;

const ROW_HEIGHT = 24;
const BARS_LEFT = 300;
const LONGEST_BAR = 330;

function svgText(float $x, float $y, string $text, string $attributes = ''): string
{
    return sprintf('<text x="%d" y="%d"%s>%s</text>', $x, $y, $attributes, htmlspecialchars($text)) . "\n";
}

/** @param list<array{Rates, string}> $bars */
function drawPanel(string $title, array $bars, int $y): string
{
    $svg = svgText(20, $y, $title, ' font-weight="bold"');
    $most = max(array_map(fn (array $bar): float => $bar[0]->median($bar[1]), $bars));
    foreach ($bars as [$rates, $name]) {
        $y += ROW_HEIGHT;
        $width = LONGEST_BAR * $rates->median($name) / $most;
        $colour = preg_match('/^(Pheanstalk|bare C)/', $name) ? '#a8b0b8' : '#2e8b57';
        $label = figure($rates->median($name)) . ' (' . figure($rates->ratio($name)) . '×)';
        $svg .= svgText(BARS_LEFT - 10, $y, $name, ' text-anchor="end"')
            . sprintf('<rect x="%d" y="%d" width="%.1f" height="16" fill="%s"/>', BARS_LEFT, $y - 13, $width, $colour)
            . "\n" . svgText(BARS_LEFT + $width + 8, $y, $label);
    }
    return $svg;
}

function drawChart(Rates $put, Rates $work): string
{
    $of = fn (Rates $rates, string $server, string ...$clients): array
        => array_map(fn (string $client): array => [$rates, "$client on $server"], $clients);
    $panels = [
        'Puts a second, one at a time' => $of($put, 'beanstalkd', 'Pheanstalk 4', 'facade 4', 'Client', 'bare C'),
        'Puts a second, in batches' => [
            ...$of($put, 'beanstalkd', 'Pheanstalk 4', 'putMany'),
            ...$of($put, 'beanpoled', 'putMany', 'bare C, 1000 a write'),
        ],
        'Jobs handled a second, one at a time' => [
            ...$of($work, 'beanstalkd', 'Pheanstalk 4', 'facade 4', 'Worker', 'bare C'),
            ...$of($work, 'beanpoled', 'Worker', 'bare C'),
        ],
        'Jobs handled a second, in batches' => [
            ...$of($work, 'beanstalkd', 'Pheanstalk 4', 'Worker, prefetch 64'),
            ...$of($work, 'beanpoled', 'Worker, prefetch 64', 'bare C, 64 a write'),
        ],
    ];
    $svg = '';
    $y = 30;
    foreach ($panels as $title => $bars) {
        $svg .= drawPanel($title, $bars, $y);
        $y += (count($bars) + 1) * ROW_HEIGHT + 16;
    }
    $note = '128-byte jobs, client and server on one core. Green is Beanpole. Each panel has its own scale.';
    $svg .= svgText(20, $y, $note, ' fill="#57606a"');
    $height = $y + 20;
    return <<<END
        <svg xmlns="http://www.w3.org/2000/svg" width="790" height="$height" font-family="sans-serif" font-size="14">
        <title>Jobs a second: Beanpole beside Pheanstalk 4 and a bare C client</title>
        <rect width="100%" height="100%" fill="#fff"/>
        $svg</svg>

        END;
}
