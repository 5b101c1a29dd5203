--TEST--
A directory written in version 1 of the log format opens, with every job as it was
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/wire.inc';

// The fixture is never written again: every release must read these very bytes.
// Its last lease is from another boot, so ids are skipped. Zeros follow its last record.
$folder = scratchFolder();
foreach (glob(__DIR__ . '/version-1/*') as $file) {
    copy($file, "$folder/" . basename($file));
}
$server = beanpoled('-b', $folder);
$wire = new Wire($server);
foreach (range(1, 5) as $id) {
    $job = $wire->stats("stats-job $id");
    echo implode(' ', array_diff_key($job, ['age' => 0, 'time-left' => 0])), ' ';
    echo bin2hex(explode("\r\n", $wire->call("peek $id"), 2)[1]) ?: 'empty', "\n";
}
$wire->show('peek 6', 'use mail', 'peek-buried', put('x'));
showStop($server);
?>
--EXPECT--
1 default ready 1 0 1 3 1 1 0 0 0 610d0a00ff
2 mail delayed 4294967295 4294967295 60 3 0 0 0 0 0 empty
3 mail buried 30 0 1000 3 1 0 0 1 0 7468726565
4 mail buried 40 0 1000 3 1 0 0 1 0 666f7572
5 mail ready 50 100 1000 3 2 0 1 0 1 66697665
NOT_FOUND
USING mail
FOUND 4 4 four
INSERTED 1000011
exit 0
