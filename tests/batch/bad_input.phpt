--TEST--
A bad item stops a batch, which accounts for what came before it
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server();
$client = new Client($server->address);
showThrown(fn () => $client->putMany(['x', "k\n" => 5]));
show('an array is checked before it is sent', drain($server->address));

$generators = [
    fn () => yield null,
    fn () => yield 1.5 => 'x',
    fn () => yield from ['before', []],
    function () {
        yield from ['first'];
        yield from ['second'];
    },
    function () {
        yield 'before';
        throw new \LogicException('from the generator');
    },
];
foreach ($generators as $generator) {
    $thrown = showThrown(fn () => $client->putMany($generator()));
    show('stored', [array_keys($thrown->ids ?? []), drain($server->address), get_debug_type($thrown->getPrevious())]);
}
?>
--EXPECT--
TypeError: Beanpole\Client::putMany(): Argument #1 ($bodies) must hold only strings, but the key "k\n" has int
an array is checked before it is sent: []
TypeError: Beanpole\Client::putMany(): Argument #1 ($bodies) must hold only strings, but the key "0" has null
stored: [[],[],"null"]
TypeError: Beanpole\Client::putMany(): Argument #1 ($bodies) must have keys of type int or string, float given
stored: [[],[],"null"]
Beanpole\BatchException: Of the batch, 1 stored, 0 not stored and 0 unknown. The rest of the input was not read, after this exception: Beanpole\Client::putMany(): Argument #1 ($bodies) must hold only strings, but the key "1" has array
stored: [[0],{"default":["before"]},"TypeError"]
Beanpole\BatchException: Of the batch, 1 stored, 0 not stored and 0 unknown. The rest of the input was not read, after this exception: Beanpole\Client::putMany(): Argument #1 ($bodies) must have a key for each body, but the key "0" came twice, as it may after "yield from"
stored: [[0],{"default":["first"]},"ValueError"]
Beanpole\BatchException: Of the batch, 1 stored, 0 not stored and 0 unknown. The rest of the input was not read, after this exception: from the generator
stored: [[0],{"default":["before"]},"LogicException"]
