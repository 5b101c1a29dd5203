--TEST--
The Pheanstalk 3 producer feeds the Pheanstalk 3 loop, and the native worker
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../worker/worker.inc';

$server = new Server();
$client = new Client($server->address);
$start = fn (string $name) => new Process([
    ...Process::phpCommand(['beanpole.pheanstalk' => 3]),
    __DIR__ . "/../../examples/pheanstalk3/$name.php",
    $server->port,
]);

foreach (['consumer', 'worker'] as $name) {
    $consumer = $start($name);
    waitForIdle($client);
    showEnd($start('producer'));
    waitUntil(fn () => !backlog($client), 'the jobs');
    $consumer->signal(15);
    showEnd($consumer);
    waitForIdle($client, 0);
}
?>
--EXPECT--
put job 1
put job 2
exit status 0
ran job 2: now
ran job 1: later
exit status 143
put job 3
put job 4
exit status 0
ran job 4: now
ran job 3: later
info: The worker stops after 2 jobs, with status 0: it received SIGTERM
exit status 0
