--TEST--
One refused item fails alone
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server(['-z', 5]);
$client = new Client($server->address);
$failure = showThrown(fn () => $client->putMany(['a' => 'ok', 'b' => 'too long', 'c' => 'ok']));
show('account', [$failure->ids, array_map('get_class', $failure->errors), $failure->unknown]);
show('previous', $failure->getPrevious() === $failure->errors['b']);
show('next', $client->put('ok'));
?>
--EXPECT--
Beanpole\BatchException: Of the batch, 2 stored, 1 not stored and 0 unknown. The first failure: 127.0.0.1:PORT answered the put with JOB_TOO_BIG: the body is over the server's max-job-size
account: [{"a":1,"c":2},{"b":"Beanpole\\JobTooBigException"},[]]
previous: true
next: 3
