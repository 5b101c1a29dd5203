--TEST--
A stat's type follows its key, not its look
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server();
$client = new Client($server->address);
$id = $client->useTube('007')->put('x', 4294967295, 4294967295, 4294967295);
$keysByType = function (array $stats) {
    $others = array_diff(array_map('get_debug_type', $stats), ['int']);
    ksort($others);
    return $others;
};
$stats = $client->stats();
show('server', [$stats['current-jobs-delayed'], $stats['pid'] === $server->process->pid, $keysByType($stats)]);
$stats = $client->statsTube('007');
show('tube', [$stats['name'], $stats['total-jobs'], $keysByType($stats)]);
$stats = $client->statsJob($id);
show('job', [$stats['id'], $stats['tube'], $stats['pri'], $stats['delay'], $stats['ttr'], $keysByType($stats)]);
show('absent', [$client->statsTube('absent'), $client->statsJob(PHP_INT_MAX)]);
?>
--EXPECT--
server: [1,true,{"draining":"bool","hostname":"string","id":"string","os":"string","platform":"string","rusage-stime":"float","rusage-utime":"float","version":"string"}]
tube: ["007",1,{"name":"string"}]
job: [1,"007",4294967295,4294967295,4294967295,{"state":"string","tube":"string"}]
absent: [null,null]
