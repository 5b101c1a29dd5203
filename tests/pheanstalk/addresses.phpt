--TEST--
Unix sockets, IPv6 and TLS work in every profile
--EXTENSIONS--
openssl
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/profiles.inc';

inProfiles(MAJORS);
$server = new Server();
$tls = new TlsTerminator($server->address);
$path = scratchFolder() . '/socket';
$port = freePort();
$listeners = ["unix://$path" => "UNIX-LISTEN:$path", "tcp://[::1]:$port" => "TCP6-LISTEN:$port,bind=[::1]"];
foreach ($listeners as $at => $how) {
    $relays[] = new Process(['socat', "$how,fork", "TCP:$server->address"]);
    waitUntil(fn () => @stream_socket_client($at), "socat at $at");
}

connect($server->port, 'localhost')->put('body');
$hosts = ["unix://$path" => -1, '::1' => $port, '[::1]' => $port, "[::1]:$port" => 1, $tls->address => 1];
foreach ($hosts as $host => $port) {
    echo connect($port, $host)->peekReady()->getData(), "\n";
}
?>
--EXPECT--
== 3 4 5 7 8
body
body
body
body
body
