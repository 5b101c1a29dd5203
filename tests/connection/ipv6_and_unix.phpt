--TEST--
IPv6 and Unix sockets work
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$port = freePort();
$path = scratchFolder() . '/queue';
foreach (["[::1]:$port" => ['-l', '::1', '-p', $port], "unix://$path" => ['-l', "unix:$path"]] as $address => $flags) {
    new Process([getenv('BEANPOLE_SERVER'), ...$flags]);
    waitUntil(fn () => @stream_socket_client($address), $address);
    $client = new Client($address);
    $client->useTube('mail')->watch('mail')->put('body');
    $job = $client->reserve(0);
    show($flags[1] === '::1' ? 'IPv6' : 'Unix', [$job->data, $job->server === $address]);
}
?>
--EXPECT--
IPv6: ["body",true]
Unix: ["body",true]
