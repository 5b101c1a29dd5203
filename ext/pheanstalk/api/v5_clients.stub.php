<?php

/**
 * The clients of Pheanstalk 5 to 8. From 7 on, the three roles' interfaces extend PheanstalkClientInterface.
 * The C code reads properties by their position, and checks arguments against the types given here.
 *
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Pheanstalk {
    final class Connection
    {
        private ?Contract\SocketInterface $socket = null;
        private readonly Contract\SocketFactoryInterface $factory;

        public function __construct(Contract\SocketFactoryInterface $factory) {}

        public function connect(): void {}

        public function disconnect(): void {}

        #if BP_MAJOR >= 8
        public function dispatchCommand(
            Contract\CommandInterface $command,
            ?Values\Timeout $timeout = null,
        ): Values\RawResponse {}
        #else
        public function dispatchCommand(Contract\CommandInterface $command): Values\RawResponse {}
        #endif
    }

    final class Pheanstalk implements
        Contract\PheanstalkManagerInterface,
        Contract\PheanstalkPublisherInterface,
        Contract\PheanstalkSubscriberInterface
    {
        private readonly Connection $connection;

        public function __construct(Connection $connection) {}

        public static function create(
            string $host,
            int $port = 11300,
            ?Values\Timeout $connectTimeout = null,
            ?Values\Timeout $receiveTimeout = null,
        ): static {}

        public static function createWithFactory(Contract\SocketFactoryInterface $factory): static {}

        public function kick(int $max): int {}

        public function kickJob(Contract\JobIdInterface $job): void {}

        public function listTubes(): Values\TubeList {}

        public function pauseTube(Values\TubeName $tube, int $delay): void {}

        public function resumeTube(Values\TubeName $tube): void {}

        public function peek(Contract\JobIdInterface $job): Values\Job {}

        public function peekReady(): ?Values\Job {}

        public function peekDelayed(): ?Values\Job {}

        public function peekBuried(): ?Values\Job {}

        public function statsJob(Contract\JobIdInterface $job): Values\JobStats {}

        public function statsTube(Values\TubeName $tube): Values\TubeStats {}

        public function stats(): Values\ServerStats {}

        public function disconnect(): void {}

        public function bury(Contract\JobIdInterface $job, int $priority = 1024): void {}

        public function listTubeUsed(): Values\TubeName {}

        public function put(
            string $data,
            int $priority = 1024,
            int $delay = 0,
            int $timeToRelease = 60,
        ): Contract\JobIdInterface {}

        public function useTube(Values\TubeName $tube): void {}

        public function delete(Contract\JobIdInterface $job): void {}

        public function ignore(Values\TubeName $tube): int {}

        public function listTubesWatched(): Values\TubeList {}

        public function release(Contract\JobIdInterface $job, int $priority = 1024, int $delay = 0): void {}

        public function reserve(): Values\Job {}

        public function reserveJob(Contract\JobIdInterface $job): Values\Job {}

        public function reserveWithTimeout(int $timeout): ?Values\Job {}

        public function touch(Contract\JobIdInterface $job): void {}

        public function watch(Values\TubeName $tube): int {}
    }

    final class PheanstalkManager implements Contract\PheanstalkManagerInterface
    {
        private readonly Connection $connection;

        /** @implementation-alias Pheanstalk\Pheanstalk::kick */
        public function kick(int $max): int {}

        /** @implementation-alias Pheanstalk\Pheanstalk::kickJob */
        public function kickJob(Contract\JobIdInterface $job): void {}

        /** @implementation-alias Pheanstalk\Pheanstalk::listTubes */
        public function listTubes(): Values\TubeList {}

        /** @implementation-alias Pheanstalk\Pheanstalk::pauseTube */
        public function pauseTube(Values\TubeName $tube, int $delay): void {}

        /** @implementation-alias Pheanstalk\Pheanstalk::resumeTube */
        public function resumeTube(Values\TubeName $tube): void {}

        /** @implementation-alias Pheanstalk\Pheanstalk::peek */
        public function peek(Contract\JobIdInterface $job): Values\Job {}

        /** @implementation-alias Pheanstalk\Pheanstalk::peekReady */
        public function peekReady(): ?Values\Job {}

        /** @implementation-alias Pheanstalk\Pheanstalk::peekDelayed */
        public function peekDelayed(): ?Values\Job {}

        /** @implementation-alias Pheanstalk\Pheanstalk::peekBuried */
        public function peekBuried(): ?Values\Job {}

        /** @implementation-alias Pheanstalk\Pheanstalk::statsJob */
        public function statsJob(Contract\JobIdInterface $job): Values\JobStats {}

        /** @implementation-alias Pheanstalk\Pheanstalk::statsTube */
        public function statsTube(Values\TubeName $tube): Values\TubeStats {}

        /** @implementation-alias Pheanstalk\Pheanstalk::stats */
        public function stats(): Values\ServerStats {}

        /** @implementation-alias Pheanstalk\Pheanstalk::disconnect */
        public function disconnect(): void {}

        /** @implementation-alias Pheanstalk\Pheanstalk::__construct */
        public function __construct(Connection $connection) {}

        /** @implementation-alias Pheanstalk\Pheanstalk::create */
        public static function create(
            string $host,
            int $port = 11300,
            ?Values\Timeout $connectTimeout = null,
            ?Values\Timeout $receiveTimeout = null,
        ): PheanstalkManager {}

        /** @implementation-alias Pheanstalk\Pheanstalk::createWithFactory */
        public static function createWithFactory(Contract\SocketFactoryInterface $factory): PheanstalkManager {}
    }

    final class PheanstalkPublisher implements Contract\PheanstalkPublisherInterface
    {
        private readonly Connection $connection;

        /** @implementation-alias Pheanstalk\Pheanstalk::listTubeUsed */
        public function listTubeUsed(): Values\TubeName {}

        /** @implementation-alias Pheanstalk\Pheanstalk::useTube */
        public function useTube(Values\TubeName $tube): void {}

        /** @implementation-alias Pheanstalk\Pheanstalk::put */
        public function put(
            string $data,
            int $priority = 1024,
            int $delay = 0,
            int $timeToRelease = 60,
        ): Contract\JobIdInterface {}

        #if BP_MAJOR >= 7
        /** @implementation-alias Pheanstalk\Pheanstalk::disconnect */
        public function disconnect(): void {}
        #endif

        /** @implementation-alias Pheanstalk\Pheanstalk::__construct */
        public function __construct(Connection $connection) {}

        /** @implementation-alias Pheanstalk\Pheanstalk::create */
        public static function create(
            string $host,
            int $port = 11300,
            ?Values\Timeout $connectTimeout = null,
            ?Values\Timeout $receiveTimeout = null,
        ): PheanstalkPublisher {}

        /** @implementation-alias Pheanstalk\Pheanstalk::createWithFactory */
        public static function createWithFactory(Contract\SocketFactoryInterface $factory): PheanstalkPublisher {}
    }

    final class PheanstalkSubscriber implements Contract\PheanstalkSubscriberInterface
    {
        private readonly Connection $connection;

        /** @implementation-alias Pheanstalk\Pheanstalk::delete */
        public function delete(Contract\JobIdInterface $job): void {}

        /** @implementation-alias Pheanstalk\Pheanstalk::ignore */
        public function ignore(Values\TubeName $tube): int {}

        /** @implementation-alias Pheanstalk\Pheanstalk::listTubesWatched */
        public function listTubesWatched(): Values\TubeList {}

        /** @implementation-alias Pheanstalk\Pheanstalk::release */
        public function release(Contract\JobIdInterface $job, int $priority = 1024, int $delay = 0): void {}

        /** @implementation-alias Pheanstalk\Pheanstalk::reserve */
        public function reserve(): Values\Job {}

        /** @implementation-alias Pheanstalk\Pheanstalk::reserveWithTimeout */
        public function reserveWithTimeout(int $timeout): ?Values\Job {}

        /** @implementation-alias Pheanstalk\Pheanstalk::touch */
        public function touch(Contract\JobIdInterface $job): void {}

        /** @implementation-alias Pheanstalk\Pheanstalk::watch */
        public function watch(Values\TubeName $tube): int {}

        /** @implementation-alias Pheanstalk\Pheanstalk::bury */
        public function bury(Contract\JobIdInterface $job, int $priority = 1024): void {}

        /** @implementation-alias Pheanstalk\Pheanstalk::reserveJob */
        public function reserveJob(Contract\JobIdInterface $job): Values\Job {}

        #if BP_MAJOR >= 7
        /** @implementation-alias Pheanstalk\Pheanstalk::disconnect */
        public function disconnect(): void {}
        #endif

        /** @implementation-alias Pheanstalk\Pheanstalk::__construct */
        public function __construct(Connection $connection) {}

        /** @implementation-alias Pheanstalk\Pheanstalk::create */
        public static function create(
            string $host,
            int $port = 11300,
            ?Values\Timeout $connectTimeout = null,
            ?Values\Timeout $receiveTimeout = null,
        ): PheanstalkSubscriber {}

        /** @implementation-alias Pheanstalk\Pheanstalk::createWithFactory */
        public static function createWithFactory(Contract\SocketFactoryInterface $factory): PheanstalkSubscriber {}
    }

    final class SocketFactory implements Contract\SocketFactoryInterface
    {
        private readonly string $host;
        private readonly int $port;
        public readonly Values\SocketImplementation $implementation;
        private readonly Values\Timeout $connectTimeout;
        private readonly Values\Timeout $receiveTimeout;
        private readonly Values\Timeout $sendTimeout;

        public function __construct(
            string $host,
            int $port = 11300,
            ?Values\SocketImplementation $implementation = null,
            ?Values\Timeout $connectTimeout = null,
            ?Values\Timeout $receiveTimeout = null,
            ?Values\Timeout $sendTimeout = null,
        ) {}

        public function create(): Contract\SocketInterface {}
    }
}

namespace Pheanstalk\Contract {
    interface JobIdInterface
    {
        public function getId(): string;
    }

    interface PheanstalkClientInterface
    {
        public function disconnect(): void;
    }

    interface PheanstalkManagerInterface
    {
        public function kick(int $max): int;

        public function kickJob(JobIdInterface $job): void;

        public function listTubes(): \Pheanstalk\Values\TubeList;

        public function pauseTube(\Pheanstalk\Values\TubeName $tube, int $delay): void;

        public function resumeTube(\Pheanstalk\Values\TubeName $tube): void;

        public function peek(JobIdInterface $job): \Pheanstalk\Values\Job;

        public function peekReady(): ?\Pheanstalk\Values\Job;

        public function peekDelayed(): ?\Pheanstalk\Values\Job;

        public function peekBuried(): ?\Pheanstalk\Values\Job;

        public function statsJob(JobIdInterface $job): \Pheanstalk\Values\JobStats;

        public function statsTube(\Pheanstalk\Values\TubeName $tube): \Pheanstalk\Values\TubeStats;

        public function stats(): \Pheanstalk\Values\ServerStats;
    }

    interface PheanstalkPublisherInterface
    {
        /** @var int */
        public const DEFAULT_DELAY = 0;

        /** @var int */
        public const DEFAULT_PRIORITY = 1024;

        /** @var int */
        public const DEFAULT_TTR = 60;

        public function listTubeUsed(): \Pheanstalk\Values\TubeName;

        public function put(
            string $data,
            int $priority = 1024,
            int $delay = 0,
            int $timeToRelease = 60,
        ): JobIdInterface;

        public function useTube(\Pheanstalk\Values\TubeName $tube): void;
    }

    interface PheanstalkSubscriberInterface
    {
        public function delete(JobIdInterface $job): void;

        public function ignore(\Pheanstalk\Values\TubeName $tube): int;

        public function listTubesWatched(): \Pheanstalk\Values\TubeList;

        public function release(JobIdInterface $job, int $priority = 1024, int $delay = 0): void;

        public function reserve(): \Pheanstalk\Values\Job;

        public function bury(JobIdInterface $job, int $priority = 1024): void;

        public function reserveJob(JobIdInterface $job): \Pheanstalk\Values\Job;

        public function reserveWithTimeout(int $timeout): ?\Pheanstalk\Values\Job;

        public function touch(JobIdInterface $job): void;

        public function watch(\Pheanstalk\Values\TubeName $tube): int;
    }

    interface SocketFactoryInterface
    {
        /** @var int */
        public const DEFAULT_PORT = 11300;

        public function create(): SocketInterface;
    }

    interface SocketInterface
    {
        public function write(string $data): void;

        public function read(int $length): string;

        #if BP_MAJOR >= 8
        public function getLine(?\Pheanstalk\Values\Timeout $readTimeout = null): string;
        #else
        public function getLine(): string;
        #endif

        public function disconnect(): void;
    }
}
