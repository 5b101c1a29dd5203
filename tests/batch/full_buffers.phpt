--TEST--
A batch reads while it writes, so full buffers cannot deadlock it
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

// Linux's Unix sockets hold only some 300 small writes, and beanstalkd stops reading once it cannot write.
$path = scratchFolder() . '/queue';
new Process([getenv('BEANPOLE_SERVER'), '-l', "unix:$path", '-z', 16 << 20]);
waitUntil(fn () => @stream_socket_client("unix://$path"), 'the server');
$bodies = [...array_fill(0, 2000, 'small'), str_repeat('x', 16 << 20), 'last'];
show('ids', (new Client("unix://$path"))->putMany($bodies) === range(1, 2002));
?>
--EXPECT--
ids: true
