--TEST--
A child gets its own socket, and leaves its parent's alone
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
$client = (new Client($proxy->address))->useTube('mail')->watchOnly('mail');
$client->put('held');
$job = $client->reserve();
(new Client($proxy->address))->put('leaves an idle socket');

$putAndCheck = function (Client $client) {
    for ($i = 0; $i < 200; $i++) {
        $body = getmypid() . " $i";
        if ($client->peek($client->put($body))->data !== $body) {
            echo "a reply went astray\n";
        }
    }
};
$tasks = [
    fn () => $putAndCheck($client),
    fn () => $putAndCheck(new Client($proxy->address)),
    fn () => $client->disconnect(),
    fn () => showThrown(fn () => $client->delete($job)),
];
foreach ($tasks as $i => $task) {
    if (!($children[$i] = pcntl_fork())) {
        $task();
        exit;
    }
}
$putAndCheck($client);
$putAndCheck(new Client($proxy->address));
show('statuses', array_map(fn ($child) => pcntl_waitpid($child, $status) ? $status : null, $children));
$client->touch($job);
show('connections: two of the parent, three of children', $proxy->connections());
show('jobs', array_map('count', drain($server->address)));

$sleeper = meanwhile(fn () => sleep(60));
$client->disconnect();
show('free while a child lives', (new Client($server->address))->watchOnly('mail')->reserve(20)->data);
posix_kill($sleeper, SIGKILL);
?>
--EXPECT--
Beanpole\JobNotFoundException: 127.0.0.1:PORT answered the delete of job 1 with NOT_FOUND: the job does not exist, or is not in a state that allows this
statuses: [0,0,0,0]
connections: two of the parent, three of children: 5
jobs: {"default":401,"mail":400}
free while a child lives: "held"
