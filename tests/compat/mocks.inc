<?php

// Usage: mocks.inc AUTOLOADER...
// Mocks the classes of the profile in force with PHPUnit and with Mockery, as apps' own tests do.

declare(strict_types=1);

namespace Beanpole\Tests;

use Pheanstalk\Contract;
use Pheanstalk\Pheanstalk;
use PHPUnit\Framework\TestCase;

require __DIR__ . '/expect.inc';

load(array_slice($argv, 1));

final class Mocks extends TestCase
{
    public function make(string $class): object
    {
        return $this->createMock($class);
    }
}

$phpunit = new Mocks('make');
$server = new Server();
$client = connect($server->port);
$id = fn (int $id) => major() < 5 ? $id : "$id";

// From 5 on the classes are final, and apps mock the interfaces.
$clientType = major() < 5 ? Pheanstalk::class : Contract\PheanstalkManagerInterface::class;
$jobType = major() < 5 ? \Pheanstalk\Job::class : Contract\JobIdInterface::class;

$mock = $phpunit->make($clientType);
$mock->method('kick')->willReturn(7);
expect('a PHPUnit client', $mock->kick(1), 7);
$mock = \Mockery::mock($clientType);
$mock->shouldReceive('kick')->once()->with(1)->andReturn(8);
expect('a Mockery client', $mock->kick(1), 8);

$jobs = [1 => $phpunit->make($jobType), 2 => \Mockery::mock($jobType)];
$jobs[1]->method('getId')->willReturn($id(1));
$jobs[2]->shouldReceive('getId')->andReturn($id(2));
foreach ($jobs as $number => $job) {
    $client->put('body');
    $client->delete($job);
    expect("mocked job $number is deleted", (new \Beanpole\Client($server->address))->peek($number), null);
}

$socket = \Mockery::mock(major() === 3 ? \Pheanstalk\Socket::class : Contract\SocketInterface::class);
$socket->shouldReceive('write')->once()->with("kick 5\r\n");
$socket->shouldReceive('getLine')->once()->andReturn('KICKED 3');
if (major() === 3) {
    $client->getConnection()->setSocket($socket);
} else {
    $factory = $phpunit->make(Contract\SocketFactoryInterface::class);
    $factory->method('create')->willReturn($socket);
    $client = Pheanstalk::createWithFactory($factory);
}
expect('a mocked socket', $client->kick(5), 3);

if (major() < 5) {
    $partial = \Mockery::mock(Pheanstalk::class)->makePartial();
    $partial->shouldReceive('pauseTube')->once()->with('mail', 0);
    $partial->resumeTube('mail');

    $mock = $phpunit->make(Pheanstalk::class);
    $mock->method('release')->willReturnCallback(function (...$given) use (&$arguments) {
        $arguments = $given;
    });
    $mock->release(jobId(1));
    expect('a mock knows the defaults', array_slice($arguments, 1), [1024, 0]);
}
if (major() === 4) {
    $connection = \Mockery::mock(\Pheanstalk\Connection::class);
    $connection->shouldReceive('dispatchCommand')->once()->with(\Mockery::type(\Pheanstalk\Command\PutCommand::class))
        ->andReturn(new \Pheanstalk\Response\ArrayResponse('INSERTED', ['id' => 41]));
    expect('a mocked Connection', (new Pheanstalk($connection))->put('body')->getId(), 41);
}
\Mockery::close();

echo 'PHPUnit and Mockery mocks work on profile ', major(), "\n";
