<?php

declare(strict_types=1);

namespace Beanpole\Tests;

use Pheanstalk\Pheanstalk;
use Pheanstalk\Values\TubeName;

require_once __DIR__ . '/../support/bootstrap.inc';

/** One profile of each family of Pheanstalk's majors. */
const FAMILIES = [3, 4, 8];
const MAJORS = [3, 4, 5, 7, 8];

/** Where Debian has Pheanstalk 4. */
const DEBIAN_PHEANSTALK = '/usr/share/php/Pheanstalk';

/**
 * Runs the test again under each profile, as a profile cannot change within a process. There this returns.
 * The first process prints the outputs, those of neighbours that agree only once, and exits.
 */
function inProfiles(array $profiles): void
{
    if (getenv('BEANPOLE_MAJOR')) {
        return;
    }
    $runs = $groups = [];
    foreach ($profiles as $profile) {
        $command = [...Process::phpCommand(['beanpole.pheanstalk' => $profile]), get_included_files()[0]];
        $runs[$profile] = new Process($command, ['BEANPOLE_MAJOR' => $profile]);
    }
    foreach ($runs as $profile => $run) {
        $status = $run->wait(100);
        $output = $run->output() . ($status === 0 ? '' : "exit status $status\n");
        if (!$groups || end($groups)['output'] !== $output) {
            $groups[] = ['output' => $output];
        }
        $groups[array_key_last($groups)]['profiles'][] = $profile;
    }
    foreach ($groups as $group) {
        echo '== ', implode(' ', $group['profiles']), "\n", $group['output'];
    }
    exit;
}

function major(): int
{
    return (int) (getenv('BEANPOLE_MAJOR') ?: ini_get('beanpole.pheanstalk'));
}

/** Autoloads what is not defined yet from a copy of the package, as Composer would. */
function autoloadPheanstalk(string $sources): void
{
    spl_autoload_register(function (string $class) use ($sources) {
        $file = $sources . strtr(substr($class, strlen('Pheanstalk')), '\\', '/') . '.php';
        if (str_starts_with($class, 'Pheanstalk\\') && is_file($file)) {
            require $file;
        }
    });
}

/** The settings that load an extension, unless this PHP has it built in. */
function loading(string $extension, string $setting = 'extension'): array
{
    $file = ini_get('extension_dir') . "/$extension.so";
    return is_file($file) ? [$setting => $file] : [];
}

// The few calls that each family spells in its own way.

function connect(int $port, string $host = '127.0.0.1'): Pheanstalk
{
    return major() === 3 ? new Pheanstalk($host, $port) : Pheanstalk::create($host, $port);
}

function tube(string $name): string|TubeName
{
    return major() < 5 ? $name : new TubeName($name);
}

function jobId(int $id): object
{
    return match (major()) {
        3 => new \Pheanstalk\Job($id, ''),
        4 => new \Pheanstalk\JobId($id),
        default => new \Pheanstalk\Values\JobId($id),
    };
}

function reserve(Pheanstalk $client, int $timeout = 0): ?object
{
    return (major() === 3 ? $client->reserve($timeout) : $client->reserveWithTimeout($timeout)) ?: null;
}

function watchOnly(Pheanstalk $client, string $name): void
{
    $client->watch(tube($name));
    $client->ignore(tube('default'));
}

/** A result as plain data, with the class of each object. */
function plain(mixed $value): mixed
{
    if (!is_object($value)) {
        return is_array($value) ? array_map(plain(...), $value) : $value;
    }
    $class = basename(strtr($value::class, '\\', '/'));
    return match (true) {
        $value instanceof Pheanstalk => 'the client',
        $value instanceof \UnitEnum => "$class::$value->name",
        $value instanceof \Traversable => [$class => plain(iterator_to_array($value))],
        method_exists($value, 'getData') => [$class => [$value->getId(), $value->getData()]],
        method_exists($value, 'getId') => [$class => $value->getId()],
        default => [$class => plain(get_object_vars($value))],
    };
}

/** What a call returns or throws, as one line. */
function outcome(callable $call): string
{
    try {
        $flags = JSON_UNESCAPED_SLASHES | JSON_INVALID_UTF8_SUBSTITUTE | JSON_PRESERVE_ZERO_FRACTION;
        return json_encode(plain($call()), $flags);
    } catch (\Throwable $thrown) {
        $message = preg_replace('/(, called)? in \/.* on line \d+/', '', $thrown->getMessage());
        return rtrim(str_replace('Pheanstalk\Exception\\', '', $thrown::class) . ': ' . $message, ': ');
    }
}

function attempt(string $label, callable $call): void
{
    echo "$label: " . maskPorts(outcome($call)) . "\n";
}
