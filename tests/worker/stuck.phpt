--TEST--
A handler that will not return ends the process with 14, and neither its job nor a waiting one is lost
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/worker.inc';

$server = new Server();
$client = new Client($server->address);
$client->putMany(['{"type":"stuck"}', '{"type":"waiting"}']);

$handler = 'try { sleep(60); } catch (Beanpole\JobTimeoutException) { sleep(60); }';
showEnd(workerProcess($server->address, $handler, ['jobTimeout' => 0.2, 'prefetch' => 2]));
show('states', [stateOf($client, 1), stateOf($client, 2)]);
?>
--EXPECT--
critical: Job 1 (tube default, type "stuck", attempt 1, on 127.0.0.1:PORT) passed jobTimeout and has not returned 3 s after it was interrupted. The worker exits with status 14
exit status 14
states: ["delayed","ready"]
