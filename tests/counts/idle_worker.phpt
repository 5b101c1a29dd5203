--TEST--
No wait of an idle worker is long enough to hold up a stop signal that came just before it
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/strace.inc';

$up = new Server();
$down = '127.0.0.1:' . freePort();
foreach (['one server' => [$up->address], 'two' => [$up->address, $down], 'none up' => [$down]] as $case => $servers) {
    $list = var_export($servers, true);
    $file = tracePhp("(new Beanpole\\Worker($list, maxTime: 1))->on(1, fn () => null)->run();");
    preg_match_all('/^poll\(.*, (\d+)\) += 0 \(Timeout\)$/m', file_get_contents($file), $timeouts);
    show("$case, each under 100 ms", max($timeouts[1]) < 100);
}
?>
--EXPECT--
one server, each under 100 ms: true
two, each under 100 ms: true
none up, each under 100 ms: true
