--TEST--
A child leaves its parent's TLS connection alone
--EXTENSIONS--
openssl
pcntl
posix
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server();
$proxy = new Proxy($server->address);
$tls = new TlsTerminator($proxy->address);
$client = new Client($tls->address);
$client->put('held');
$job = $client->reserve();
(new Client($tls->address))->stats();

foreach ([fn () => null, fn () => show('child', $client->put('x'))] as $task) {
    if (!pcntl_fork()) {
        $task();
        exit;
    }
    pcntl_wait($status);
    $client->touch($job);
    show('status, and the idle socket', [$status, (new Client($tls->address))->put('x')]);
}
show('connections', $proxy->connections());
?>
--EXPECT--
status, and the idle socket: [0,2]
child: 3
status, and the idle socket: [0,4]
connections: 3
