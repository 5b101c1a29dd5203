--TEST--
A reserve waits past the I/O timeout without spinning, and gets its job
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server();
$client = new Client($server->address, ioTimeout: 0.6);
$seconds = fn (string $kind) => getrusage()["ru_$kind.tv_sec"] + getrusage()["ru_$kind.tv_usec"] / 1e6;
$cpu = fn () => $seconds('utime') + $seconds('stime');
$before = $cpu();
$client->put('for ever', delay: 1);
show('without a timeout', $client->reserve()->data);
show('with one', $client->reserve(1));
show('under a quarter of the time on the CPU', $cpu() - $before < 0.5);
?>
--EXPECT--
without a timeout: "for ever"
with one: null
under a quarter of the time on the CPU: true
