--TEST--
rssLimit sees memory that is outside PHP's heap
--EXTENSIONS--
ffi
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/worker.inc';

$server = new Server();
$client = new Client($server->address);
$client->putMany(array_fill(0, 60, '{"type":1}'));

$leak = 'static $c; $c ??= FFI::cdef("void *malloc(size_t);"); FFI::memset($c->malloc(8 << 20), 1, 8 << 20);';
$options = ['memoryLimit' => '8M', 'rssLimit' => '250M', 'stopWhenEmpty' => true];
$worker = workerProcess($server->address, $leak, $options, environment: ['LSAN_OPTIONS' => 'detect_leaks=0']);
show('status', $worker->wait());
echo preg_replace('/\d+ jobs/', 'N jobs', maskLog($worker->output()));
show('left', array_keys(backlog($client)));
?>
--EXPECT--
status: 12
info: The worker stops after N jobs, with status 12: the process's memory, N MiB, is over the rssLimit of 250.0 MiB
left: ["ready"]
