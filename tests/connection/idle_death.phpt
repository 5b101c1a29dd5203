--TEST--
A socket that died while idle is replaced without an error, and its tubes come back
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server();
$proxy = new Proxy($server->address);
$client = (new Client($proxy->address))->useTube('mail')->watch('mail')->watch('news')->ignore('default');
foreach (['cut' => $proxy->cut(...), 'disconnect' => $client->disconnect(...)] as $how => $end) {
    $end();
    $proxy->forget();
    $client->put($how);
    show($how, $proxy->commands());
    $end();
    $job = $client->reserve(0);
    $client->delete($job);
    show('reserved', $job->data);
}

$client = (new Client($server->address))->useTube('mail');
$server->restart();
$client->put('after a restart');
show('jobs', drain($server->address));
?>
--EXPECT--
cut: ["use mail","watch mail","watch news","ignore default","put 1024 0 60 3"]
reserved: "cut"
disconnect: ["use mail","watch mail","watch news","ignore default","put 1024 0 60 10"]
reserved: "disconnect"
jobs: {"mail":["after a restart"]}
