<?php

// Usage: php producer.php [SERVER]

declare(strict_types=1);

$client = new Beanpole\Client($argv[1] ?? '127.0.0.1:11300');
$client->useTube('shop');

$id = $client->dispatch('mail', ['to' => 'ada@example.com', 'subject' => 'How was your order?'], delay: 1);
echo "put job $id: a mail, delayed by a second\n";

$id = $client->dispatch('thumbnail', ['image' => 'teapot.jpg', 'width' => 320]);
echo "put job $id: a thumbnail\n";

$id = $client->dispatch('mail', ['to' => 'ada@example.com', 'subject' => 'Reset your password'], priority: 0);
echo "put job $id: an urgent mail\n";
