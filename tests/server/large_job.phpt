--TEST--
A job far larger than any buffer or log file comes back whole, also after a restart
--INI--
memory_limit=512M
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/wire.inc';

$body = random_bytes(12 << 20);
$server = beanpoled('-z', '12M', '-b', scratchFolder(), '-s', '64K', '-f0');
$wire = new Wire($server);
$wire->show(put($body), put("$body!"));
var_dump($wire->batch(['peek 1', 'kick 0']) === ["FOUND 1 12582912\r\n$body", 'KICKED 0']);
$server->restart();
var_dump((new Wire($server))->call('reserve') === "RESERVED 1 12582912\r\n$body");
showStop($server);
?>
--EXPECT--
INSERTED 1
JOB_TOO_BIG
bool(true)
bool(true)
exit 0
