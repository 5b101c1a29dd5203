--TEST--
A full server is passed over, but a job that is too big is not sent on
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\BatchException;
use Beanpole\Pool;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server(['-z', 5]);
$full = new ScriptedServer([['always', "OUT_OF_MEMORY\r\n"]]);
$pool = new Pool([$server->address, $full->address]);
show('stored', array_map(fn () => $pool->put('x')->id, range(1, 6)));
show('tries of the full one', count($full->commands()[0]));

$other = new Server();
$pool = new Pool([$server->address, $other->address]);
$failure = showThrown(fn () => $pool->putMany(['too long', 'too long']));
show('stored', array_column($failure->ids, 'server') === [$other->address]);

// The items that were never sent fail for the reason that stopped the batch.
$picky = new ScriptedServer(["OUT_OF_MEMORY\r\n", ['always', "JOB_TOO_BIG\r\n"]]);
$other->kill();
$pool = new Pool([$picky->address, $other->address]);
try {
    $pool->putMany([str_repeat('x', 150000), 'x', 'x', str_repeat('x', 150000), 'never sent']);
} catch (BatchException $failure) {
    show('errors', array_map('get_class', $failure->errors));
}
?>
--EXPECT--
stored: [1,2,3,4,5,6]
tries of the full one: 1
Beanpole\BatchException: Of the batch, 1 stored, 1 not stored and 0 unknown. The first failure: 127.0.0.1:PORT answered the put with JOB_TOO_BIG: the body is over the server's max-job-size
stored: true
errors: ["Beanpole\\ConnectionException","Beanpole\\JobTooBigException","Beanpole\\ConnectionException","Beanpole\\ConnectionException","Beanpole\\ConnectionException"]
