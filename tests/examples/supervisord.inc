<?php

declare(strict_types=1);

namespace Beanpole\Tests;

require_once __DIR__ . '/../worker/worker.inc';

/** A real supervisord that runs the program file of examples/, with only its command, user and log folder changed. */
final class Supervisord
{
    public readonly string $folder;
    private Process $process;

    /** The code of the workers' one handler sees $payload, and $folder for its files. */
    public function __construct(string $server, string $handler)
    {
        $this->folder = $folder = scratchFolder();
        file_put_contents("$folder/worker.php", <<<PHP
            <?php
            \$folder = __DIR__;
            \$worker = new Beanpole\\Worker('$server', memoryLimit: '8M');
            exit(\$worker->otherwise(function (\$payload) use (\$folder) { $handler })->run());
            PHP);
        $program = strtr(file_get_contents(__DIR__ . '/../../examples/supervisord.conf'), [
            'php /srv/app' => implode(' ', Process::phpCommand()) . " $folder",
            'user=www-data' => 'environment=USE_ZEND_ALLOC=1,LD_PRELOAD="' . getenv('BEANPOLE_PRELOAD') . '"',
            '/var/log/supervisor' => $folder,
        ]);
        file_put_contents("$folder/supervisord.conf", <<<INI
            [supervisord]
            nodaemon=true
            logfile=$folder/supervisord.log
            pidfile=$folder/supervisord.pid
            [unix_http_server]
            file=$folder/control
            [supervisorctl]
            serverurl=unix://$folder/control
            [rpcinterface:supervisor]
            supervisor.rpcinterface_factory=supervisor.rpcinterface:make_main_rpcinterface
            $program
            INI);

        // Registered before the process's own, which would kill supervisord and leave its workers behind.
        register_shutdown_function(function () {
            touch("$this->folder/go");
            $this->process->signal(15);
            $this->process->wait();
        });
        $this->process = new Process(['supervisord', '-c', "$folder/supervisord.conf"], ['LD_PRELOAD' => '']);
    }

    public function control(string ...$arguments): Process
    {
        $command = ['supervisorctl', '-c', "$this->folder/supervisord.conf", ...$arguments];
        return new Process($command, ['LD_PRELOAD' => '']);
    }

    /** Each worker's state, under its process id. */
    public function states(): array
    {
        $status = $this->control('status');
        $status->wait();
        preg_match_all('/ ([A-Z]+) +pid (\d+)/', $status->output(), $found);
        return array_combine($found[2], $found[1]);
    }

    public function log(): string
    {
        return $this->process->output();
    }

    public function lines(string $file): array
    {
        return is_file("$this->folder/$file") ? file("$this->folder/$file", FILE_IGNORE_NEW_LINES) : [];
    }
}
