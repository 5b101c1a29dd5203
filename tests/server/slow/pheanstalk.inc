<?php

// Debian's Pheanstalk 4, on the port in the first argument.

declare(strict_types=1);

namespace Beanpole\Tests;

require '/usr/share/php/Pheanstalk/autoload.php';

$client = \Pheanstalk\Pheanstalk::create('127.0.0.1', (int) $argv[1]);
$client->useTube('mail')->put("binary\r\n\0", 5);
$job = $client->watchOnly('mail')->reserveWithTimeout(1);
$client->bury($job);
var_dump(bin2hex($client->peekBuried()->getData()), $client->kick(5), $client->listTubes());
var_dump(array_diff_key((array) $client->statsJob($job), ['age' => 0]), (array) $client->statsTube('mail'));
$client->delete($job);
var_dump($client->reserveWithTimeout(0), array_keys((array) $client->stats()));
