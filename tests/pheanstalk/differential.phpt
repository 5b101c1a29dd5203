--TEST--
Profile 4 has the members of Debian's Pheanstalk 4, and its outcomes for random calls on every route
--EXTENSIONS--
mbstring
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/profiles.inc';

$process = new Process([...Process::phpCommand(), __DIR__ . '/../compat/compare.inc', 4, DEBIAN_PHEANSTALK, 1]);
$process->wait(100);
echo $process->output();
?>
--EXPECT--
Pheanstalk 4: 26 classes have the same public members
Pheanstalk 4: 600 calls on the native route have the same outcomes
Pheanstalk 4: 600 calls on the socket route have the same outcomes
Pheanstalk 4: 600 calls on the subclass route have the same outcomes
