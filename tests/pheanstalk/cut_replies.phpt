--TEST--
A reply cut at any byte gives the whole body or a prompt exception, and a split one the body
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/profiles.inc';

inProfiles(FAMILIES);
$reply = "RESERVED 12 6\r\nab\r\ncd\r\n";
$server = new ScriptedServer([]);
$outcomes = [];
for ($length = 0; $length <= strlen($reply); $length++) {
    $server->play([substr($reply, 0, $length), ['close']]);
    $outcomes[] = strtok(outcome(fn () => reserve(connect($server->port))->getData()), ':');
}
show('cut', array_count_values($outcomes));

$server->play([$reply]);
$proxy = new Proxy($server->address);
$proxy->split(1);
show('split', reserve(connect($proxy->port))->getData());
?>
--EXPECT--
== 3 4
cut: {"SocketException":23,"\"ab\\r\\ncd\"":1}
split: "ab\r\ncd"
== 8
cut: {"ConnectionException":23,"\"ab\\r\\ncd\"":1}
split: "ab\r\ncd"
