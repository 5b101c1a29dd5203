--TEST--
A batch that a signal handler ends still says what became of its items
--EXTENSIONS--
pcntl
posix
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server();
$proxy = new Proxy($server->address);
$client = new Client($proxy->address);
$proxy->stallAfter(Proxy::REPLIES, strlen("INSERTED 1\r\n"));
signalAtStall($proxy, fn () => throw new \LogicException('from the handler'));
$failure = showThrown(fn () => $client->putMany(['a', 'b', 'c']));
show('account', [$failure->ids, $failure->errors, array_keys($failure->unknown), $failure->getPrevious()::class]);

$proxy->stallAfter(Proxy::REPLIES);
signalAtStall($proxy, fn () => exit("exit is not caught\n"));
showThrown(fn () => $client->putMany(new \ArrayIterator(['a', 'b', 'c'])));
?>
--EXPECT--
Beanpole\BatchException: Of the batch, 1 stored, 0 not stored and 2 unknown. The rest of the input was not read, after this exception: from the handler
account: [[1],[],[1,2],"LogicException"]
exit is not caught
