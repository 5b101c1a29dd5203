--TEST--
A bad tube name or number is refused by name, before a byte is sent
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;
use Beanpole\Job;

require __DIR__ . '/../support/bootstrap.inc';

$server = new ScriptedServer();
$client = new Client($server->address);
foreach (['', 'a b', "a\r\ndelete 1", "a\0", '-a', 'é', str_repeat('x', 201)] as $tube) {
    showThrown(fn () => $client->useTube($tube));
}
foreach (['watch', 'ignore', 'watchOnly', 'statsTube', 'resumeTube'] as $method) {
    showThrown(fn () => $client->$method('a b'));
}
$calls = [
    ['pauseTube', 'a b', 1], ['pauseTube', 'a', -1], ['put', 'x', -1], ['put', 'x', 2 ** 32], ['put', 'x', 0, -1],
    ['put', 'x', 0, 0, 2 ** 32], ['putMany', ['x'], 0, -1], ['dispatch', 'a', [], 0, 0, -1], ['reserve', -1],
    ['reserve', 2 ** 31], ['delete', -1], ['delete', new Job(-1, '')], ['delete', 'one'], ['release', 1, 2 ** 32],
    ['release', 1, 0, -1], ['bury', 1, -1], ['bury', 1, 0, 0], ['kick', -1], ['peek', -1],
];
foreach ($calls as $call) {
    showThrown(fn () => $client->{$call[0]}(...array_slice($call, 1)));
}
show('connections', $server->commands());
?>
--EXPECT--
ValueError: Beanpole\Client::useTube(): Argument #1 ($tube) must be a valid tube name: "" must not be empty
ValueError: Beanpole\Client::useTube(): Argument #1 ($tube) must be a valid tube name: "a b" must hold only letters, digits and - + / ; . $ _ ( )
ValueError: Beanpole\Client::useTube(): Argument #1 ($tube) must be a valid tube name: "a\r\ndelete 1" must hold only letters, digits and - + / ; . $ _ ( )
ValueError: Beanpole\Client::useTube(): Argument #1 ($tube) must be a valid tube name: "a\x00" must hold only letters, digits and - + / ; . $ _ ( )
ValueError: Beanpole\Client::useTube(): Argument #1 ($tube) must be a valid tube name: "-a" must not start with a hyphen
ValueError: Beanpole\Client::useTube(): Argument #1 ($tube) must be a valid tube name: "\xc3\xa9" must hold only letters, digits and - + / ; . $ _ ( )
ValueError: Beanpole\Client::useTube(): Argument #1 ($tube) must be a valid tube name: "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx" must not be longer than 200 bytes
ValueError: Beanpole\Client::watch(): Argument #1 ($tube) must be a valid tube name: "a b" must hold only letters, digits and - + / ; . $ _ ( )
ValueError: Beanpole\Client::ignore(): Argument #1 ($tube) must be a valid tube name: "a b" must hold only letters, digits and - + / ; . $ _ ( )
ValueError: Beanpole\Client::watchOnly(): Argument #1 ($tube) must be a valid tube name: "a b" must hold only letters, digits and - + / ; . $ _ ( )
ValueError: Beanpole\Client::statsTube(): Argument #1 ($tube) must be a valid tube name: "a b" must hold only letters, digits and - + / ; . $ _ ( )
ValueError: Beanpole\Client::resumeTube(): Argument #1 ($tube) must be a valid tube name: "a b" must hold only letters, digits and - + / ; . $ _ ( )
ValueError: Beanpole\Client::pauseTube(): Argument #1 ($tube) must be a valid tube name: "a b" must hold only letters, digits and - + / ; . $ _ ( )
ValueError: Beanpole\Client::pauseTube(): Argument #2 ($delay) must be between 0 and 4294967295, -1 given
ValueError: Beanpole\Client::put(): Argument #2 ($priority) must be between 0 and 4294967295, -1 given
ValueError: Beanpole\Client::put(): Argument #2 ($priority) must be between 0 and 4294967295, 4294967296 given
ValueError: Beanpole\Client::put(): Argument #3 ($delay) must be between 0 and 4294967295, -1 given
ValueError: Beanpole\Client::put(): Argument #4 ($ttr) must be between 0 and 4294967295, 4294967296 given
ValueError: Beanpole\Client::putMany(): Argument #3 ($delay) must be between 0 and 4294967295, -1 given
ValueError: Beanpole\Client::dispatch(): Argument #5 ($ttr) must be between 0 and 4294967295, -1 given
ValueError: Beanpole\Client::reserve(): Argument #1 ($timeout) must be between 0 and 2147483647, -1 given
ValueError: Beanpole\Client::reserve(): Argument #1 ($timeout) must be between 0 and 2147483647, 2147483648 given
ValueError: Beanpole\Client::delete(): Argument #1 ($job) must be at least 0, -1 given
ValueError: Beanpole\Client::delete(): Argument #1 ($job) must be at least 0, -1 given
TypeError: Beanpole\Client::delete(): Argument #1 ($job) must be of type Beanpole\Job|int, string given
ValueError: Beanpole\Client::release(): Argument #2 ($priority) must be between 0 and 4294967295, 4294967296 given
ValueError: Beanpole\Client::release(): Argument #3 ($delay) must be between 0 and 4294967295, -1 given
ValueError: Beanpole\Client::bury(): Argument #2 ($priority) must be between 0 and 4294967295, -1 given
ArgumentCountError: Beanpole\Client::bury() expects at most 2 arguments, 3 given
ValueError: Beanpole\Client::kick(): Argument #1 ($max) must be between 0 and 4294967295, -1 given
ValueError: Beanpole\Client::peek(): Argument #1 ($job) must be at least 0, -1 given
connections: []
