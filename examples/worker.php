<?php

// Usage: php worker.php [SERVER]
// It runs until it gets SIGTERM or Ctrl+C, or passes its memory limit.

declare(strict_types=1);

use Beanpole\Job;
use Beanpole\Worker;

$worker = new Worker($argv[1] ?? '127.0.0.1:11300', tubes: ['shop'], memoryLimit: '100M', jobTimeout: 300);

$worker->on('mail', function (array $mail, Job $job): void {
    echo "ran job $job->id: mailed \"$mail[subject]\" to $mail[to]\n";
});

$worker->on('thumbnail', function (array $thumbnail, Job $job): void {
    echo "ran job $job->id: scaled $thumbnail[image] to $thumbnail[width] pixels\n";
});

exit($worker->run());
