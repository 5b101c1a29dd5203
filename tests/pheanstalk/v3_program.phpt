--TEST--
A Pheanstalk 3 producer and consumer run with no vendor folder
--INI--
beanpole.pheanstalk=3
--FILE--
<?php

namespace Beanpole\Tests;

use Pheanstalk\Pheanstalk;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server();
$producer = new Pheanstalk('127.0.0.1', (string) $server->port);
foreach ([1, 0, 0] as $number => $delay) {
    $body = serialize(['type' => 1, 'number' => $number]);
    show('put', $producer->useTube('queue1')->put($body, 1024, $delay));
}

$consumer = new Pheanstalk($server->address);
for ($done = 0; $done < 3; $done++) {
    $job = $consumer->watch('queue1')->ignore('default')->reserve();
    show('job ' . $job->getId(), unserialize($job->getData()));
    $consumer->delete($job);
}
show('then', [$consumer->reserve(0), $consumer->statsTube('queue1')->cmd_delete]);
?>
--EXPECT--
put: 1
put: 2
put: 3
job 2: {"type":1,"number":1}
job 3: {"type":1,"number":2}
job 1: {"type":1,"number":0}
then: [false,"3"]
