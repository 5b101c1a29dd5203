--TEST--
A batch of puts costs one send and one receive
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/strace.inc';

$server = beanpoled();
$batches = 'for ($i = 0; $i < 100; $i++) { $client->putMany(array_fill(0, 100, str_repeat("x", 128))); }';
$calls = phpCallsForEach(100, $server, '$client = new Beanpole\Client($address);', $batches);
show('a batch', allowingOneLook($calls));
show('stored', (new Client($server->address))->stats()['total-jobs']);
?>
--EXPECT--
a batch: {"recvfrom":1,"sendto":1}
stored: 10000
