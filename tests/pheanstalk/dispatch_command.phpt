--TEST--
dispatchCommand() shares the native connection and its tubes, and refuses a line that would derail it
--INI--
beanpole.pheanstalk=4
--EXTENSIONS--
mbstring
--FILE--
<?php

namespace Beanpole\Tests;

use Pheanstalk\Command;
use Pheanstalk\Connection;
use Pheanstalk\Contract\CommandInterface;
use Pheanstalk\Pheanstalk;
use Pheanstalk\Response\ArrayResponse;
use Pheanstalk\SocketFactory;

require __DIR__ . '/profiles.inc';

$server = new Server();
$proxy = new Proxy($server->address);
$factory = new SocketFactory('127.0.0.1', $proxy->port);
$factory->setImplementation(SocketFactory::STREAM);
attempt('a socket with no vendor folder', fn () => $factory->create());

autoloadPheanstalk(DEBIAN_PHEANSTALK);
$connection = new Connection($factory);
$client = new Pheanstalk($connection);
$line = fn (string $line) => new class ($line) extends Command\StatsCommand {
    public function __construct(private string $line)
    {
    }

    public function getCommandLine(): string
    {
        return $this->line;
    }
};

attempt('use', fn () => [$connection->dispatchCommand(new Command\UseCommand('mail')), $client->listTubeUsed()]);
$client->put('body');
$proxy->cut();
attempt('peek', fn () => $connection->dispatchCommand(new Command\PeekCommand('ready')));
attempt('bad name', fn () => $connection->dispatchCommand(new Command\WatchCommand('a b')));
foreach (['flush', 'put 0 0 60 5', "kick 1\r\ndelete 1", 'quit'] as $text) {
    echo json_encode(outcome(fn () => $connection->dispatchCommand($line($text)))), "\n";
}
show('commands', $proxy->commands());

$prefixing = new Pheanstalk(new class ($factory) extends Connection {
    public function dispatchCommand(CommandInterface $command): ArrayResponse
    {
        [$verb, $tube] = explode(' ', $command->getCommandLine() . ' ');
        return parent::dispatchCommand($verb === 'use' ? new Command\UseCommand("app.$tube") : $command);
    }
});
$job = $prefixing->useTube('mail')->put('body');
show('an override that rewrites tubes', [$prefixing->listTubeUsed(), $client->statsJob($job)->tube]);
?>
--EXPECT--
a socket with no vendor folder: Error: Class "Pheanstalk\Socket\StreamSocket" not found: it is not part of Beanpole, so install pda/pheanstalk 4
use: [{"ArrayResponse":{"tube":"mail"}},"mail"]
peek: {"ArrayResponse":{"id":1,"jobdata":"body"}}
bad name: ServerBadFormatException: BAD_FORMAT in response to 'watch a b'
"ServerUnknownCommandException: UNKNOWN_COMMAND in response to 'flush'"
"ServerBadFormatException: BAD_FORMAT in response to 'put 0 0 60 5'"
"ServerBadFormatException: BAD_FORMAT in response to 'kick 1\r\ndelete 1'"
"ConnectionException: Socket error 0: The connection was closed by quit, which has no reply"
commands: ["use mail","put 1024 0 60 4","use mail","peek-ready"]
an override that rewrites tubes: ["mail","app.mail"]
