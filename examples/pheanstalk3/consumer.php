<?php

// A Pheanstalk 3 loop, with no vendor/ folder. worker.php, beside it, does the same as a Beanpole\Worker.
// Usage: php -d beanpole.pheanstalk=3 consumer.php [PORT]

use Pheanstalk\Pheanstalk;

$pheanstalk = new Pheanstalk('127.0.0.1:' . ($argv[1] ?? '11300'));

while (memory_get_usage() <= 100 * 1024 * 1024) {
    $job = $pheanstalk->watch('queue1')->ignore('default')->reserve();
    $payload = unserialize($job->getData());
    if ($payload['type'] === 1) {
        echo "ran job {$job->getId()}: $payload[when]\n";
    }
    $pheanstalk->delete($job);
}
exit(12);
