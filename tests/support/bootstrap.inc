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

/** Every job on a server that is not reserved or buried, as [tube => bodies]. It deletes them. */
function drain(string $address): array
{
    $client = new \Beanpole\Client($address, persistent: false);
    $bodies = [];
    foreach ($client->listTubes() as $tube) {
        for ($client->useTube($tube); $job = $client->peekReady() ?? $client->peekDelayed(); $client->delete($job)) {
            $bodies[$tube][] = $job->data;
        }
    }
    ksort($bodies);
    return $bodies;
}

/** Runs $task in a fork while the test goes on, as to send a signal into a wait. It needs pcntl and posix. */
function meanwhile(callable $task): int
{
    if ($child = pcntl_fork()) {
        return $child;
    }
    try {
        $task();
    } catch (\Throwable $thrown) {
        echo $thrown, "\n";
    }
    posix_kill(getmypid(), SIGKILL);
}

/** Sends this process SIGUSR1, handled by $handler, once the proxy has passed on such a command. */
function signalAtCommand(Proxy $proxy, string $prefix, callable $handler): void
{
    $proxy->forget();
    pcntl_signal(SIGUSR1, $handler);
    meanwhile(function () use ($proxy, $prefix) {
        $proxy->waitForCommand($prefix);
        posix_kill(posix_getppid(), SIGUSR1);
    });
}

/** Sends this process SIGUSR1, handled by $handler, once the proxy has begun a stall. */
function signalAtStall(Proxy $proxy, callable $handler): void
{
    pcntl_signal(SIGUSR1, $handler);
    meanwhile(function () use ($proxy) {
        waitUntil(fn () => !$proxy->isArmed(), 'the stall');
        posix_kill(posix_getppid(), SIGUSR1);
    });
}
