--TEST--
phpinfo() shows the version, the idle sockets and the settings
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server();
(new Client($server->address))->put('x');
ob_start();
(new \ReflectionExtension('beanpole'))->info();
$lines = preg_grep('/support|Version|sockets|persistent/', explode("\n", ob_get_clean()));
echo str_replace(phpversion('beanpole'), 'VERSION', implode("\n", $lines)), "\n";
?>
--EXPECT--
Beanpole support => enabled
Version => VERSION
Idle persistent sockets => 1 of 32
beanpole.persistent => On => On
