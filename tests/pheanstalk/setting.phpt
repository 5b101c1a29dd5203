--TEST--
The setting picks one major's classes, or none, and warns of any other value
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/profiles.inc';

$code = 'ob_start(); (new ReflectionExtension("beanpole"))->info();
    preg_match("/Pheanstalk profile => (\w+)/", ob_get_clean(), $shown);
    $marks = ["PheanstalkInterface", "Contract\PheanstalkInterface", "Contract\PheanstalkManagerInterface",
        "Contract\PheanstalkClientInterface"];
    echo $shown[1], " ", json_encode(array_map(fn ($name) => (int) interface_exists("Pheanstalk\\\\$name"), $marks)),
        method_exists("Pheanstalk\Values\Timeout", "add") ? " add" : "";';
foreach (['off', '"Off"', 3, 4, 5, 6, 7, 8, 9, 'on', '4.0'] as $value) {
    $process = Process::php($code, [], ['beanpole.pheanstalk' => $value, 'html_errors' => 0]);
    $process->wait();
    echo "$value: ", preg_replace('/\s+/', ' ', trim($process->output())), "\n";
}
?>
--EXPECT--
off: off [0,0,0,0]
"Off": off [0,0,0,0]
3: 3 [1,0,0,0]
4: 4 [0,1,0,0]
5: 5 [0,0,1,0]
6: 6 [0,0,1,0]
7: 7 [0,0,1,1]
8: 8 [0,0,1,1] add
9: Warning: beanpole.pheanstalk must be off, 3, 4, 5, 6, 7 or 8, "9" given in Unknown on line 0 off [0,0,0,0]
on: Warning: beanpole.pheanstalk must be off, 3, 4, 5, 6, 7 or 8, "1" given in Unknown on line 0 off [0,0,0,0]
4.0: Warning: beanpole.pheanstalk must be off, 3, 4, 5, 6, 7 or 8, "4.0" given in Unknown on line 0 off [0,0,0,0]
