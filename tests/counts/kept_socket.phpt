--TEST--
A client on a kept socket costs one look at it and the put's own two calls
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/strace.inc';

$server = beanpoled();
$request = '(new Beanpole\Client($address))->useTube("mail")->put("body");';
show('a request', phpCallsForEach(200, $server, $request, "for (\$i = 0; \$i < 200; \$i++) { $request }"));
show('stored', (new Client($server->address))->statsTube('mail')['total-jobs']);
?>
--EXPECT--
a request: {"look":1,"recvfrom":1,"sendto":1}
stored: 201
