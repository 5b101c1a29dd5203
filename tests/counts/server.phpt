--TEST--
beanpoled spends one wait, one read and one write on a round trip, however many commands it has
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/strace.inc';

foreach ([1, 100] as $commands) {
    $file = scratchFolder() . '/trace';
    $port = freePort();
    traced([getenv('BEANPOLED'), '-l', '127.0.0.1', '-p', $port], $file);
    waitUntil(fn () => @stream_socket_client("tcp://127.0.0.1:$port"), 'the server to listen');

    $client = (new Client("127.0.0.1:$port"))->useTube('count-from');
    for ($i = 0; $i < 200; $i++) {
        $client->putMany(array_fill(0, $commands, 'body'));
    }
    $client->useTube('count-to');
    show("$commands a write", callsForEach(200, $file));
}
?>
--EXPECT--
1 a write: {"epoll_wait":1,"recvfrom":1,"sendto":1}
100 a write: {"epoll_wait":1,"recvfrom":1,"sendto":1}
