--TEST--
A program that the process starts does not keep its socket open
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server();
$holder = Process::php('
    $client = new Beanpole\Client($argv[1]);
    $client->put("held");
    $client->reserve();
    echo exec("LD_PRELOAD= sleep 60 >/dev/null 2>&1 & echo $!"), "\n";
    sleep(60);
', [$server->address]);
$holder->waitForOutput("\n");
$holder->kill();
show('free while the program lives', (new Client($server->address))->reserve(20)?->data);
exec('kill ' . (int) $holder->output(), $lines, $status);
show('it did live', $status === 0);
?>
--EXPECT--
free while the program lives: "held"
it did live: true
