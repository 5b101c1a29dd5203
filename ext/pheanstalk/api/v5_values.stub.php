<?php

/**
 * The values of Pheanstalk 5 to 8.
 * The C code reads properties by their position, and checks arguments against the types given here.
 *
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Pheanstalk\Values {
    final class Job implements \Pheanstalk\Contract\JobIdInterface
    {
        private readonly JobId $id;
        private readonly string $data;

        public function __construct(\Pheanstalk\Contract\JobIdInterface $id, string $data) {}

        public function getId(): string {}

        public function getData(): string {}
    }

    final class JobId implements \Pheanstalk\Contract\JobIdInterface
    {
        private readonly string $id;

        public function __construct(\Pheanstalk\Contract\JobIdInterface|int|string $id) {}

        public function getId(): string {}
    }

    enum JobState: string
    {
        case DELAYED = 'delayed';
        case READY = 'ready';
        case BURIED = 'buried';
        case RESERVED = 'reserved';
    }

    final class JobStats
    {
        public readonly JobId $id;
        public readonly TubeName $tube;
        public readonly JobState $state;
        public readonly int $priority;
        public readonly int $age;
        public readonly int $delay;
        public readonly int $timeToRelease;
        public readonly int $timeLeft;
        public readonly int $file;
        public readonly int $reserves;
        public readonly int $timeouts;
        public readonly int $releases;
        public readonly int $buries;
        public readonly int $kicks;

        public function __construct(
            JobId $id,
            TubeName $tube,
            JobState $state,
            int $priority,
            int $age,
            int $delay,
            int $timeToRelease,
            int $timeLeft,
            int $file,
            int $reserves,
            int $timeouts,
            int $releases,
            int $buries,
            int $kicks,
        ) {}

        public static function fromBeanstalkArray(array $data): JobStats {}
    }

    enum ResponseType: string
    {
        case OutOfMemory = 'OUT_OF_MEMORY';
        case InternalError = 'INTERNAL_ERROR';
        case Draining = 'DRAINING';
        case BadFormat = 'BAD_FORMAT';
        case UnknownCommand = 'UNKNOWN_COMMAND';
        case Inserted = 'INSERTED';
        case Buried = 'BURIED';
        case ExpectedCrlf = 'EXPECTED_CRLF';
        case JobTooBig = 'JOB_TOO_BIG';
        case Using = 'USING';
        case DeadlineSoon = 'DEADLINE_SOON';
        case Reserved = 'RESERVED';
        case Deleted = 'DELETED';
        case NotFound = 'NOT_FOUND';
        case Released = 'RELEASED';
        case Watching = 'WATCHING';
        case NotIgnored = 'NOT_IGNORED';
        case Found = 'FOUND';
        case Kicked = 'KICKED';
        case Ok = 'OK';
        case TimedOut = 'TIMED_OUT';
        case Touched = 'TOUCHED';
        case Paused = 'PAUSED';

        public function hasData(): bool {}
    }

    final class ServerStats
    {
        public readonly int $currentJobsUrgent;
        public readonly int $currentJobsReady;
        public readonly int $currentJobsReserved;
        public readonly int $currentJobsDelayed;
        public readonly int $currentJobsBuried;
        public readonly int $cmdPut;
        public readonly int $cmdPeek;
        public readonly int $cmdPeekReady;
        public readonly int $cmdPeekDelayed;
        public readonly int $cmdReserveWithTimeout;
        public readonly int $cmdPeekBuried;
        public readonly int $cmdReserve;
        public readonly int $cmdUse;
        public readonly int $cmdWatch;
        public readonly int $cmdIgnore;
        public readonly int $cmdDelete;
        public readonly int $cmdRelease;
        public readonly int $cmdBury;
        public readonly int $cmdKick;
        public readonly int $cmdStats;
        public readonly int $cmdStatsJob;
        public readonly int $cmdStatsTube;
        public readonly int $cmdListTubes;
        public readonly int $cmdListTubeUsed;
        public readonly int $cmdListTubesWatched;
        public readonly int $cmdPauseTube;
        public readonly int $jobTimeouts;
        public readonly int $totalJobs;
        public readonly int $maxJobSize;
        public readonly int $currentTubes;
        public readonly int $currentConnections;
        public readonly int $currentProducers;
        public readonly int $currentWorkers;
        public readonly int $currentWaiting;
        public readonly int $totalConnections;
        public readonly int $pid;
        public readonly string $version;
        public readonly float $rusageUtime;
        public readonly float $rusageStime;
        public readonly int $binlogOldestIndex;
        public readonly int $binlogCurrentIndex;
        public readonly int $binlogMaxSize;
        public readonly int $binlogRecordsWritten;
        public readonly bool $draining;
        public readonly string $id;
        public readonly string $hostname;
        public readonly string $os;
        public readonly string $platform;
        public readonly int $cmdTouch;
        public readonly int $uptime;
        public readonly int $binlogRecordsMigrated;

        public function __construct(
            int $currentJobsUrgent,
            int $currentJobsReady,
            int $currentJobsReserved,
            int $currentJobsDelayed,
            int $currentJobsBuried,
            int $cmdPut,
            int $cmdPeek,
            int $cmdPeekReady,
            int $cmdPeekDelayed,
            int $cmdReserveWithTimeout,
            int $cmdPeekBuried,
            int $cmdReserve,
            int $cmdUse,
            int $cmdWatch,
            int $cmdIgnore,
            int $cmdDelete,
            int $cmdRelease,
            int $cmdBury,
            int $cmdKick,
            int $cmdStats,
            int $cmdStatsJob,
            int $cmdStatsTube,
            int $cmdListTubes,
            int $cmdListTubeUsed,
            int $cmdListTubesWatched,
            int $cmdPauseTube,
            int $jobTimeouts,
            int $totalJobs,
            int $maxJobSize,
            int $currentTubes,
            int $currentConnections,
            int $currentProducers,
            int $currentWorkers,
            int $currentWaiting,
            int $totalConnections,
            int $pid,
            string $version,
            float $rusageUtime,
            float $rusageStime,
            int $binlogOldestIndex,
            int $binlogCurrentIndex,
            int $binlogMaxSize,
            int $binlogRecordsWritten,
            bool $draining,
            string $id,
            string $hostname,
            string $os,
            string $platform,
            int $cmdTouch,
            int $uptime,
            int $binlogRecordsMigrated,
        ) {}

        public static function fromBeanstalkArray(array $data): ServerStats {}
    }

    enum SocketImplementation
    {
        case STREAM;
        case SOCKET;
        case FSOCKOPEN;
    }

    final class Timeout
    {
        public readonly int $seconds;
        public readonly int $microSeconds;

        public function __construct(int $seconds, int $microSeconds = 0) {}

        public function toArray(): array {}

        #if BP_MAJOR >= 8
        public function add(?Timeout $other = null): static {}
        #endif

        public function toFloat(): float {}
    }

    final class TubeList implements \IteratorAggregate
    {
        private readonly array $tubes;

        public function __construct(TubeName ...$tubes) {}

        public function getIterator(): \Traversable {}
    }

    final class TubeName
    {
        public readonly string $value;

        public function __construct(int|string $value) {}

        public function __toString(): string {}

        #if BP_MAJOR >= 7
        public static function default(): TubeName {}
        #endif
    }

    final class TubeStats
    {
        public readonly TubeName $name;
        public readonly int $currentJobsUrgent;
        public readonly int $currentJobsReady;
        public readonly int $currentJobsReserved;
        public readonly int $currentJobsDelayed;
        public readonly int $currentJobsBuried;
        public readonly int $totalJobs;
        public readonly int $currentUsing;
        public readonly int $currentWaiting;
        public readonly int $currentWatching;
        public readonly int $pause;
        public readonly int $cmdDelete;
        public readonly int $cmdPauseTube;
        public readonly int $pauseTimeLeft;

        public function __construct(
            TubeName $name,
            int $currentJobsUrgent,
            int $currentJobsReady,
            int $currentJobsReserved,
            int $currentJobsDelayed,
            int $currentJobsBuried,
            int $totalJobs,
            int $currentUsing,
            int $currentWaiting,
            int $currentWatching,
            int $pause,
            int $cmdDelete,
            int $cmdPauseTube,
            int $pauseTimeLeft,
        ) {}

        public static function fromBeanstalkArray(array $data): TubeStats {}
    }
}
