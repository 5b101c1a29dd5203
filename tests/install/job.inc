<?php

declare(strict_types=1);

require __DIR__ . '/../support/server.inc';

$server = new Beanpole\Tests\Server(program: $argv[1]);
$client = new Beanpole\Client($server->address);
$client->dispatch('greet', ['name' => 'Ada']);
echo 'extension ', phpversion('beanpole'), ', server ', $client->stats()['version'], ': ';

$worker = new Beanpole\Worker($server->address, stopWhenEmpty: true);
exit($worker->on('greet', fn (array $job) => print("Hello, {$job['name']}\n"))->run());
