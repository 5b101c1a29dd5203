--TEST--
A waiting reserve is woken by the timer and by a half-close, and holds back no earlier reply
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/wire.inc';

$server = beanpoled();
$wire = new Wire($server);
$wire->show(put('x', delay: 1), 'reserve', 'delete 1');

$wire->send('use t', 'reserve', 'list-tube-used');
echo $wire->reply(), "\n";
stream_socket_shutdown($wire->stream, STREAM_SHUT_WR);
echo json_encode([$wire->reply(), $wire->reply(), $wire->reply()]), "\n";

echo "With more queued behind the reserve than the server will read ahead:\n";
$wire = new Wire($server);
$wire->send('reserve');
(new Wire($server))->waitForStat('current-waiting', 1);
$wire->send(...array_fill(0, 12000, 'kick 0'));
stream_socket_shutdown($wire->stream, STREAM_SHUT_WR);
echo json_encode(array_count_values(explode("\r\n", trim(stream_get_contents($wire->stream))))), "\n";
showStop($server);
?>
--EXPECT--
INSERTED 1
RESERVED 1 1 x
DELETED
USING t
["TIMED_OUT","USING t",null]
With more queued behind the reserve than the server will read ahead:
{"TIMED_OUT":1,"KICKED 0":12000}
exit 0
