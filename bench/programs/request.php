<?php

// A web request that puts one job. It prints the nanoseconds from the client's making to its end.

declare(strict_types=1);

namespace Beanpole\Bench;

require __DIR__ . '/library.inc';

$port = (int) $_SERVER['BENCH_PORT'];
$body = $_SERVER['BENCH_BODY'];

$start = hrtime(true);
$client = connect($port);
$client->useTube('mail');
$client->put($body);
unset($client);
echo hrtime(true) - $start;
