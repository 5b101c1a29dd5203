--TEST--
The app's code may replace the client's Connection in the middle of any call
--FILE--
<?php

namespace Beanpole\Tests;

use Pheanstalk\Connection;
use Pheanstalk\Pheanstalk;

require __DIR__ . '/profiles.inc';

inProfiles([3]);
$server = new Server();
$client = null;

/** Reads as the text, and drops the last reference to the Connection when it is read. */
function meddling(string $text): \Stringable
{
    return new class ($text) {
        public function __construct(private string $text)
        {
        }

        public function __toString(): string
        {
            $GLOBALS['client']->setConnection(new Connection('127.0.0.1', $GLOBALS['server']->port));
            return $this->text;
        }
    };
}

foreach (['useTube', 'watch', 'watchOnly', 'put', 'peekReady'] as $method) {
    $client = new Pheanstalk(meddling('127.0.0.1'), $server->port);
    attempt("$method, by the host", fn () => $client->$method('default'));
    attempt("$method, by the argument", fn () => $client->$method(meddling('default')));
}
?>
--EXPECT--
== 3
useTube, by the host: "the client"
useTube, by the argument: "the client"
watch, by the host: "the client"
watch, by the argument: "the client"
watchOnly, by the host: "the client"
watchOnly, by the argument: "the client"
put, by the host: 1
put, by the argument: 2
peekReady, by the host: {"Job":[1,"default"]}
peekReady, by the argument: {"Job":[1,"default"]}
