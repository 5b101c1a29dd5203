--TEST--
A subclass's methods are called wherever Pheanstalk 3 and 4 call their own
--FILE--
<?php

namespace Beanpole\Tests;

use Pheanstalk\Connection;
use Pheanstalk\Contract\PheanstalkInterface;
use Pheanstalk\Pheanstalk;
use Pheanstalk\SocketFactory;

require __DIR__ . '/profiles.inc';

inProfiles([3, 4]);
$server = new Server();

if (major() === 3) {
    $client = new class ($server->address) extends Pheanstalk {
        public function useTube($tube)
        {
            return parent::useTube("app.$tube");
        }

        public function put($data, $priority = 1, $delay = 1, $ttr = 1)
        {
            show('put', func_get_args());
            return parent::put($data, $priority, $delay, $ttr);
        }

        public function ignore($tube)
        {
            show('ignore', $tube);
            return parent::ignore($tube);
        }
    };
    attempt('putInTube', fn () => [$client->putInTube('mail', 'body', 9), $client->listTubeUsed(true)]);
    attempt('reserveFromTube', fn () => $client->reserveFromTube('app.mail'));
    $client->setConnection(new Connection('127.0.0.1', $server->port));
    attempt('another Connection', fn () => [$client->listTubeUsed(true), $client->listTubesWatched(true)]);
} else {
    $client = new class (new Connection(new SocketFactory('127.0.0.1', $server->port))) extends Pheanstalk {
        public function useTube(string $tube): PheanstalkInterface
        {
            show('useTube', $tube);
            return parent::useTube($tube);
        }
    };
    attempt('withUsedTube', fn () => $client->withUsedTube('mail', fn ($same) => $same->put('body')));
    attempt('one that throws', fn () => $client->withUsedTube('mail', fn () => throw new \LogicException('no')));
    attempt('withWatchedTube', fn () => $client->withWatchedTube('mail', fn ($same) => $same->listTubesWatched()));
    attempt('afterwards', fn () => [$client->listTubeUsed(true), $client->listTubesWatched()]);
    $client->withUsedTube('last', fn () => exit);
}
?>
--EXPECT--
== 3
put: ["body",9,0,60]
putInTube: [1,"app.mail"]
ignore: "default"
reserveFromTube: {"Job":[1,"body"]}
another Connection: ["app.mail",["app.mail"]]
== 4
useTube: "mail"
useTube: "default"
withUsedTube: {"Job":[1,"body"]}
useTube: "mail"
useTube: "default"
one that throws: LogicException: no
withWatchedTube: ["mail"]
afterwards: ["default",["mail","default"]]
useTube: "last"
