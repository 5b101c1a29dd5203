<?php

// Usage: symfony.inc AUTOLOADER...
// Runs Symfony Messenger's beanstalkd transport on the profile in force.

declare(strict_types=1);

namespace Beanpole\Tests;

use Symfony\Component\Messenger\Bridge\Beanstalkd\Transport\BeanstalkdTransportFactory;
use Symfony\Component\Messenger\Envelope;
use Symfony\Component\Messenger\Exception\TransportException;
use Symfony\Component\Messenger\Stamp\DelayStamp;
use Symfony\Component\Messenger\Transport\Serialization\PhpSerializer;

require __DIR__ . '/expect.inc';

load(array_slice($argv, 1));

final class Note
{
    public function __construct(public string $text)
    {
    }
}

$server = new Server(['-z', 2000]);
$proxy = new Proxy($server->address);
$observer = new \Beanpole\Client($server->address);
$make = fn () => (new BeanstalkdTransportFactory())
    ->createTransport("beanstalkd://$proxy->address?tube_name=notes&ttr=30", [], new PhpSerializer());
expect('two new transports are equal', $make() == $make(), true);
$transport = $make();
$receive = fn () => [...$transport->get()][0] ?? null;

$transport->send(new Envelope(new Note('first')));
$transport->send(new Envelope(new Note('second')));
$transport->send(new Envelope(new Note('late'), [new DelayStamp(600000)]));
expect('count', $transport->getMessageCount(), 2);
expect('the delay and the ttr', [$observer->statsJob(3)['delay'], $observer->statsJob(3)['ttr']], [600, 30]);

$envelope = $receive();
expect('get', $envelope->getMessage()->text, 'first');
if (method_exists($transport, 'keepalive')) {
    $transport->keepalive($envelope);
    expect('keepalive', $observer->stats()['cmd-touch'], 1);
}
$transport->ack($envelope);
expect('ack', $observer->statsJob(1), null);

$proxy->cut();
$envelope = $receive();
expect('get on a new connection', $envelope->getMessage()->text, 'second');
$transport->reject($envelope);
expect('reject', $observer->statsJob(2), null);

$oversize = outcome(fn () => $transport->send(new Envelope(new Note(str_repeat('x', 3000)))));
expect('an oversize message', strtok($oversize, ':'), TransportException::class);
$proxy->forget();
expect('an empty get', $receive(), null);
expect('the commands of a get', $proxy->commands(), ['reserve-with-timeout 0']);

echo 'Symfony Messenger works on profile ', major(), "\n";
