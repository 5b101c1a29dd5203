--TEST--
Sockets passed as systemd passes them take the place of -l and -p
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/wire.inc';

$path = scratchFolder() . '/queue';
$listeners = [3 => stream_socket_server('tcp://127.0.0.1:0'), 4 => stream_socket_server("unix://$path")];
$early = new Wire('tcp://' . stream_socket_get_name($listeners[3], false));
$early->send(put('x'));

$activate = fn (int $count) => ['sh', '-c', "LISTEN_PID=\$\$ LISTEN_FDS=$count exec \"\$0\" -p0", getenv('BEANPOLED')];
$server = proc_open($activate(2), $listeners, $pipes);
try {
    echo $early->reply(), "\n";
    (new Wire("unix://$path"))->show('peek 1');
} finally {
    proc_terminate($server);
    echo 'exit ', proc_close($server), "\n";
}
var_dump(file_exists($path));

$status = proc_close(proc_open($activate(1), [3 => ['file', '/dev/null', 'r']], $pipes));
echo "exit $status\n";

$port = freePort();
$meantForAnother = new Process([getenv('BEANPOLED'), "-p$port"], ['LISTEN_PID' => '1', 'LISTEN_FDS' => '1']);
(new Wire("tcp://127.0.0.1:$port"))->show('peek 1');
?>
--EXPECT--
INSERTED 1
FOUND 1 1 x
exit 0
bool(true)
beanpoled: socket activation passed descriptor 3, which is not a listening socket
exit 1
NOT_FOUND
