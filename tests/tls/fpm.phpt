--TEST--
A TLS connection serves many PHP-FPM requests, and ends with one that holds a job
--EXTENSIONS--
openssl
--SKIPIF--
<?php require __DIR__ . '/../support/needs_fpm.inc'; ?>
--ENV--
USE_TRACKED_ALLOC=1
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server();
$proxy = new Proxy($server->address);
$tls = new TlsTerminator($proxy->address);
$fpm = new Fpm();
$run = fn (string $code) => print($fpm->request("\$client = new Beanpole\\Client(\$address); $code", [
    'address' => $tls->address,
]));
for ($i = 0; $i < 5; $i++) {
    $run('echo $client->useTube("mail")->watch("news")->put("x"), " ";');
}
show('connections and uses', [$proxy->connections(), count(preg_grep('/^use/', $proxy->commands()))]);

$run('echo $client->watch("mail")->reserve()->id, " "; ini_set("display_errors", 0); eval("function strlen() {}");');
$proxy->waitForOpen(0);
$run('echo $client->useTube("mail")->peekReady()->id, " ", count(get_resources("persistent stream")), "\n";');
?>
--EXPECT--
1 2 3 4 5 connections and uses: [1,1]
1 1 0
