--TEST--
Thirty PHP-FPM requests make one connection and one use
--SKIPIF--
<?php require __DIR__ . '/../support/needs_fpm.inc'; ?>
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server();
$proxy = new Proxy($server->address);
$fpm = new Fpm();
$code = 'echo (new Beanpole\Client($address))->useTube("mail")->put("x"), " ";';
for ($i = 0; $i < 30; $i++) {
    echo $fpm->request($code, ['address' => $proxy->address]);
}
show('connections and round trips', [$proxy->connections(), $proxy->roundTrips()]);
show('commands', array_count_values($proxy->commands()));

$proxy->cut();
echo $fpm->request($code, ['address' => $proxy->address]);
echo $fpm->request('echo (new Beanpole\Client($address))->put("x"), " ";', ['address' => $proxy->address]);
show('after a cut, and without a tube', array_map('count', drain($server->address)));
?>
--EXPECT--
1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 connections and round trips: [1,31]
commands: {"use mail":1,"put 1024 0 60 1":30}
31 32 after a cut, and without a tube: {"default":1,"mail":31}
