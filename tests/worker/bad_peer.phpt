--TEST--
A peer that is no beanstalk server, or refuses every reserve, is logged once and not hammered
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/worker.inc';

$peer = new ScriptedServer(["HTTP/1.1 400 Bad Request\r\n\r\n"]);
drainingWorker($peer->address, maxTime: 0.6)->run();
show('a few connections', in_array(count($peer->commands()), range(2, 5)));

foreach (['DEADLINE_SOON', 'OUT_OF_MEMORY'] as $refusal) {
    $peer->play([['always', "$refusal\r\n"]]);
    drainingWorker($peer->address, maxTime: 0.6, logger: new SilentLogger())->run();
    show("reserves under $refusal", in_array(count($peer->commands()[0]), range(1, 4)));
}
?>
--EXPECT--
warning: Could not connect to 127.0.0.1:PORT: the peer does not speak the beanstalk protocol: it sent "HTTP/1.1 400 Bad Request\r\n\r\n". The worker keeps trying
info: The worker stops after 0 jobs, with status 13: it reached the maxTime of 0.6 s
a few connections: true
reserves under DEADLINE_SOON: true
reserves under OUT_OF_MEMORY: true
