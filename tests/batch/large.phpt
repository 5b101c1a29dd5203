--TEST--
100,000 puts go in one call, in the memory of a window and the result
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server();
$client = new Client($server->address);
$bodies = function (int $count, int $size) {
    for ($i = 0; $i < $count; $i++) {
        yield str_pad("$i", $size);
    }
};
$before = memory_get_usage();
$ids = $client->putMany($bodies(100000, 500));
show('50 MB of bodies took under 12 MB', memory_get_peak_usage() - $before < 12e6);
show('ids', $ids === range(1, 100000));
show('last', rtrim($client->peek(100000)->data));
show('large bodies', count($client->putMany($bodies(200, 65535))));
?>
--EXPECT--
50 MB of bodies took under 12 MB: true
ids: true
last: "99999"
large bodies: 200
