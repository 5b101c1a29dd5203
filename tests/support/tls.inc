<?php

declare(strict_types=1);

namespace Beanpole\Tests;

require_once __DIR__ . '/server.inc';

/** A certificate authority that is made for one test. */
final class Authority
{
    public readonly string $certificate;
    private string $folder;

    public function __construct()
    {
        $this->folder = scratchFolder();
        $this->certificate = "$this->folder/ca.crt";
        $this->make('ca', ['-subj', '/CN=Test authority ' . basename($this->folder)]);
    }

    /** Takes names such as "DNS:localhost,IP:127.0.0.1", and returns the paths of a certificate and of its key. */
    public function issue(string $names): array
    {
        return $this->make(bin2hex(random_bytes(4)), [
            '-subj', '/CN=Test peer', '-CA', $this->certificate, '-CAkey', "$this->folder/ca.key",
            '-addext', "subjectAltName=$names", '-addext', 'basicConstraints=CA:FALSE',
        ]);
    }

    private function make(string $name, array $options): array
    {
        $paths = ["$this->folder/$name.crt", "$this->folder/$name.key"];
        $openssl = new Process([
            'openssl', 'req', '-x509', '-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-days', 2,
            '-out', $paths[0], '-keyout', $paths[1], ...$options,
        ], UNSANITIZED);
        return $openssl->wait() === 0 ? $paths : throw new \RuntimeException($openssl->output());
    }
}

/** socat, ending TLS in front of a server. `address` is all that a client needs: it names the authority. */
final class TlsTerminator
{
    public readonly int $port;
    public readonly string $address;
    public readonly Authority $authority;
    public readonly Process $process;

    public function __construct(string $upstream, string $names = 'IP:127.0.0.1', bool $verifiesClients = false)
    {
        $this->authority = new Authority();
        [$certificate, $key] = $this->authority->issue($names);
        $this->port = freePort();
        $this->address = "tls://127.0.0.1:$this->port?cafile={$this->authority->certificate}";
        $listen = "OPENSSL-LISTEN:$this->port,bind=127.0.0.1,reuseaddr,fork,nodelay,cert=$certificate,key=$key";
        $listen .= $verifiesClients ? ",verify=1,cafile={$this->authority->certificate}" : ',verify=0';
        $this->process = new Process(['socat', '-d', '-d', '-t', 0, $listen, "TCP:$upstream,nodelay"], UNSANITIZED);
        $this->process->waitForOutput('listening on');
    }
}
