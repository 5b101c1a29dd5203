--TEST--
Each refusal that a healthy server never gives has its exception too
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new ScriptedServer();
$client = new Client($server->address);
foreach (['BURIED 7', 'OUT_OF_MEMORY', 'INTERNAL_ERROR', 'BAD_FORMAT', 'UNKNOWN_COMMAND', 'EXPECTED_CRLF'] as $reply) {
    $client->disconnect();
    $server->play(["$reply\r\n", ['always', "INSERTED 1\r\n"]], [['always', "INSERTED 2\r\n"]]);
    $thrown = showThrown(fn () => $client->put('x'));
    // After the last three the server may have read the body as commands.
    show('id, and the connection of the next put', [$thrown->id ?? null, $client->put('x')]);
}

$client->disconnect();
$server->play(["BURIED\r\n", "OUT_OF_MEMORY\r\n"], [['always', "INSERTED 1\r\n"]]);
show('id', showThrown(fn () => $client->release(5))->id);
showThrown(fn () => $client->useTube('mail')->put('x'));
show('tube and commands', [$client->listTubeUsed(), $server->commands()]);
?>
--EXPECT--
Beanpole\JobBuriedException: 127.0.0.1:PORT answered the put of 1 byte with BURIED: the server was short of memory, and buried the job
id, and the connection of the next put: [7,1]
Beanpole\OutOfMemoryException: 127.0.0.1:PORT answered the put of 1 byte with OUT_OF_MEMORY: the server is full
id, and the connection of the next put: [null,1]
Beanpole\InternalErrorException: 127.0.0.1:PORT answered the put of 1 byte with INTERNAL_ERROR: the server has a fault
id, and the connection of the next put: [null,1]
Beanpole\BadFormatException: 127.0.0.1:PORT answered the put of 1 byte with BAD_FORMAT: the server could not read the command
id, and the connection of the next put: [null,2]
Beanpole\UnknownCommandException: 127.0.0.1:PORT answered the put of 1 byte with UNKNOWN_COMMAND: the server lacks this command
id, and the connection of the next put: [null,2]
Beanpole\ExpectedCrlfException: 127.0.0.1:PORT answered the put of 1 byte with EXPECTED_CRLF: the body did not arrive as it was sent
id, and the connection of the next put: [null,2]
Beanpole\JobBuriedException: 127.0.0.1:PORT answered the release of job 5 with BURIED: the server was short of memory, and buried the job
id: 5
Beanpole\ConnectionException: Lost the connection to 127.0.0.1:PORT: the server answered "use" with OUT_OF_MEMORY
tube and commands: ["default",[["release 5 1024 0","use mail"]]]
