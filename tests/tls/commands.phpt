--TEST--
Commands, large bodies and large batches pass through a TLS terminator
--EXTENSIONS--
openssl
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;
use Beanpole\OutcomeUnknownException;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server(['-z', 16 << 20]);
$proxy = new Proxy($server->address);
$tls = new TlsTerminator($proxy->address);
error_clear_last();
set_error_handler(fn ($type, $message) => print("warning: $message\n"));
$client = (new Client($tls->address))->useTube('mail')->watchOnly('mail');

$body = random_bytes(12 << 20);
$client->put($body);
$job = $client->reserve();
$client->delete($job);
show('large body', $job->data === $body);
show('batch', $client->putMany(array_fill(0, 20000, str_repeat('x', 300))) === range(2, 20001));
$client->watchOnly('late')->useTube('late')->put('delayed', delay: 1);
show('a wait', $client->reserve()->data);
show('connections', $proxy->connections());

$proxy->cut();
$tls->process->waitForOutput('exiting with status');
show('after it died while idle', $client->statsJob($client->put('x'))['tube']);
$proxy->cutAfter(Proxy::REPLIES);
show('a read is tried again', $client->statsTube('mail')['current-jobs-ready']);
$proxy->cutAfter(Proxy::REPLIES, 4, 'put');
try {
    $client->put('once');
} catch (OutcomeUnknownException) {
    show('a put is not', $client->statsTube('late')['total-jobs']);
}
show('the last error', error_get_last());
?>
--EXPECT--
large body: true
batch: true
a wait: "delayed"
connections: 1
after it died while idle: "late"
a read is tried again: 20000
a put is not: 3
the last error: null
