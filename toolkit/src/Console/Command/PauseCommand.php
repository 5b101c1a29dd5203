<?php

declare(strict_types=1);

namespace Beanpole\Console\Command;

use Beanpole\Console\Arguments;
use Beanpole\Console\ExitCode;
use Beanpole\Console\Failure;
use Beanpole\Console\Printer;
use Beanpole\Console\Server;
use Beanpole\TubeNotFoundException;

/** What `pause` and `resume` share. A tube exists only where it has jobs or clients, which may not be everywhere. */
abstract class PauseCommand extends Command
{
    /** @param callable(Server, string): string $change does it on one server, and returns what to say */
    final protected static function change(Arguments $arguments, Printer $printer, callable $change): ExitCode
    {
        $tube = (string) $arguments->text('tube');
        $changed = $without = [];
        $code = self::each(
            $arguments->servers(),
            $printer,
            function (Server $server) use ($change, $tube, $printer, &$changed, &$without): void {
                try {
                    $printer->lines($change($server, $tube));
                    $changed[] = $server->address;
                } catch (TubeNotFoundException) {
                    $without[] = $server->address;
                }
            },
        );
        $printer->json(['servers' => $changed]);
        if ($without !== []) {
            $printer->failure(new Failure("There is no tube $tube on " . implode(', ', $without) . '.'));
        }

        return $code->then($changed === [] ? ExitCode::NotFound : ExitCode::Done);
    }
}
