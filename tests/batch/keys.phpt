--TEST--
putMany() returns the ids under the keys of any iterable
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server();
$proxy = new Proxy($server->address);
$client = (new Client($proxy->address))->useTube('mail');
$proxy->forget();
$body = 'by reference';
show('array', $client->putMany(['a' => 'x', 7 => '', 'r' => &$body], 5, 6, 7));
show('commands and round trips', [$proxy->commands(), $proxy->roundTrips()]);
show('empty', [$client->putMany([]), $client->putMany(new \EmptyIterator())]);
show('aggregate', $client->putMany(new \ArrayObject(['k' => 'x'])));
$generator = function () use ($client) {
    yield '10' => 'before';
    $client->useTube('other')->put('its own');
    yield 'z' => 'after';
};
show('generator', array_keys($client->putMany($generator())));
show('jobs', drain($server->address));
?>
--EXPECT--
array: {"a":1,"7":2,"r":3}
commands and round trips: [["put 5 6 7 1","put 5 6 7 0","put 5 6 7 12"],1]
empty: [[],[]]
aggregate: {"k":4}
generator: [10,"z"]
jobs: {"mail":["x","before","after","x","","by reference"],"other":["its own"]}
