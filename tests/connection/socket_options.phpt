--TEST--
A socket sends at once, and notices a vanished peer in a minute
--EXTENSIONS--
sockets
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server();
$client = new Client($server->address);
$client->put('x');

// Linux's numbers, since PHP has no constant for some.
$options = ['keepalive' => [SOL_SOCKET, SO_KEEPALIVE], 'no delay' => [SOL_TCP, TCP_NODELAY]];
$options += ['idle' => [SOL_TCP, 4], 'interval' => [SOL_TCP, 5], 'probes' => [SOL_TCP, 6]];
$options += ['unacknowledged, in ms' => [SOL_TCP, 18]];
for ($descriptor = 3; $descriptor < 32; $descriptor++) {
    $stream = @fopen("php://fd/$descriptor", 'r');
    if ($stream && stream_socket_get_name($stream, true) === $server->address) {
        $socket = socket_import_stream($stream);
        show('options', array_map(fn ($option) => socket_get_option($socket, ...$option), $options));
        break;
    }
}
?>
--EXPECT--
options: {"keepalive":1,"no delay":1,"idle":30,"interval":10,"probes":3,"unacknowledged, in ms":60000}
