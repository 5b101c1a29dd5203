<?php

/**
 * Pheanstalk 3. Response also gets a RESPONSE_ constant for each reply, and Connection gets CRLF.
 * The C code reads properties by their position, and checks arguments against the types given here.
 *
 * The private properties keep Pheanstalk's names, so that a Job that it serialized can be read.
 * phpcs:disable PSR2.Classes.PropertyDeclaration.Underscore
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

        private ?Socket $_socket = null;
        private mixed $_hostname = null;
        private mixed $_port = null;
        private mixed $_connectTimeout = null;
        private mixed $_connectPersistent = null;

        /**
         * @param string $hostname
         * @param int|string $port
         * @param int|float|string|null $connectTimeout
         * @param bool $connectPersistent
         */
        public function __construct($hostname, $port, $connectTimeout = null, $connectPersistent = false) {}

        /** @return static */
        public function setSocket(Socket $socket) {}

        /** @return bool */
        public function hasSocket() {}

        /** @return void */
        public function disconnect() {}

        /**
         * @param Command $command
         * @return Response
         */
        public function dispatchCommand($command) {}

        /** @return int|float|string */
        public function getConnectTimeout() {}

        /** @return string */
        public function getHost() {}

        /** @return int|string */
        public function getPort() {}

        /** @return bool */
        public function isServiceListening() {}
    }

    class Exception extends \Exception
    {
    }

    class Job
    {
        /** @var string */
        public const STATUS_READY = 'ready';

        /** @var string */
        public const STATUS_RESERVED = 'reserved';

        /** @var string */
        public const STATUS_DELAYED = 'delayed';

        /** @var string */
        public const STATUS_BURIED = 'buried';

        private mixed $_id = null;
        private mixed $_data = null;

        /**
         * @param int|string $id
         * @param mixed $data
         */
        public function __construct($id, $data) {}

        /** @return int */
        public function getId() {}

        /** @return mixed */
        public function getData() {}
    }

    class Pheanstalk implements PheanstalkInterface
    {
        /** @var string */
        public const VERSION = '3.2.1';

        private Connection $_connection;

        /**
         * @param string $host
         * @param int|string $port
         * @param int|float|string|null $connectTimeout
         * @param bool $connectPersistent
         */
        public function __construct($host, $port = 11300, $connectTimeout = null, $connectPersistent = false) {}

        /** @return static */
        public function setConnection(Connection $connection) {}

        /** @return Connection */
        public function getConnection() {}

        /**
         * @param Job|int|string $job
         * @param int|float|string $priority
         * @return void
         */
        public function bury($job, $priority = 1024) {}

        /**
         * @param Job|int|string $job
         * @return static
         */
        public function delete($job) {}

        /**
         * @param string|int $tube
         * @return static
         */
        public function ignore($tube) {}

        /**
         * @param int|float|string $max
         * @return int
         */
        public function kick($max) {}

        /**
         * @param Job|int|string $job
         * @return static
         */
        public function kickJob($job) {}

        /** @return array */
        public function listTubes() {}

        /**
         * @param bool $askServer
         * @return array
         */
        public function listTubesWatched($askServer = false) {}

        /**
         * @param bool $askServer
         * @return string
         */
        public function listTubeUsed($askServer = false) {}

        /**
         * @param string|int $tube
         * @param int|float|string $delay
         * @return static
         */
        public function pauseTube($tube, $delay) {}

        /**
         * @param string|int $tube
         * @return static
         */
        public function resumeTube($tube) {}

        /**
         * @param Job|int|string $jobId
         * @return Job
         */
        public function peek($jobId) {}

        /**
         * @param string|int|null $tube
         * @return Job
         */
        public function peekReady($tube = null) {}

        /**
         * @param string|int|null $tube
         * @return Job
         */
        public function peekDelayed($tube = null) {}

        /**
         * @param string|int|null $tube
         * @return Job
         */
        public function peekBuried($tube = null) {}

        /**
         * @param string $data
         * @param int|float|string $priority
         * @param int|float|string $delay
         * @param int|float|string $ttr
         * @return int
         */
        public function put($data, $priority = 1024, $delay = 0, $ttr = 60) {}

        /**
         * @param string|int $tube
         * @param string $data
         * @param int|float|string $priority
         * @param int|float|string $delay
         * @param int|float|string $ttr
         * @return int
         */
        public function putInTube($tube, $data, $priority = 1024, $delay = 0, $ttr = 60) {}

        /**
         * @param Job|int|string $job
         * @param int|float|string $priority
         * @param int|float|string $delay
         * @return static
         */
        public function release($job, $priority = 1024, $delay = 0) {}

        /**
         * @param int|float|string|null $timeout
         * @return Job|false
         */
        public function reserve($timeout = null) {}

        /**
         * @param string|int $tube
         * @param int|float|string|null $timeout
         * @return Job|false
         */
        public function reserveFromTube($tube, $timeout = null) {}

        /**
         * @param Job|int|string $job
         * @return Response
         */
        public function statsJob($job) {}

        /**
         * @param string|int $tube
         * @return Response
         */
        public function statsTube($tube) {}

        /** @return Response */
        public function stats() {}

        /**
         * @param Job|int|string $job
         * @return static
         */
        public function touch($job) {}

        /**
         * @param string|int $tube
         * @return static
         */
        public function useTube($tube) {}

        /**
         * @param string|int $tube
         * @return static
         */
        public function watch($tube) {}

        /**
         * @param string|int $tube
         * @return static
         */
        public function watchOnly($tube) {}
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

        /** @return static */
        public function setConnection(Connection $connection);

        /** @return Connection */
        public function getConnection();

        /**
         * @param Job|int|string $job
         * @param int|float|string $priority
         * @return void
         */
        public function bury($job, $priority = 1024);

        /**
         * @param Job|int|string $job
         * @return static
         */
        public function delete($job);

        /**
         * @param string|int $tube
         * @return static
         */
        public function ignore($tube);

        /**
         * @param int|float|string $max
         * @return int
         */
        public function kick($max);

        /**
         * @param Job|int|string $job
         * @return static
         */
        public function kickJob($job);

        /** @return array */
        public function listTubes();

        /**
         * @param bool $askServer
         * @return array
         */
        public function listTubesWatched($askServer = false);

        /**
         * @param bool $askServer
         * @return string
         */
        public function listTubeUsed($askServer = false);

        /**
         * @param string|int $tube
         * @param int|float|string $delay
         * @return static
         */
        public function pauseTube($tube, $delay);

        /**
         * @param string|int $tube
         * @return static
         */
        public function resumeTube($tube);

        /**
         * @param Job|int|string $jobId
         * @return Job
         */
        public function peek($jobId);

        /**
         * @param string|int|null $tube
         * @return Job
         */
        public function peekReady($tube = null);

        /**
         * @param string|int|null $tube
         * @return Job
         */
        public function peekDelayed($tube = null);

        /**
         * @param string|int|null $tube
         * @return Job
         */
        public function peekBuried($tube = null);

        /**
         * @param string $data
         * @param int|float|string $priority
         * @param int|float|string $delay
         * @param int|float|string $ttr
         * @return int
         */
        public function put($data, $priority = 1024, $delay = 0, $ttr = 60);

        /**
         * @param string|int $tube
         * @param string $data
         * @param int|float|string $priority
         * @param int|float|string $delay
         * @param int|float|string $ttr
         * @return int
         */
        public function putInTube($tube, $data, $priority = 1024, $delay = 0, $ttr = 60);

        /**
         * @param Job|int|string $job
         * @param int|float|string $priority
         * @param int|float|string $delay
         * @return static
         */
        public function release($job, $priority = 1024, $delay = 0);

        /**
         * @param int|float|string|null $timeout
         * @return Job|false
         */
        public function reserve($timeout = null);

        /**
         * @param string|int $tube
         * @param int|float|string|null $timeout
         * @return Job|false
         */
        public function reserveFromTube($tube, $timeout = null);

        /**
         * @param Job|int|string $job
         * @return Response
         */
        public function statsJob($job);

        /**
         * @param string|int $tube
         * @return Response
         */
        public function statsTube($tube);

        /** @return Response */
        public function stats();

        /**
         * @param Job|int|string $job
         * @return static
         */
        public function touch($job);

        /**
         * @param string|int $tube
         * @return static
         */
        public function useTube($tube);

        /**
         * @param string|int $tube
         * @return static
         */
        public function watch($tube);

        /**
         * @param string|int $tube
         * @return static
         */
        public function watchOnly($tube);
    }

    interface Response
    {
        /** @return string */
        public function getResponseName();
    }

    interface Socket
    {
        /**
         * @param string $data
         * @return void
         */
        public function write($data);

        /**
         * @param int $length
         * @return string
         */
        public function read($length);

        /**
         * @param int|null $length
         * @return string
         */
        public function getLine($length = null);

        /** @return void */
        public function disconnect();
    }
}

namespace Pheanstalk\Exception {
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
    class ArrayResponse extends \ArrayObject implements \Pheanstalk\Response
    {
        private mixed $_name = null;

        /**
         * @param string $name
         * @param array $data
         */
        public function __construct($name, $data) {}

        /** @return string */
        public function getResponseName() {}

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
