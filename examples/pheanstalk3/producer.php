<?php

// A Pheanstalk 3 program, with no vendor/ folder.
// Usage: php -d beanpole.pheanstalk=3 producer.php [PORT]

use Pheanstalk\Pheanstalk;

$pheanstalk = new Pheanstalk('127.0.0.1', $argv[1] ?? '11300');

foreach (['later' => 1, 'now' => 0] as $when => $delay) {
    $id = $pheanstalk->useTube('queue1')->put(serialize(['type' => 1, 'when' => $when]), 1024, $delay);
    echo "put job $id\n";
}
