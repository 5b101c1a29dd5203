--TEST--
-u changes the user before the log is created
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/wire.inc';

// Only root can become someone else; anyone can become who they are.
$user = posix_geteuid() === 0 ? posix_getpwnam('nobody') : posix_getpwuid(posix_geteuid());
$folder = scratchFolder();
chown($folder, $user['uid']);
$server = beanpoled('-u', $user['name'], '-b', $folder);
(new Wire($server))->show(put('x'));
$status = file_get_contents("/proc/{$server->process->pid}/status");
var_dump(str_contains($status, 'Uid:' . str_repeat("\t{$user['uid']}", 4)));
var_dump(str_contains($status, 'Gid:' . str_repeat("\t{$user['gid']}", 4)));
var_dump(fileowner("$folder/beanpole-1.open") === $user['uid']);
?>
--EXPECT--
INSERTED 1
bool(true)
bool(true)
bool(true)
