--TEST--
A client that never reads, never ends its line or stalls in a body costs little and delays no one
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/wire.inc';

$server = beanpoled();
$polite = new Wire($server);
$polite->call(put(str_repeat('x', 60000)));
$before = residentBytes($server);

$stalled = new Wire($server);
fwrite($stalled->stream, "put 0 0 9 1000\r\nhalf");

$endless = new Wire($server);
for ($megabytes = 0; $megabytes < 100; $megabytes++) {
    fwrite($endless->stream, str_repeat('x', 1 << 20));
}

// Each is offered 100 MB of commands, and one would get 750 GB of replies.
$deaf = new Wire($server);
$waiting = new Wire($server);
$waiting->send('watch empty', 'ignore default', 'reserve');
foreach ([$deaf, $waiting] as $wire) {
    stream_set_blocking($wire->stream, false);
    for ($unsent = '', $tries = 0; $tries < 100; $tries++) {
        $unsent = $unsent ?: str_repeat("peek 1\r\n", 1 << 17);
        $unsent = substr($unsent, fwrite($wire->stream, $unsent));
        $polite->call('kick 0');
    }
}
var_dump(residentBytes($server) - $before < 16 << 20, $polite->stats()['cmd-peek'] < 1000);
$endless->show('');

unset($stalled, $endless, $deaf, $waiting, $wire);
$polite->waitForStat('current-connections', 1);
showStop($server);
?>
--EXPECT--
bool(true)
bool(true)
BAD_FORMAT
exit 0
