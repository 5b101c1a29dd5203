--TEST--
At -m puts are refused, while reserves and deletes go on
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/wire.inc';

$server = beanpoled('-m', '1M');
$wire = new Wire($server);
$replies = $wire->batch(array_fill(0, 20, put(str_repeat('x', 65000))));
echo json_encode(array_count_values(preg_replace('/ \d+/', '', $replies))), "\n";
echo strtok($wire->call('reserve'), "\r"), "\n";
$wire->show('delete 1', put(str_repeat('x', 65000)));
showStop($server);
?>
--EXPECT--
{"INSERTED":16,"OUT_OF_MEMORY":4}
RESERVED 1 65000
DELETED
INSERTED 17
exit 0
