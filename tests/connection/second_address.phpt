--TEST--
Every address of a name is tried, past one that refuses and one that hangs
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/../support/bootstrap.inc';

$port = freePort();
$hole = new BlackHole('127.0.0.3', $port);
new Process([getenv('BEANPOLE_SERVER'), '-l', '127.0.0.4', '-p', $port]);
waitUntil(fn () => @stream_socket_client("127.0.0.4:$port"), 'the server');

// nss_wrapper stands in for /etc/hosts. It reaches an extension only behind preload.c.
$folder = scratchFolder();
file_put_contents("$folder/hosts", "127.0.0.2 localhost\n127.0.0.3 localhost\n127.0.0.4 localhost\n");
$compile = ['cc', '-shared', '-fPIC', '-o', "$folder/preload.so", __DIR__ . '/../support/preload.c', '-ldl'];
(new Process($compile, UNSANITIZED))->wait();
$php = Process::php('echo (new Beanpole\Client($argv[1], 1.0))->put("x");', ["localhost:$port"], [], [
    'LD_PRELOAD' => (getenv('LD_PRELOAD') ?: "$folder/preload.so") . ' libnss_wrapper.so',
    'NSS_WRAPPER_HOSTS' => "$folder/hosts",
]);
show('status and id', [$php->wait(), $php->output()]);
?>
--EXPECT--
status and id: [0,"1"]
