--TEST--
Bodies around every buffer's size arrive whole
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server(['-z', 8 << 20]);
$client = new Client($server->address);
$bytes = random_bytes(8 << 20);
foreach ([1, 255, 16367, 16384, 65535, 65536, 1 << 20, 8 << 20, 2] as $size) {
    $body = substr($bytes, -$size);
    $client->put($body);
    $job = $client->reserve(0);
    $client->delete($job);
    show("$size bytes", $job->data === $body);
}
?>
--EXPECT--
1 bytes: true
255 bytes: true
16367 bytes: true
16384 bytes: true
65535 bytes: true
65536 bytes: true
1048576 bytes: true
8388608 bytes: true
2 bytes: true
