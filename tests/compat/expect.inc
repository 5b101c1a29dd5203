<?php

declare(strict_types=1);

namespace Beanpole\Tests;

require_once __DIR__ . '/../pheanstalk/profiles.inc';

function expect(string $what, mixed $actual, mixed $expected): void
{
    if ($actual !== $expected) {
        echo "$what: expected ", json_encode($expected), ', got ', json_encode($actual), "\n";
        exit(1);
    }
}

/** Loads a framework, and fails unless the extension is what it will talk to. */
function load(array $autoloaders): void
{
    foreach ($autoloaders as $autoloader) {
        require_once $autoloader;
    }
    expect('the client is native', (new \ReflectionClass(\Pheanstalk\Pheanstalk::class))->isInternal(), true);
}
