<?php

declare(strict_types=1);

namespace Beanpole\Bench;

/** A serialized array of exactly $size bytes. Handlers add up each job's "n", which shows that each ran once. */
function body(int $number, int $size): string
{
    $payload = ['type' => 'mail', 'n' => $number, 'to' => 'user@example.com', 'text' => str_repeat('x', $size)];
    while (($excess = strlen(serialize($payload)) - $size) !== 0) {
        $payload['text'] = str_repeat('x', strlen($payload['text']) - $excess);
    }
    return serialize($payload);
}

/** @return list<string> */
function bodies(int $count, int $size): array
{
    return array_map(fn (int $number): string => body($number, $size), range(1, $count));
}
