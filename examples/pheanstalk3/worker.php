<?php

// The loop of consumer.php, as a Beanpole\Worker. It reads the same jobs, so the producer stays as it is.
// Usage: php worker.php [PORT]

declare(strict_types=1);

$worker = new Beanpole\Worker('127.0.0.1:' . ($argv[1] ?? '11300'), tubes: ['queue1'], memoryLimit: '100M');

$worker->on(1, function (array $payload, Beanpole\Job $job): void {
    echo "ran job $job->id: $payload[when]\n";
});

exit($worker->run());
