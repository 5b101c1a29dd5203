--TEST--
Under PHP-FPM requests share a socket, and an aborted one leaves nothing to the next
--SKIPIF--
<?php require __DIR__ . '/../support/needs_fpm.inc'; ?>
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/profiles.inc';

inProfiles(FAMILIES);
$server = new Server(['-z', 50_000_000]);
$proxy = new Proxy($server->address);
$observer = new \Beanpole\Client($server->address);
$fpm = new Fpm(['beanpole.pheanstalk' => major()]);
$prelude = 'require $helpers; $client = Beanpole\Tests\connect($port); $mail = Beanpole\Tests\tube("mail");';
$variables = ['helpers' => __DIR__ . '/profiles.inc', 'port' => $proxy->port];
$request = fn (string $code) => $fpm->request($prelude . $code, $variables);

for ($i = 0; $i < 5; $i++) {
    echo $request('$client->useTube($mail); $client->put("body");');
}
show('five requests', [$proxy->connections(), $proxy->roundTrips()]);
echo $request('$client->put("in the default tube");');
show('a new client', $observer->statsJob(6)['tube']);

$request('$client->reserve(); exit;');
waitUntil(fn () => $observer->statsJob(6)['state'] === 'ready', 'the held job to be ready');
$observer->delete(6);

$abort = 'ini_set("default_socket_timeout", "1"); if (Beanpole\Tests\major() >= 5) {
    $second = new Pheanstalk\Values\Timeout(1);
    $factory = new Pheanstalk\SocketFactory("127.0.0.1", $port, receiveTimeout: $second, sendTimeout: $second);
    $client = Pheanstalk\Pheanstalk::createWithFactory($factory);
}';
$calls = [
    Proxy::REQUESTS => '$client->put(str_repeat("x", 30_000_000));',
    Proxy::REPLIES => 'Beanpole\Tests\reserve($client);',
];
$failure = major() < 5 ? 'SocketException' : 'ConnectionException';
foreach ($calls as $direction => $call) {
    $proxy->stallAfter($direction, $direction === Proxy::REQUESTS ? 30 : 0);
    show('aborted', str_contains($request($abort . $call), "Uncaught Pheanstalk\\Exception\\$failure"));
    $proxy->resume();
    echo $request('$client->useTube($mail); echo $client->peekReady()->getData(), "\n";');
}
show('jobs', $observer->stats()['total-jobs']);

$proxy->cut();
$proxy->forget();
for ($i = 0; $i < 2; $i++) {
    echo $request('ini_set("beanpole.persistent", "0"); $client->put("body");');
}
show('connections with beanpole.persistent=0', $proxy->connections());
?>
--EXPECT--
== 3 4 8
five requests: [1,6]
a new client: "default"
aborted: true
body
aborted: true
body
jobs: 6
connections with beanpole.persistent=0: 2
