--TEST--
Pheanstalk 3 takes ids, numbers and ports in every form that PHP can cast
--INI--
beanpole.pheanstalk=3
--FILE--
<?php

namespace Beanpole\Tests;

use Pheanstalk\Job;
use Pheanstalk\Pheanstalk;

require __DIR__ . '/profiles.inc';

$server = new Server();
$client = new Pheanstalk($server->address, 1, 'soon');
$connection = $client->getConnection();
attempt('connection', fn () => [$connection->getHost(), $connection->getPort(), $connection->getConnectTimeout()]);
attempt('socket', fn () => [$connection->hasSocket(), $connection->isServiceListening(), $connection->hasSocket()]);
attempt('nobody listens', fn () => (new Pheanstalk('127.0.0.1', freePort()))->getConnection()->isServiceListening());

attempt('putInTube', fn () => $client->putInTube(12, 3.5, '7', 0.9, '30.5'));
attempt('stats', fn () => array_intersect_key((array) $client->statsJob('1'), ['pri' => 0, 'delay' => 0, 'ttr' => 0]));
attempt('peeks', fn () => [$client->peek('1'), $client->peek('ready'), $client->peekReady('12')]);
attempt('bad subject', fn () => $client->peek('first'));
attempt('reserveFromTube', fn () => [$client->reserveFromTube(12, '0.5'), $client->listTubesWatched()]);
attempt('by id', fn () => [$client->bury(1), $client->kick(-1), $client->reserve(-1), $client->delete('1')]);
attempt('no number', fn () => $client->put('body', NAN));
attempt('array', fn () => $client->put(['type' => 1]));
attempt('a job of anything', fn () => new Job('8', ['type' => 1]));
?>
--EXPECT--
connection: ["127.0.0.1:PORT",1,2]
socket: [false,true,true]
nobody listens: false
putInTube: 1
stats: {"pri":"7","delay":"0","ttr":"30"}
peeks: [{"Job":[1,"3.5"]},{"Job":[1,"3.5"]},{"Job":[1,"3.5"]}]
bad subject: CommandException: Invalid peek subject: first
reserveFromTube: [{"Job":[1,"3.5"]},[12]]
by id: [null,1,{"Job":[1,"3.5"]},"the client"]
no number: ServerBadFormatException: BAD_FORMAT in response to 'put': the priority must be between 0 and 4294967295, NAN given
array: TypeError: The job's data must be of type string, array given
a job of anything: {"Job":[8,{"type":1}]}
