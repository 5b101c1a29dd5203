<?php

// The kill test and the differential test, at length.

declare(strict_types=1);

namespace Beanpole\Tests;

require __DIR__ . '/../kills.inc';
require __DIR__ . '/../differential.inc';

$killer = new Killer(seed: 2, kills: 300);
insist($killer->unanswered > 0, 'No kill fell inside a batch');
echo "300 kills: $killer->acknowledged acknowledged changes kept, $killer->unanswered cut short\n";

compareServers(range(10, 19), 3000);
