--TEST--
A stop signal ends an idle worker, and lets a busy one finish its job and take no other
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/worker.inc';

$server = new Server();
$client = new Client($server->address);

foreach ([15, 2, 3] as $signal) {
    $worker = workerProcess($server->address, '');
    waitForIdle($client);
    $worker->signal($signal);
    showEnd($worker);
    waitForIdle($client, 0);
}

$client->putMany(['{"type":1}', '{"type":1}']);
$go = scratchFolder() . '/go';
$handler = "echo \"begun\n\"; while (!file_exists('$go')) usleep(1000); echo \"done\n\";";
$worker = workerProcess($server->address, $handler);
$worker->waitForOutput('begun');
$worker->signal(15);
touch($go);
showEnd($worker);
show('jobs', [stateOf($client, 1), stateOf($client, 2), $client->statsJob(2)['reserves']]);

echo "-- while it connects\n";
$hole = new BlackHole();
$worker = workerProcess([$hole->address, $server->address], '', ['tubes' => ['none']]);
waitForIdle($client);
$worker->signal(15);
show('status', $worker->wait());
?>
--EXPECT--
info: The worker stops after 0 jobs, with status 0: it received SIGTERM
exit status 0
info: The worker stops after 0 jobs, with status 0: it received SIGINT
exit status 0
info: The worker stops after 0 jobs, with status 0: it received SIGQUIT
exit status 0
begun
done
info: The worker stops after 1 job, with status 0: it received SIGTERM
exit status 0
jobs: ["deleted","ready",0]
-- while it connects
status: 0
