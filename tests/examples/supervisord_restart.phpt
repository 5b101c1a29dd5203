--TEST--
Under supervisord, a restart during a job loses nothing, and an outage leaves the workers running
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/supervisord.inc';

$server = new Server();
$client = new Client($server->address);
$supervisord = new Supervisord(
    $server->address,
    'file_put_contents("$folder/ran", "begun $payload[n]\n", FILE_APPEND);'
    . 'while (!file_exists("$folder/go")) { usleep(5000); }'
    . 'file_put_contents("$folder/ran", "done $payload[n]\n", FILE_APPEND);',
);
waitForIdle($client, 4);

$client->dispatch(1, ['n' => 1], ttr: 1);
waitUntil(fn () => $supervisord->lines('ran'), 'the job to begin');
$restart = $supervisord->control('restart', 'all');
waitForIdle($client, 0);
show('during the restart', [$restart->isRunning(), stateOf($client, 1)]);
touch("$supervisord->folder/go");
$restart->wait();
waitForIdle($client, 4);
show('after it', [$supervisord->lines('ran'), stateOf($client, 1)]);

$before = $supervisord->states();
$server->kill();
usleep(1500000);
show('in the outage', [array_values($before), $supervisord->states() === $before]);
$server->start();
waitForIdle($client, 4);
$client->dispatch(1, ['n' => 2]);
waitUntil(fn () => !backlog($client), 'the second job');
show('after it', [$supervisord->lines('ran'), $supervisord->states() === $before]);
?>
--EXPECT--
during the restart: [true,"reserved"]
after it: [["begun 1","done 1"],"deleted"]
in the outage: [["RUNNING","RUNNING","RUNNING","RUNNING"],true]
after it: [["begun 1","done 1","begun 2","done 2"],true]
