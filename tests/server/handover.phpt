--TEST--
With a log, the job of a client that quits reaches a reserve that came in the same moment
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/wire.inc';

$server = beanpoled('-b', scratchFolder());
$leaver = new Wire($server);
$leaver->show(put('x'), 'reserve');
$heir = new Wire($server);
$heir->call('kick 0');
$leaver->call('kick 0');

// Stopped, the server finds both clients' commands in one turn of its loop.
$pid = $server->process->pid;
exec("kill -STOP $pid");
waitUntil(fn () => str_contains(file_get_contents("/proc/$pid/stat"), ') T '), 'the server to stop');
$leaver->send('use other', 'quit');
$heir->send('reserve');
exec("kill -CONT $pid");
echo strtr($heir->reply() ?? 'closed', ["\r\n" => ' ']), "\n";
showStop($server);
?>
--EXPECT--
INSERTED 1
RESERVED 1 1 x
RESERVED 1 1 x
exit 0
