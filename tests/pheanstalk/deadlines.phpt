--TEST--
A silent peer is an error at the deadline, but a reserve waits past it for its job
--FILE--
<?php

namespace Beanpole\Tests;

use Pheanstalk\Pheanstalk;
use Pheanstalk\Values\Timeout;

require __DIR__ . '/profiles.inc';

inProfiles(FAMILIES);

function impatient(int $port): Pheanstalk
{
    if (major() >= 5) {
        return Pheanstalk::create('127.0.0.1', $port, receiveTimeout: new Timeout(1));
    }
    ini_set('default_socket_timeout', '1');
    return connect($port);
}

$server = new Server();
$silent = new ScriptedServer([''], ["INSERTED 2\r\n"]);
$client = impatient($silent->port);
attempt('silence', fn () => $client->put('body'));
$client->put('body');
show('commands', $silent->commands());

$client = impatient($server->port);
(new \Beanpole\Client($server->address))->put('late', delay: 2);
show('reserve', $client->reserve()->getData());
?>
--EXPECT--
== 3 4 8
silence: ConnectionException: Socket error 110: Lost the connection to 127.0.0.1:PORT: timed out after 1 s waiting for a reply. The put may have taken effect, and was not sent again
commands: [["put 1024 0 60 4"],["put 1024 0 60 4"]]
reserve: "late"
