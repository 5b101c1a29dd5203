<?php

declare(strict_types=1);

namespace Beanpole\Toolkit\Tests;

use PHPUnit\Framework\Attributes\DataProvider;

final class DoctorTest extends CommandTestCase
{
    public function testAllIsWell(): void
    {
        $stdout = "ok       Beanpole %s is loaded %s\nok       The app has no Pheanstalk%s\nok       %s answers%s";

        $this->assertRun(0, $stdout, '', $this->beanpole('doctor'));
    }

    public function testAServerThatIsDown(): void
    {
        $dead = self::deadAddress();
        $run = $this->beanpole('doctor', '-s', $dead);

        $this->assertRun(1, "%aproblem  %S$dead%S\n         Start beanpoled %s", '', $run);
    }

    public function testWithoutTheExtension(): void
    {
        $run = fn (string $folder, string $command) => new Run(
            ['-d', "extension_dir=$folder", 'vendor/bin/beanpole', $command],
            extension: false,
        );
        $modules = dirname(getenv('BEANPOLE_EXTENSION'));

        $this->assertRun(1, "problem  %s not loaded %s\n%s pie install beanpole/beanpole", '', $run('.', 'doctor'));
        $this->assertRun(1, "problem  %s\n%s Add extension=beanpole to %s", '', $run($modules, 'doctor'));
        $this->assertRun(1, '', 'beanpole: %s not loaded. `beanpole doctor` %s', $run('.', 'stats'));
    }

    public static function profiles(): array
    {
        return [
            'in force' => [['pretty_version' => 'v4.0.4'], '4', 'ok', null],
            'another major' => [['pretty_version' => 'v5.0.9'], '4', 'problem', 'beanpole.pheanstalk=5 '],
            'an unsupported major' => [['pretty_version' => '2.1.0'], '3', 'problem', 'beanpole.pheanstalk=off '],
            'not switched on' => [['pretty_version' => 'v8.0.2'], 'off', 'note', 'beanpole.pheanstalk=8 '],
            'a branch' => [['pretty_version' => 'dev-master'], '4', 'note', 'Check that it is 4'],
            'replaced' => [['replaced' => ['*']], '4', 'ok', null],
            'replaced by nothing' => [['replaced' => ['*']], 'off', 'problem', 'beanpole.pheanstalk=N '],
            'no such profile' => [['pretty_version' => 'v4.0.4'], '4.0', 'problem', 'beanpole.pheanstalk=N '],
        ];
    }

    #[DataProvider('profiles')]
    public function testTheProfileAgainstTheApp(array $package, string $ini, string $status, ?string $fix): void
    {
        $installed = var_export(['versions' => ['pda/pheanstalk' => $package]], true);
        $app = $this->file("<?php require 'vendor/autoload.php'; Composer\\InstalledVersions::reload($installed);
            exit((new Beanpole\\Console\\Application())->run());");
        $php = ['-d', 'display_startup_errors=0', '-d', "beanpole.pheanstalk=$ini"];
        $run = new Run([...$php, $app, 'doctor', '--json', '-s', $this->server->address]);

        $finding = $run->json()[1];
        $this->assertSame([$status, (int) ($status === 'problem')], [$finding['status'], $run->status]);
        $fix === null ? $this->assertNull($finding['fix']) : $this->assertStringContainsString($fix, $finding['fix']);
    }
}
