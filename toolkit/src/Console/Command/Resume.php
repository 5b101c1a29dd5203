<?php

declare(strict_types=1);

namespace Beanpole\Console\Command;

use Beanpole\Console\Arguments;
use Beanpole\Console\ExitCode;
use Beanpole\Console\Printer;
use Beanpole\Console\Server;
use Symfony\Component\Console\Input\InputArgument;

final class Resume extends PauseCommand
{
    protected function configure(): void
    {
        $this->setName('resume')
            ->setDescription('End a tube\'s pause')
            ->addArgument('tube', InputArgument::REQUIRED, 'The tube')
            ->addJsonOption();
    }

    protected function perform(Arguments $arguments, Printer $printer): ExitCode
    {
        return self::change($arguments, $printer, function (Server $server, string $tube): string {
            $server->client->resumeTube($tube);

            return "Resumed $tube on $server->address.";
        });
    }
}
