--TEST--
Bodies decode as producers really send them
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/worker.inc';

$server = new Server();
$client = new Client($server->address);
$payload = ['type' => 1, 'name' => 'Zoë 😀 a/b', 'list' => [1, 2.5, null, true], 'text' => 'O:8:"stdClass":0:{}'];
$pretty = json_encode($payload, JSON_PRETTY_PRINT | JSON_UNESCAPED_UNICODE);
$client->putMany([
    json_encode($payload), $pretty, str_replace("\n", "\r\n", $pretty), " \t\r\n$pretty\r\n", "\u{feff}$pretty",
    serialize($payload), serialize($payload) . "\n", "\u{feff} " . serialize($payload),
    "$pretty\n\0", serialize($payload) . "\0\0\0",
]);
$client->put('{"type":1.0}');
$deep = ['type' => 2, 'in' => array_reduce(range(2, 511), fn ($inner) => [$inner], [])];
$client->putMany([json_encode($deep), serialize($deep)]);

$same = [];
drainingWorker($server->address)
    ->on(1, function ($decoded) use ($payload, &$same) {
        $same[] = $decoded === $payload || $decoded === ['type' => 1.0];
    })
    ->on(2, fn ($decoded) => show('512 levels', $decoded === $deep))
    ->run();
show('same', $same);
?>
--EXPECT--
512 levels: true
512 levels: true
info: The worker stops after 13 jobs, with status 0: the tubes are empty
same: [true,true,true,true,true,true,true,true,true,true,true]
