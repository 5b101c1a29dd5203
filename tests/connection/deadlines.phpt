--TEST--
Connects, writes and reads end at their deadlines, and the next call has a new connection
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

function timed(float $least, callable $call): void
{
    $start = hrtime(true);
    $code = showThrown($call)->getCode();
    $seconds = (hrtime(true) - $start) / 1e9;
    show('code, and in time', [$code, $seconds >= $least && $seconds < $least + 5]);
}

$hole = new BlackHole();
timed(0.2, fn () => (new Client($hole->address, connectTimeout: 0.2))->put('x'));

$server = new ScriptedServer([], ['INSERTED'], [], [], [['deaf']], ["INSERTED 1\r\n"]);
$client = new Client($server->address, ioTimeout: 0.3);
timed(0.3, fn () => $client->put('silence'));
timed(0.3, fn () => $client->put('half a reply'));
timed(0.3, fn () => $client->stats());
timed(1.3, fn () => $client->reserve(1));
timed(0.3, fn () => $client->put(str_repeat('x', 48 << 20)));
show('put', waitUntil(function () use ($client) {
    try {
        return $client->put('x');
    } catch (\Beanpole\OutcomeUnknownException) {
        return null; // on a loaded machine, even this answer may come too late
    }
}, 'a put'));

$server->play(["RESERVED 1 5\r\nab"]);
$client->disconnect();
timed(0.3, fn () => $client->reserve());
?>
--EXPECT--
Beanpole\ConnectionException: Could not connect to 127.0.0.1:PORT: Connection timed out
code, and in time: [110,true]
Beanpole\OutcomeUnknownException: Lost the connection to 127.0.0.1:PORT: timed out after 0.3 s waiting for a reply. The put may have taken effect, and was not sent again
code, and in time: [110,true]
Beanpole\OutcomeUnknownException: Lost the connection to 127.0.0.1:PORT: timed out after 0.3 s waiting for a reply. The put may have taken effect, and was not sent again
code, and in time: [110,true]
Beanpole\ConnectionException: Lost the connection to 127.0.0.1:PORT: timed out after 0.3 s waiting for a reply
code, and in time: [110,true]
Beanpole\ConnectionException: Lost the connection to 127.0.0.1:PORT: timed out after 1.3 s waiting for a reply
code, and in time: [110,true]
Beanpole\ConnectionException: Lost the connection to 127.0.0.1:PORT: timed out after 0.3 s waiting to write
code, and in time: [110,true]
put: 1
Beanpole\ConnectionException: Lost the connection to 127.0.0.1:PORT: timed out after 0.3 s waiting for a reply
code, and in time: [110,true]
