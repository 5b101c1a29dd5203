<?php

// Other people's clients must print the same on beanpoled as on beanstalkd.

declare(strict_types=1);

namespace Beanpole\Tests;

require __DIR__ . '/../wire.inc';

$clients = [
    'beaneater' => ['ruby', __DIR__ . '/beaneater.rb'],
    'fivebeans' => ['node', __DIR__ . '/fivebeans.js'],
    'Pheanstalk' => [PHP_BINARY, '-n', '-dextension=mbstring', '-dextension=ctype', __DIR__ . '/pheanstalk.inc'],
];
foreach ($clients as $name => $command) {
    $outputs = [];
    foreach (['BEANSTALKD', 'BEANPOLED'] as $program) {
        $client = new Process([...$command, (new Server([], getenv($program)))->port]);
        insist($client->wait() === 0, "$name failed on $program:\n" . $client->output());
        $outputs[] = $client->output();
    }
    insist($outputs[0] === $outputs[1], "$name on beanstalkd:\n$outputs[0]\nOn beanpoled:\n$outputs[1]");
    echo "$name: ", substr_count($outputs[0], "\n"), " lines alike\n";
}
