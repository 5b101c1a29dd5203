--TEST--
The application's signal handlers run during run(), and are as they were after it
--EXTENSIONS--
pcntl
posix
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/worker.inc';

$server = new Server();
$client = new Client($server->address);
pcntl_signal(SIGTERM, fn () => print("the application's handler\n"));
$signalWhenIdle = fn (int $signal) => meanwhile(function () use ($server, $signal) {
    waitForIdle(new Client($server->address));
    posix_kill(posix_getppid(), $signal);
});

foreach ([false, true] as $async) {
    pcntl_async_signals($async);
    $signalWhenIdle(SIGTERM);
    ob_start();
    drainingWorker($server->address, stopWhenEmpty: false, logger: new SilentLogger())->run();
    echo ob_get_clean();
    waitForIdle($client, 0);
}
echo "-- after run()\n";
posix_kill(getmypid(), SIGTERM);

echo "-- one that throws\n";
pcntl_signal(SIGUSR1, fn () => throw new \Exception('enough'));
$signalWhenIdle(SIGUSR1);
showThrown(fn () => drainingWorker($server->address, stopWhenEmpty: false)->run());

echo "-- one that a job installs\n";
$client->putMany(['{"type":1}', '{"type":2}', '{"type":2}']);
drainingWorker($server->address)
    ->on(1, fn () => pcntl_signal(SIGINT, fn () => print("the job's handler\n")))
    ->on(2, fn () => posix_kill(getmypid(), SIGINT))
    ->run();
posix_kill(getmypid(), SIGINT);

echo "-- the default\n";
$code = '(new Beanpole\Worker($argv[1], ["none"], stopWhenEmpty: true))->run(); posix_kill(getmypid(), 15); sleep(9);';
show('status', Process::php($code, [$server->address])->wait());
?>
--EXPECT--
the application's handler
the application's handler
-- after run()
the application's handler
-- one that throws
warning: The worker stops after 0 jobs: an exit() or an exception is passing through run()
Exception: enough
-- one that a job installs
the job's handler
info: The worker stops after 2 jobs, with status 0: it received SIGINT
the job's handler
-- the default
status: 143
