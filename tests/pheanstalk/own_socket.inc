<?php

declare(strict_types=1);

namespace Beanpole\Tests;

use Pheanstalk\Contract\SocketFactoryInterface;
use Pheanstalk\Contract\SocketInterface;
use Pheanstalk\Exception\ConnectionException;
use Pheanstalk\Exception\SocketException;
use Pheanstalk\Pheanstalk;

/** A socket as an app would write it. Its signatures fit the interface of every major. */
trait StreamMethods
{
    public static ?\Closure $beforeReading = null;
    private $stream;

    public function __construct(int $port)
    {
        $this->stream = stream_socket_client("tcp://127.0.0.1:$port");
    }

    public function write($data): void
    {
        fwrite($this->stream, $data);
    }

    public function read($length): string
    {
        return $length > 0 ? stream_get_contents($this->stream, $length) : '';
    }

    public function getLine($limit = null): string
    {
        self::$beforeReading?->__invoke();
        $line = @fgets($this->stream);
        if ($line === false) {
            throw major() < 5 ? new SocketException('closed') : new ConnectionException(0, 'closed');
        }
        return rtrim($line);
    }

    public function disconnect(): void
    {
        fclose($this->stream);
    }
}

if (major() === 3) {
    final class OwnSocket implements \Pheanstalk\Socket
    {
        use StreamMethods;
    }
} else {
    final class OwnSocket implements SocketInterface
    {
        use StreamMethods;
    }
}

function connectWithOwnSocket(int $port): Pheanstalk
{
    if (major() === 3) {
        $client = connect($port);
        $client->getConnection()->setSocket(new OwnSocket($port));
        return $client;
    }
    return Pheanstalk::createWithFactory(new class ($port) implements SocketFactoryInterface {
        public function __construct(private int $port)
        {
        }

        public function create(): SocketInterface
        {
            return new OwnSocket($this->port);
        }
    });
}
