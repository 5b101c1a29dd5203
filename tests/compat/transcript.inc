<?php

// Usage: transcript.inc SOURCES ROUTE SEED CALLS
// Makes random calls on a server of its own, and prints what each returns or throws. It runs on the extension, or
// with the profile off on the package in SOURCES. BEANPOLE_MAJOR says which major that is.

declare(strict_types=1);

namespace Beanpole\Tests;

use Pheanstalk\Command;
use Pheanstalk\Connection;
use Pheanstalk\Contract\CommandInterface;
use Pheanstalk\Contract\SocketFactoryInterface;
use Pheanstalk\Contract\SocketInterface;
use Pheanstalk\Pheanstalk;
use Pheanstalk\Response\ArrayResponse;
use Pheanstalk\Socket\NativeSocket;
use Pheanstalk\SocketFactory;

require __DIR__ . '/../pheanstalk/profiles.inc';

const MAX_JOB_SIZE = 300;

function pick(mixed ...$choices): mixed
{
    return $choices[mt_rand(0, count($choices) - 1)];
}

/** Notes what an overridden dispatchCommand() is given, unless we would have refused it before. */
function record(object $command): object
{
    if (!preg_match('/ (a b|-a|t{201})$/', $command->getCommandLine())) {
        $GLOBALS['dispatched'][] = $command::class . ' ' . str_replace('0.5', '0', $command->getCommandLine());
    }
    return $command;
}

function makeConnection3(string $route, int $port): Connection
{
    return match ($route) {
        'native' => new Connection('127.0.0.1', $port),
        'socket' => (new Connection('', 0))->setSocket(new NativeSocket('127.0.0.1', $port, 5, false)),
        'subclass' => new class ('127.0.0.1', $port) extends Connection {
            public function dispatchCommand($command)
            {
                return parent::dispatchCommand(record($command));
            }
        },
    };
}

function makeConnection(string $route, int $port): Connection
{
    $factory = new SocketFactory('127.0.0.1', $port);
    return match ($route) {
        'native' => new Connection($factory),
        'socket' => new Connection(new class ($factory) implements SocketFactoryInterface {
            public function __construct(private SocketFactory $factory)
            {
            }

            public function create(): SocketInterface
            {
                return $this->factory->create();
            }
        }),
        'subclass' => new class ($factory) extends Connection {
            public function dispatchCommand(CommandInterface $command): ArrayResponse
            {
                return parent::dispatchCommand(record($command));
            }
        },
    };
}

/** Keeps the key and the type of a figure that depends on the clock, the process, or commands that we save. */
function steady(object $stats): array
{
    $changes = '/^(age|time-?left|pause-?time-?left|pid|uptime|rusage.*|cmd.*|.*connections)$/i';
    $plain = plain($stats);
    $figures = &$plain[array_key_first($plain)];
    foreach ($figures as $key => $value) {
        if (preg_match($changes, $key) || ($key === 'id' && isset($figures['uptime']))) {
            $figures[$key] = get_debug_type($value);
        }
    }
    return $plain;
}

/** The protocol gives watched tubes no order. */
function sorted(iterable $tubes): array
{
    $plain = plain([...$tubes]);
    usort($plain, fn ($a, $b) => strcmp(json_encode($a), json_encode($b)));
    return $plain;
}

function dispatch(Connection $connection, object $command): mixed
{
    $response = $connection->dispatchCommand($command);
    return major() < 5 ? [$response->getResponseName(), $response] : [$response, $command->interpret($response)];
}

/** Every call that the major has, on one random choice of arguments. */
function calls(Pheanstalk $client, Connection $connection, int $lastId): array
{
    $name = pick('default', 'mail', 'mail', 'a-b', '7', 'true', '(x);$', str_repeat('t', 200));
    $anyName = pick($name, $name, $name, $name, 'a b', '-a', str_repeat('t', 201));
    $id = mt_rand(max(1, $lastId - 5), $lastId + 1);
    $job = jobId($id);
    $body = pick('', 'text', "\r\nDELETED\r\n", "\0\xff", str_repeat('b', MAX_JOB_SIZE + mt_rand(0, 1)));
    $priority = pick(0, 1, 1024, 4294967295);
    $delay = pick(0, 0, 0, 1000);
    if (major() === 3) {
        [$body, $priority, $delay] = [pick($body, 12), pick($priority, '9', 2.5), pick($delay, '0', 0.4, null)];
    }
    $calls = [
        'put' => fn () => $client->put($body, $priority, $delay, 1000),
        'put with defaults' => fn () => $client->put($body),
        'put by name' => fn () => $client->put(delay: $delay, data: $body),
        'useTube' => fn () => $client->useTube(tube($anyName)),
        'watch' => fn () => $client->watch(tube($anyName)),
        'ignore' => fn () => $client->ignore(tube($anyName)),
        'reserve' => fn () => major() === 3 ? $client->reserve(0) : $client->reserveWithTimeout(0),
        'delete' => fn () => $client->delete($job),
        'release' => fn () => $client->release($job, $priority, $delay),
        'bury' => fn () => $client->bury($job, $priority),
        'touch' => fn () => $client->touch($job),
        'kick' => fn () => $client->kick(pick(0, 1, 3, PHP_INT_MAX >> 33)),
        'kickJob' => fn () => $client->kickJob($job),
        'peek' => fn () => $client->peek(major() === 3 ? pick($id, "$id", 'ready', 'junk') : $job),
        'peekReady' => fn () => $client->peekReady(),
        'peekDelayed' => fn () => $client->peekDelayed(),
        'peekBuried' => fn () => $client->peekBuried(),
        'pauseTube' => fn () => $client->pauseTube(tube(pick('7', 'none')), 1000),
        'resumeTube' => fn () => $client->resumeTube(tube('none')),
        'listTubes' => fn () => sorted($client->listTubes()),
        'listTubeUsed' => fn () => $client->listTubeUsed(pick(false, true)),
        'listTubesWatched' => fn () => sorted($client->listTubesWatched(pick(false, true))),
        'stats' => fn () => steady($client->stats()),
        'statsJob' => fn () => steady($client->statsJob($job)),
        'statsTube' => fn () => steady($client->statsTube(tube($anyName))),
        'dispatchCommand' => fn () => dispatch($connection, pick(
            new Command\PutCommand((string) $body, 5, 0, 1000),
            new Command\DeleteCommand($job),
            new Command\BuryCommand($job, 3),
            new Command\KickCommand(1),
            new Command\ListTubeUsedCommand(),
            major() === 3 ? new Command\ReserveCommand(0) : new Command\ReserveWithTimeoutCommand(0),
            major() === 3 ? new Command\PeekCommand($id) : new Command\PeekJobCommand($job),
        )),
    ];
    return $calls + match (major()) {
        3 => [
            'watchOnly' => fn () => $client->watchOnly($anyName),
            'putInTube' => fn () => $client->putInTube($anyName, $body, $priority),
            'reserveFromTube' => fn () => $client->reserveFromTube($name, pick(0, '0', 0.5)),
            'peekReady in' => fn () => $client->peekReady($anyName),
            'statsJob by id' => fn () => steady($client->statsJob(pick($id, "$id"))),
        ],
        4 => [
            'watchOnly' => fn () => $client->watchOnly($anyName),
            'withUsedTube' => fn () => $client->withUsedTube($anyName, fn ($client) => $client->put($body)),
            'withWatchedTube' => fn () => $client->withWatchedTube($name, fn ($client) => $client->peek($job)),
        ],
        default => ['reserveJob' => fn () => $client->reserveJob($job)],
    };
}

[, $sources, $route, $seed, $count] = $argv;
error_reporting(E_ALL & ~E_DEPRECATED); // Pheanstalk 3 is older than some of PHP's deprecations
autoloadPheanstalk($sources);
$server = new Server(['-z', MAX_JOB_SIZE]);
$observer = new \Beanpole\Client($server->address);
$connection = major() === 3 ? makeConnection3($route, $server->port) : makeConnection($route, $server->port);
$client = major() === 3 ? (new Pheanstalk(''))->setConnection($connection) : new Pheanstalk($connection);

mt_srand((int) $seed);
for ($step = 1; $step <= $count; $step++) {
    $dispatched = [];
    $calls = calls($client, $connection, $observer->stats()['total-jobs']);
    $name = pick('put', 'reserve', 'reserve', ...array_keys($calls));
    // A bad name is refused before it is sent, in words of our own.
    $outcome = preg_replace('/^(ServerBadFormat|InvalidArgument)Exception\K.*/s', '', outcome($calls[$name]));
    echo "$step $name: $outcome ", implode(', ', sorted($dispatched)), "\n";
}
echo "done\n";
