<?php

declare(strict_types=1);

namespace Beanpole\Console\Command;

use Beanpole\Console\Arguments;
use Beanpole\Console\ExitCode;
use Beanpole\Console\Failure;
use Beanpole\Console\Printer;
use Beanpole\Console\Server;
use Symfony\Component\Console\Command\Command as SymfonyCommand;
use Symfony\Component\Console\Input\InputInterface;
use Symfony\Component\Console\Input\InputOption;
use Symfony\Component\Console\Output\OutputInterface;

abstract class Command extends SymfonyCommand
{
    protected const LIST_OPTION = InputOption::VALUE_REQUIRED | InputOption::VALUE_IS_ARRAY;

    abstract protected function perform(Arguments $arguments, Printer $printer): ExitCode|int;

    final protected function execute(InputInterface $input, OutputInterface $output): int
    {
        if (!$this instanceof Doctor && !extension_loaded('beanpole')) {
            throw new Failure('The beanpole extension is not loaded. `beanpole doctor` says how to fix that.');
        }
        $arguments = new Arguments($input);
        $code = $this->perform($arguments, new Printer($output, $arguments->flag('json')));

        return is_int($code) ? $code : $code->value;
    }

    final protected function addJsonOption(): void
    {
        $this->addOption('json', null, InputOption::VALUE_NONE, 'Print the result as JSON');
    }

    /**
     * Does the same to each server or job. One that fails is reported, and does not stop the rest.
     *
     * @template T of Server|int
     * @param list<T> $subjects
     * @param callable(T): void $action
     */
    final protected static function each(array $subjects, Printer $printer, callable $action): ExitCode
    {
        $code = ExitCode::Done;
        foreach ($subjects as $subject) {
            try {
                $action($subject);
            } catch (Failure | \Beanpole\Exception $thrown) {
                $code = $code->then($printer->failure(Failure::of($thrown)));
            }
        }

        return $code;
    }
}
