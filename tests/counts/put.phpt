--TEST--
A put costs one send and one receive, natively and in each facade
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/strace.inc';

$server = beanpoled();
$clients = [
    'off' => 'new Beanpole\Client($address)',
    3 => 'new Pheanstalk\Pheanstalk("127.0.0.1", $port)',
] + array_fill(4, 5, 'Pheanstalk\Pheanstalk::create("127.0.0.1", $port)');

$puts = 'for ($i = 0; $i < 200; $i++) { $client->put("body"); }';
foreach ($clients as $major => $client) {
    $calls = phpCallsForEach(200, $server, "\$client = $client;", $puts, ['beanpole.pheanstalk' => $major]);
    show($major, getenv('BEANPOLE_SANITIZED') ? allowingOneLook($calls) : $calls);
}
show('stored', (new Client($server->address))->stats()['total-jobs']);
?>
--EXPECT--
off: {"recvfrom":1,"sendto":1}
3: {"recvfrom":1,"sendto":1}
4: {"recvfrom":1,"sendto":1}
5: {"recvfrom":1,"sendto":1}
6: {"recvfrom":1,"sendto":1}
7: {"recvfrom":1,"sendto":1}
8: {"recvfrom":1,"sendto":1}
stored: 1400
