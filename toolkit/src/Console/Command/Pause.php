<?php

declare(strict_types=1);

namespace Beanpole\Console\Command;

use Beanpole\Console\Arguments;
use Beanpole\Console\ExitCode;
use Beanpole\Console\Printer;
use Beanpole\Console\Server;
use Beanpole\Console\Text;
use Symfony\Component\Console\Input\InputArgument;

final class Pause extends PauseCommand
{
    protected function configure(): void
    {
        $this->setName('pause')
            ->setDescription('Keep a tube\'s jobs from the workers for a while')
            ->addArgument('tube', InputArgument::REQUIRED, 'The tube')
            ->addArgument('seconds', InputArgument::REQUIRED, 'For how long')
            ->addJsonOption();
    }

    protected function perform(Arguments $arguments, Printer $printer): ExitCode
    {
        $seconds = (int) $arguments->integer('seconds');

        return self::change($arguments, $printer, function (Server $server, string $tube) use ($seconds): string {
            $server->client->pauseTube($tube, $seconds);

            return "Paused $tube on $server->address for " . Text::duration($seconds) . '.';
        });
    }
}
