--TEST--
jobTimeout interrupts a handler that loops or sleeps, and the run fails even if it is caught
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/worker.inc';

$server = new Server();
$client = new Client($server->address);
foreach (['loop', 'sleep', 'reserve', 'caught', 'quick'] as $type) {
    $client->dispatch($type);
}

drainingWorker($server->address, jobTimeout: 0.3)
    ->on('loop', function () {
        while (true) {
        }
    })
    ->on('sleep', fn () => sleep(60) . print("not reached\n"))
    ->on('reserve', fn () => $client->watchOnly('none')->reserve())
    ->on('caught', function () {
        showThrown(fn () => sleep(60) + sleep(60));
    })
    ->on('quick', fn () => show('an undisturbed sleep', time_nanosleep(0, 60_000_000)))
    ->run();
show('left', backlog($client));
?>
--EXPECT--
warning: Job 1 (tube default, type "loop", attempt 1, on 127.0.0.1:PORT) failed, and will be retried in 5 s: Beanpole\JobTimeoutException: The job ran for longer than the jobTimeout of 0.3 s in FILE
warning: Job 2 (tube default, type "sleep", attempt 1, on 127.0.0.1:PORT) failed, and will be retried in 5 s: Beanpole\JobTimeoutException: The job ran for longer than the jobTimeout of 0.3 s in FILE
warning: Job 3 (tube default, type "reserve", attempt 1, on 127.0.0.1:PORT) failed, and will be retried in 5 s: Beanpole\JobTimeoutException: The job ran for longer than the jobTimeout of 0.3 s in FILE
Beanpole\JobTimeoutException: The job ran for longer than the jobTimeout of 0.3 s
warning: Job 4 (tube default, type "caught", attempt 1, on 127.0.0.1:PORT) failed, and will be retried in 5 s: Beanpole\JobTimeoutException: The job ran for longer than the jobTimeout of 0.3 s in FILE
an undisturbed sleep: true
info: The worker stops after 5 jobs, with status 0: the tubes are empty
left: {"delayed":4}
