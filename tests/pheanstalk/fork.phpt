--TEST--
A child process gets its own socket, and leaves its parent's job reserved
--EXTENSIONS--
pcntl
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/profiles.inc';

inProfiles(FAMILIES);
$server = new Server();
$client = connect($server->port);
$client->useTube(tube('mail'));
$client->watch(tube('mail'));
$client->put('held');
$job = reserve($client);

$child = pcntl_fork();
for ($i = 0; $i < 200; $i++) {
    $client->put("$child");
    $client->peekReady();
}
if ($child === 0) {
    exit;
}
pcntl_waitpid($child, $status);
$client->touch($job);
show('ready', [$status, (new \Beanpole\Client($server->address))->statsTube('mail')['current-jobs-ready']]);
?>
--EXPECT--
== 3 4 8
ready: [0,400]
