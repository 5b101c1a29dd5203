--TEST--
The value objects, enums and roles of 5 and up
--FILE--
<?php

namespace Beanpole\Tests;

use Pheanstalk\Exception\TubeNotFoundException;
use Pheanstalk\Exception\UnsupportedResponseException;
use Pheanstalk\PheanstalkManager;
use Pheanstalk\PheanstalkPublisher;
use Pheanstalk\PheanstalkSubscriber;
use Pheanstalk\Values;

require __DIR__ . '/profiles.inc';

inProfiles([5, 7, 8]);
$server = new Server();

attempt('id', fn () => [new Values\JobId('007'), new Values\Job(new Values\JobId(7), 'body')]);
attempt('bad id', fn () => new Values\JobId('7a'));
attempt('list', fn () => new Values\TubeList(...['a' => new Values\TubeName(1), 'b' => new Values\TubeName('b')]));
attempt('readonly', fn () => (new Values\TubeName('a'))->__construct('b'));
attempt('timeout', fn () => [(new Values\Timeout(1, 500000))->toFloat(), (new Values\Timeout(2))->toArray()]);
attempt('negative timeout', fn () => new Values\Timeout(-1));
attempt('sum', fn () => (new Values\Timeout(1, 600000))->add(new Values\Timeout(2, 600000)));
attempt('hasData', fn () => [Values\ResponseType::from('OK')->hasData(), Values\ResponseType::Using->hasData()]);
attempt('missing key', fn () => Values\TubeStats::fromBeanstalkArray(['name' => 'a']));
attempt('unsupported', fn () => throw new UnsupportedResponseException(Values\ResponseType::NotFound));
attempt('no tube', fn () => (new TubeNotFoundException('gone'))->tube ?? null);

$id = PheanstalkPublisher::create('127.0.0.1', $server->port)->put('body');
$subscriber = PheanstalkSubscriber::create('127.0.0.1', $server->port);
$manager = PheanstalkManager::create('127.0.0.1', $server->port);
attempt('roles', fn () => [$subscriber->reserveJob($id), $manager->statsJob($id)->state, $manager->stats()->draining]);
attempt('disconnect', fn () => [$manager->disconnect(), method_exists($subscriber, 'disconnect')]);
?>
--EXPECT--
== 5
id: [{"JobId":"007"},{"Job":["7","body"]}]
bad id: InvalidArgumentException: Id must a numeric string or an integer with value >= 0
list: {"TubeList":[{"TubeName":{"value":"1"}},{"TubeName":{"value":"b"}}]}
readonly: Error: Cannot modify readonly property Pheanstalk\Values\TubeName::$value
timeout: [1.5,{"sec":2,"usec":0}]
negative timeout: {"Timeout":{"seconds":-1,"microSeconds":0}}
sum: Error: Call to undefined method Pheanstalk\Values\Timeout::add()
hasData: [true,false]
missing key: InvalidArgumentException: Data array is missing expected key current-jobs-urgent
unsupported: UnsupportedResponseException: Response type NotFound is not supported for this command
no tube: null
roles: [{"Job":["1","body"]},"JobState::RESERVED",false]
disconnect: [null,false]
== 7
id: [{"JobId":"007"},{"Job":["7","body"]}]
bad id: InvalidArgumentException: Id must a numeric string or an integer with value >= 0
list: {"TubeList":[{"TubeName":{"value":"1"}},{"TubeName":{"value":"b"}}]}
readonly: Error: Cannot modify readonly property Pheanstalk\Values\TubeName::$value
timeout: [1.5,{"sec":2,"usec":0}]
negative timeout: {"Timeout":{"seconds":-1,"microSeconds":0}}
sum: Error: Call to undefined method Pheanstalk\Values\Timeout::add()
hasData: [true,false]
missing key: InvalidArgumentException: Data array is missing expected key current-jobs-urgent
unsupported: UnsupportedResponseException: Response type NotFound is not supported for this command
no tube: "[unknown]"
roles: [{"Job":["1","body"]},"JobState::RESERVED",false]
disconnect: [null,true]
== 8
id: [{"JobId":"007"},{"Job":["7","body"]}]
bad id: InvalidArgumentException: Id must a numeric string or an integer with value >= 0
list: {"TubeList":[{"TubeName":{"value":"1"}},{"TubeName":{"value":"b"}}]}
readonly: Error: Cannot modify readonly property Pheanstalk\Values\TubeName::$value
timeout: [1.5,{"sec":2,"usec":0}]
negative timeout: InvalidArgumentException: seconds value must be >= 0
sum: {"Timeout":{"seconds":4,"microSeconds":200000}}
hasData: [true,false]
missing key: InvalidArgumentException: Data array is missing expected key current-jobs-urgent
unsupported: UnsupportedResponseException: Response type NotFound is not supported for this command
no tube: "[unknown]"
roles: [{"Job":["1","body"]},"JobState::RESERVED",false]
disconnect: [null,true]
