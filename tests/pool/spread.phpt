--TEST--
Puts and batches are spread evenly, and each job knows its server
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;
use Beanpole\Pool;

require __DIR__ . '/../support/bootstrap.inc';

$servers = [new Server(), new Server(), new Server()];
$addresses = array_column($servers, 'address');
$pool = (new Pool([...$addresses, "tcp://$addresses[0]"]))->useTube('mail');
$shares = function (array $jobs) {
    $counts = array_count_values(array_column($jobs, 'server'));
    sort($counts);
    return $counts;
};
show('puts', $shares(array_map(fn ($i) => $pool->put("$i"), range(1, 30))));
show('a pool for each put', $shares(array_map(fn ($i) => (new Pool($addresses))->put("$i"), range(1, 30))));
show('a batch', $shares($pool->putMany(array_fill(0, 900, 'x'))));
show('a batch of many windows', $shares($pool->putMany(array_fill(0, 9000, 'x'))));
show('small batches', $shares(array_merge(...array_map(fn () => $pool->putMany(['a', 'b', 'c', 'd']), range(1, 30)))));

foreach ([$pool->dispatch('mail', ['to' => 1], priority: 3), $pool->putMany(['key' => 'body'], 4)['key']] as $job) {
    $client = new Client($job->server);
    $stats = $client->statsJob($job);
    show($job->data, [$client->peek($job) == $job, $stats['tube'], $stats['pri']]);
}
show('stats', [array_keys($pool->stats()) === $addresses, array_sum(array_column($pool->stats(), 'total-jobs'))]);
?>
--EXPECT--
puts: [10,10,10]
a pool for each put: [10,10,10]
a batch: [300,300,300]
a batch of many windows: [3000,3000,3000]
small batches: [40,40,40]
{"type":"mail","to":1}: [true,"mail",3]
body: [true,"mail",4]
stats: [true,10082]
