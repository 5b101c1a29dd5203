<?php

/**
 * Pheanstalk 4. ResponseInterface also gets a RESPONSE_ constant for each reply, and Connection gets CRLF.
 * The C code reads properties by their position, and checks arguments against the types given here.
 *
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Pheanstalk {
    class Connection
    {
        /** @var int */
        public const CRLF_LENGTH = 2;

        /** @var int */
        public const DEFAULT_CONNECT_TIMEOUT = 2;

        private ?Contract\SocketInterface $socket = null;
        private Contract\SocketFactoryInterface $factory;

        public function __construct(Contract\SocketFactoryInterface $factory) {}

        /** @return void */
        public function disconnect() {}

        public function dispatchCommand(Contract\CommandInterface $command): Response\ArrayResponse {}
    }

    class Exception extends \Exception
    {
    }

    class Job implements Contract\JobIdInterface
    {
        /** @var string */
        public const STATUS_READY = 'ready';

        /** @var string */
        public const STATUS_RESERVED = 'reserved';

        /** @var string */
        public const STATUS_DELAYED = 'delayed';

        /** @var string */
        public const STATUS_BURIED = 'buried';

        private int $id;
        private string $data;

        public function __construct(int $id, string $data) {}

        public function getId(): int {}

        public function getData(): string {}
    }

    class JobId implements Contract\JobIdInterface
    {
        private int $id;

        public function __construct(int $id) {}

        public function getId(): int {}
    }

    class Pheanstalk implements Contract\PheanstalkInterface
    {
        private Connection $connection;

        public function __construct(Connection $connection) {}

        /** @return Pheanstalk */
        public static function create(string $host, int $port = 11300, int $connectTimeout = 10) {}

        /** @return Pheanstalk */
        public static function createWithFactory(Contract\SocketFactoryInterface $factory) {}

        public function bury(Contract\JobIdInterface $job, int $priority = 1024): void {}

        public function delete(Contract\JobIdInterface $job): void {}

        public function ignore(string $tube): Contract\PheanstalkInterface {}

        public function kick(int $max): int {}

        public function kickJob(Contract\JobIdInterface $job): void {}

        public function listTubes(): array {}

        public function listTubesWatched(bool $askServer = false): array {}

        public function listTubeUsed(bool $askServer = false): string {}

        public function pauseTube(string $tube, int $delay): void {}

        public function resumeTube(string $tube): void {}

        public function peek(Contract\JobIdInterface $job): Job {}

        public function peekReady(): ?Job {}

        public function peekDelayed(): ?Job {}

        public function peekBuried(): ?Job {}

        public function put(string $data, int $priority = 1024, int $delay = 0, int $ttr = 60): Job {}

        public function release(Contract\JobIdInterface $job, int $priority = 1024, int $delay = 0): void {}

        public function reserve(): Job {}

        public function reserveWithTimeout(int $timeout): ?Job {}

        public function statsJob(Contract\JobIdInterface $job): Contract\ResponseInterface {}

        public function statsTube(string $tube): Contract\ResponseInterface {}

        public function stats(): Contract\ResponseInterface {}

        public function touch(Contract\JobIdInterface $job): void {}

        public function useTube(string $tube): Contract\PheanstalkInterface {}

        public function watch(string $tube): Contract\PheanstalkInterface {}

        public function watchOnly(string $tube): Contract\PheanstalkInterface {}

        /** @return mixed */
        public function withUsedTube(string $tube, \Closure $closure) {}

        /** @return mixed */
        public function withWatchedTube(string $tube, \Closure $closure) {}
    }

    class SocketFactory implements Contract\SocketFactoryInterface
    {
        /** @var int */
        public const AUTODETECT = 0;

        /** @var int */
        public const STREAM = 1;

        /** @var int */
        public const SOCKET = 2;

        /** @var int */
        public const FSOCKOPEN = 3;

        private string $host;
        private int $port;
        private int $implementation;
        private int $timeout;

        /** @param int $implementation */
        public function __construct(string $host, int $port, int $timeout = 10, $implementation = 0) {}

        public function getImplementation(): int {}

        /** @return void */
        public function setImplementation(int $implementation) {}

        public function create(): Contract\SocketInterface {}
    }
}

namespace Pheanstalk\Contract {
    interface JobIdInterface
    {
        public function getId(): int;
    }

    interface PheanstalkInterface
    {
        /** @var int */
        public const DEFAULT_PORT = 11300;

        /** @var int */
        public const DEFAULT_DELAY = 0;

        /** @var int */
        public const DEFAULT_PRIORITY = 1024;

        /** @var int */
        public const DEFAULT_TTR = 60;

        /** @var string */
        public const DEFAULT_TUBE = 'default';

        public function bury(JobIdInterface $job, int $priority = 1024): void;

        public function delete(JobIdInterface $job): void;

        public function ignore(string $tube): PheanstalkInterface;

        public function kick(int $max): int;

        public function kickJob(JobIdInterface $job): void;

        public function listTubes(): array;

        public function listTubesWatched(bool $askServer = false): array;

        public function listTubeUsed(bool $askServer = false): string;

        public function pauseTube(string $tube, int $delay): void;

        public function resumeTube(string $tube): void;

        public function peek(JobIdInterface $job): \Pheanstalk\Job;

        public function peekReady(): ?\Pheanstalk\Job;

        public function peekDelayed(): ?\Pheanstalk\Job;

        public function peekBuried(): ?\Pheanstalk\Job;

        public function put(string $data, int $priority = 1024, int $delay = 0, int $ttr = 60): \Pheanstalk\Job;

        public function release(JobIdInterface $job, int $priority = 1024, int $delay = 0): void;

        public function reserve(): ?\Pheanstalk\Job;

        public function reserveWithTimeout(int $timeout): ?\Pheanstalk\Job;

        public function statsJob(JobIdInterface $job): ResponseInterface;

        public function statsTube(string $tube): ResponseInterface;

        public function stats(): ResponseInterface;

        public function touch(JobIdInterface $job): void;

        public function useTube(string $tube): PheanstalkInterface;

        public function watch(string $tube): PheanstalkInterface;

        public function watchOnly(string $tube): PheanstalkInterface;
    }

    interface ResponseInterface extends \ArrayAccess, \Traversable
    {
        public function getResponseName(): string;
    }

    interface SocketFactoryInterface
    {
        public function create(): SocketInterface;
    }

    interface SocketInterface
    {
        public function write(string $data): void;

        public function read(int $length): string;

        public function getLine(): string;

        public function disconnect(): void;
    }
}

namespace Pheanstalk\Exception {
    class ClientBadFormatException extends ClientException
    {
    }

    class ClientException extends \Pheanstalk\Exception
    {
    }

    class CommandException extends ClientException
    {
    }

    class ConnectionException extends ClientException
    {
        /**
         * @param int $errno
         * @param string $errstr
         */
        public function __construct($errno, $errstr) {}
    }

    class DeadlineSoonException extends ClientException
    {
    }

    class JobNotFoundException extends ServerException
    {
    }

    class JobTooBigException extends ClientException
    {
    }

    class ServerBadFormatException extends ServerException
    {
    }

    class ServerDrainingException extends ServerException
    {
    }

    class ServerException extends \Pheanstalk\Exception
    {
    }

    class ServerInternalErrorException extends ServerException
    {
    }

    class ServerOutOfMemoryException extends ServerException
    {
    }

    class ServerUnknownCommandException extends ServerException
    {
    }

    class SocketException extends ClientException
    {
    }
}

namespace Pheanstalk\Response {
    class ArrayResponse extends \ArrayObject implements \Pheanstalk\Contract\ResponseInterface
    {
        private string $name;

        public function __construct(string $name, array $data) {}

        public function getResponseName(): string {}

        /**
         * @param string $property
         * @return mixed
         */
        public function __get($property) {}

        /**
         * @param string $property
         * @return bool
         */
        public function __isset($property) {}
    }
}
