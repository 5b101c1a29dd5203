--TEST--
beanpoled answers random commands, malformed ones among them, as beanstalkd does
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/differential.inc';

compareServers([1, 2, 3], 1500);
?>
--EXPECT--
Agreed on BAD_FORMAT BURIED DELETED EXPECTED_CRLF FOUND INSERTED JOB_TOO_BIG KICKED NOT_FOUND
NOT_IGNORED PAUSED RELEASED RESERVED TIMED_OUT TOUCHED UNKNOWN_COMMAND USING WATCHING documents
