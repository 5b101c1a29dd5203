--TEST--
A log entry is one line that a job cannot forge, with no body in it
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/worker.inc';

$server = new Server();
$client = new Client($server->address);
$evil = "x\n2026-01-01T00:00:00Z beanpole[1] info: forged\r\e[2J\u{202e}\u{2028}\0 Zoë \"q\"";
$client->dispatch($evil, ['password' => 'secret']);
$client->put(serialize(['type' => "\xff" . str_repeat('é', 5000)]));
showEnd(workerProcess($server->address, 'throw new Exception(substr($payload["type"], 0, 99));', ['maxJobs' => 2]));

$client->dispatch('psr');
$logger = new class {
    public function log($level, $message, array $context = []): void
    {
        show($level, [maskLog($message), array_map(fn ($v) => is_object($v) ? $v::class : $v, $context)]);
    }
};
drainingWorker($server->address, logger: $logger)->on('psr', fn () => throw new \Error('{exception}'))->run();

$client->dispatch('throwing logger');
$code = '$logger = new class { function log() { throw new Exception("disk full"); } };'
    . 'exit((new Beanpole\Worker($argv[1], maxJobs: 1, logger: $logger))->run());';
showEnd(Process::php($code, [$server->address]));
?>
--EXPECT--
warning: Job 1 (tube default, type "x\n2026-01-01T00:00:00Z beanpole[1] info: forged\r\x1b[2J\xe2\x80\xae\xe2\x80\xa8\x00 Zoë", attempt 1, on 127.0.0.1:PORT) failed, and will be retried in 5 s: Exception: x\n2026-01-01T00:00:00Z beanpole[1] info: forged\r\x1b[2J\xe2\x80\xae\xe2\x80\xa8\x00 Zoë "q" in FILE
warning: Job 2 (tube default, type "\xffééééééééééééééééééééééééééééééé\xc3", attempt 1, on 127.0.0.1:PORT) failed, and will be retried in 5 s: Exception: \xffééééééééééééééééééééééééééééééééééééééééééééééééé in FILE
info: The worker stops after 2 jobs, with status 13: it reached maxJobs
exit status 13
warning: ["Job 3 (tube default, type \"psr\", attempt 1, on 127.0.0.1:PORT) failed, and will be retried in 5 s: Error: { exception } in FILE",{"id":3,"tube":"default","type":"psr","attempt":1,"server":"127.0.0.1:PORT","exception":"Error"}]
info: ["The worker stops after 1 job, with status 0: the tubes are empty",[]]
error: Job 4 (tube default, type "throwing logger", attempt 1, on 127.0.0.1:PORT) cannot be run, and is buried: The worker has no handler for the job's type
error: The logger threw Exception: disk full in FILE
info: The worker stops after 1 job, with status 13: it reached maxJobs
error: The logger threw Exception: disk full in FILE
exit status 13
