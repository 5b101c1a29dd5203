<?php

declare(strict_types=1);

namespace Beanpole\Tests;

require_once __DIR__ . '/fpm.inc';
require_once __DIR__ . '/proxy.inc';
require_once __DIR__ . '/scripted_server.inc';
require_once __DIR__ . '/server.inc';
require_once __DIR__ . '/tls.inc';

/** Prints the class and message of what $call throws, with ports masked. */
function showThrown(callable $call): ?\Throwable
{
    try {
        $call();
    } catch (\Throwable $thrown) {
        echo $thrown::class, ': ', maskPorts($thrown->getMessage()), "\n";
        return $thrown;
    }
    echo "nothing was thrown\n";
    return null;
}

function maskPorts(string $text): string
{
    return preg_replace('/(127\.0\.0\.\d+|localhost|\]):[1-3]\d{4}\b/', '$1:PORT', $text);
}

/** Prints a value as one line of JSON. */
function show(string $label, mixed $value): void
{
    echo $label, ': ', maskPorts(json_encode($value, JSON_UNESCAPED_SLASHES | JSON_UNESCAPED_UNICODE)), "\n";
}
