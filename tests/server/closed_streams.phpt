--TEST--
Started with its standard streams closed, the server sends its messages to no socket or log file
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/wire.inc';

$port = freePort();
$command = [getenv('BEANPOLED'), "-p$port", '-VV', '-b', scratchFolder()];
foreach ([put('x'), 'peek 1'] as $request) {
    $server = new Process(['sh', '-c', 'exec "$@" <&- >&- 2>&-', 'sh', ...$command]);
    (new Wire("tcp://127.0.0.1:$port"))->show($request);
    showStop($server);
}
?>
--EXPECT--
INSERTED 1
exit 0
FOUND 1 1 x
exit 0
