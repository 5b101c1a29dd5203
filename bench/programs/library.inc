<?php

// The calls that the libraries spell differently. BENCH_API is "native" or a major of Pheanstalk.

declare(strict_types=1);

namespace Beanpole\Bench;

use Beanpole\Client;
use Pheanstalk\Pheanstalk;

if ($sources = getenv('BENCH_SOURCES')) {
    spl_autoload_register(static function (string $class) use ($sources): void {
        if (str_starts_with($class, 'Pheanstalk\\')) {
            require $sources . strtr(substr($class, strlen('Pheanstalk')), '\\', '/') . '.php';
        }
    });
}

function connect(int $port): Client|Pheanstalk
{
    return match (getenv('BENCH_API')) {
        'native' => new Client("127.0.0.1:$port"),
        '3' => new Pheanstalk('127.0.0.1', $port),
        default => Pheanstalk::create('127.0.0.1', $port),
    };
}

/** @return \Closure(int): (object|false|null) */
function reserveOf(Client|Pheanstalk $client): \Closure
{
    return method_exists($client, 'reserveWithTimeout') ? $client->reserveWithTimeout(...) : $client->reserve(...);
}
