<?php

declare(strict_types=1);

namespace Beanpole\Console\Command;

use Beanpole\Console\Arguments;
use Beanpole\Console\ExitCode;
use Beanpole\Console\Failure;
use Beanpole\Console\Printer;
use Beanpole\Console\Text;
use Beanpole\JobNotFoundException;
use Symfony\Component\Console\Input\InputArgument;

final class Delete extends Command
{
    protected function configure(): void
    {
        $this->setName('delete')
            ->setDescription('Delete jobs by their ids')
            ->addArgument('id', InputArgument::IS_ARRAY | InputArgument::REQUIRED, 'The jobs')
            ->addJsonOption();
    }

    protected function perform(Arguments $arguments, Printer $printer): ExitCode
    {
        $client = $arguments->onlyServer()->client;
        $deleted = 0;
        $code = self::each($arguments->ids(), $printer, function (int $id) use ($client, &$deleted): void {
            try {
                $client->delete($id);
                $deleted++;
            } catch (JobNotFoundException) {
                $why = $client->statsJob($id) === null ? "There is no job $id." : "Job $id is reserved by a worker.";

                throw new Failure($why, ExitCode::NotFound);
            }
        });
        $printer->lines('Deleted ' . Text::count($deleted) . '.');
        $printer->json(['deleted' => $deleted]);

        return $code;
    }
}
