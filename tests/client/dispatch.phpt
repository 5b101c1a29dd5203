--TEST--
dispatch() puts a JSON object of the type and the payload
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server();
$client = new Client($server->address);
$print = fn (int $id) => print($client->peek($id)->data . "\n");
$print($client->dispatch('mail', ['to' => 'é/"', 'ratio' => 1.0, 'tags' => ['a']]));
$print($client->dispatch(7));
$print($client->dispatch('list', ['a', 'b']));
$print($client->dispatch('same', ['n' => 1, 'type' => 'same']));
$stats = $client->statsJob($client->dispatch('late', priority: 3, delay: 40, ttr: 50));
show('numbers', [$stats['pri'], $stats['delay'], $stats['ttr']]);

$recursive = new \stdClass();
$recursive->self = $recursive;
$throwing = new class implements \JsonSerializable {
    public function jsonSerialize(): mixed
    {
        throw new \LogicException('from jsonSerialize');
    }
};
for ($deep = [], $level = 0; $level < 512; $level++) {
    $deep = [$deep];
}
foreach ([['type' => 'other'], ["\xff"], [NAN], [STDIN], [$recursive], $deep, [$throwing]] as $payload) {
    showThrown(fn () => $client->dispatch('mail', $payload));
}
unset($recursive->self);
show('json_last_error', json_last_error());
show('jobs', $client->stats()['total-jobs']);
?>
--EXPECT--
{"type":"mail","to":"é/\"","ratio":1.0,"tags":["a"]}
{"type":7}
{"type":"list","0":"a","1":"b"}
{"type":"same","n":1}
numbers: [3,40,50]
ValueError: Beanpole\Client::dispatch(): Argument #2 ($payload) must not have a "type" of its own, since that key holds the job's type
ValueError: Beanpole\Client::dispatch(): Argument #2 ($payload) cannot be encoded as JSON: a string is not valid UTF-8
ValueError: Beanpole\Client::dispatch(): Argument #2 ($payload) cannot be encoded as JSON: it holds INF or NAN
ValueError: Beanpole\Client::dispatch(): Argument #2 ($payload) cannot be encoded as JSON: it holds a resource
ValueError: Beanpole\Client::dispatch(): Argument #2 ($payload) cannot be encoded as JSON: it contains itself
ValueError: Beanpole\Client::dispatch(): Argument #2 ($payload) cannot be encoded as JSON: it nests more than 512 levels deep
LogicException: from jsonSerialize
json_last_error: 0
jobs: 5
