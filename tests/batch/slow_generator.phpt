--TEST--
The jobs of a slow generator do not wait for a full window
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server();
$observer = new Client($server->address);
$generator = function () use ($observer) {
    usleep(20000);
    yield 'first';
    show('stored before the second', $observer->peekReady()?->data);
    yield 'second';
};
show('ids', (new Client($server->address))->putMany($generator()));
?>
--EXPECT--
stored before the second: "first"
ids: [1,2]
