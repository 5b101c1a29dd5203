--TEST--
A signal handler runs at once in a reserve, async or not, and the wait goes on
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
$client = new Client($proxy->address);
foreach ([true, false] as $async) {
    pcntl_async_signals($async);
    signalAtCommand($proxy, 'reserve', function () use ($client, $server) {
        showThrown(fn () => $client->put('behind the reserve'));
        showThrown(fn () => $client->watch('news'));
        (new Client($server->address))->put('from the handler');
    });
    $job = $client->reserve();
    show($async ? 'async' : 'not async', [$job->data, $proxy->commands(), $client->listTubesWatched()]);
    $client->delete($job);
}
?>
--EXPECT--
Beanpole\BusyException: Cannot send put to 127.0.0.1:PORT while this client waits in a reserve: use a second client for it
Beanpole\BusyException: Cannot send watch to 127.0.0.1:PORT while this client waits in a reserve: use a second client for it
async: ["from the handler",["reserve"],["default"]]
Beanpole\BusyException: Cannot send put to 127.0.0.1:PORT while this client waits in a reserve: use a second client for it
Beanpole\BusyException: Cannot send watch to 127.0.0.1:PORT while this client waits in a reserve: use a second client for it
not async: ["from the handler",["reserve"],["default"]]
