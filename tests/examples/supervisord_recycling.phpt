--TEST--
Under supervisord, leaking workers recycle while every job runs exactly once
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/supervisord.inc';

$server = new Server();
$client = new Client($server->address);
$client->putMany(array_map(fn ($n) => serialize(['type' => 1, 'n' => $n]), range(1, 100)));

$supervisord = new Supervisord(
    $server->address,
    '$GLOBALS["leak"][] = str_repeat("x", 1 << 20); file_put_contents("$folder/ran", "$payload[n]\n", FILE_APPEND);',
);
waitUntil(fn () => !backlog($client), 'the jobs', 60);

$ran = $supervisord->lines('ran');
sort($ran);
show('each once', $ran === array_map('strval', range(1, 100)));
show('recycled', substr_count($supervisord->log(), 'exit status 12') >= 9);
waitForIdle($client, 4);
show('states', array_values($supervisord->states()));
?>
--EXPECT--
each once: true
recycled: true
states: ["RUNNING","RUNNING","RUNNING","RUNNING"]
