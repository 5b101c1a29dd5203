--TEST--
Web requests do not each wait for a server that hangs
--SKIPIF--
<?php require __DIR__ . '/../support/needs_fpm.inc'; ?>
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/../support/bootstrap.inc';

$hole = new BlackHole();
$servers = [new Server(), new Server()];
$fpm = new Fpm();
$slow = 0;
for ($i = 0; $i < 12; $i++) {
    $slow += (int) $fpm->request('
        $start = microtime(true);
        (new Beanpole\Pool($addresses, connectTimeout: 1))->put("x");
        echo (int) (microtime(true) - $start >= 1);
    ', ['addresses' => [$hole->address, ...array_column($servers, 'address')]]);
}
show('slow requests', $slow);
[$a, $b] = array_map(fn ($server) => count(drain($server->address)['default']), $servers);
show('jobs, and about even', [$a + $b, abs($a - $b) <= 2]);
?>
--EXPECT--
slow requests: 1
jobs, and about even: [12,true]
