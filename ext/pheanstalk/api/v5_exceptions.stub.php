<?php

/**
 * The exceptions of Pheanstalk 5 to 8. From 7 on, TubeNotFoundException also gets a readonly string $tube.
 *
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Pheanstalk {
    class Exception extends \Exception
    {
    }
}

namespace Pheanstalk\Exception {
    class ClientException extends \Pheanstalk\Exception
    {
    }

    final class ConnectionException extends ClientException
    {
        /**
         * @param int $errno
         * @param string $errstr
         */
        public function __construct($errno, $errstr) {}
    }

    final class DeadlineSoonException extends ClientException
    {
    }

    final class ExpectedCrlfException extends ClientException
    {
    }

    final class JobBuriedException extends ClientException
    {
        public readonly \Pheanstalk\Contract\JobIdInterface $jobId;

        public function __construct(\Pheanstalk\Contract\JobIdInterface $jobId) {}
    }

    final class JobNotFoundException extends ClientException
    {
    }

    final class JobTooBigException extends ClientException
    {
    }

    final class MalformedResponseException extends ClientException
    {
        public static function expectedDataAndIntegerArgument(): MalformedResponseException {}

        public static function negativeDataLength(): MalformedResponseException {}

        public static function expectedData(): MalformedResponseException {}

        public static function expectedIntegerArgument(): MalformedResponseException {}

        public static function expectedStringArgument(): MalformedResponseException {}

        public static function expectedArgument(): MalformedResponseException {}
    }

    final class NoImplementationException extends ClientException
    {
    }

    final class NotIgnoredException extends ClientException
    {
    }

    final class ServerBadFormatException extends ServerException
    {
        public function __construct(string $commandLine) {}
    }

    final class ServerDrainingException extends ServerException
    {
    }

    class ServerException extends \Pheanstalk\Exception
    {
    }

    final class ServerInternalErrorException extends ServerException
    {
    }

    final class ServerOutOfMemoryException extends ServerException
    {
    }

    final class ServerUnknownCommandException extends ServerException
    {
    }

    final class TimedOutException extends ClientException
    {
    }

    final class TubeNotFoundException extends ClientException
    {
        #if BP_MAJOR >= 7
        public function __construct(
            \Pheanstalk\Values\TubeName|string $message = '',
            int $code = 0,
            ?\Throwable $previous = null,
        ) {}
        #endif
    }

    final class UnsupportedResponseException extends ClientException
    {
        public function __construct(?\Pheanstalk\Values\ResponseType $type = null) {}
    }
}
