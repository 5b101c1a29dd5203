<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Beanpole;

/** @strict-properties */
final class Job
{
    public readonly int $id;

    public readonly string $data;

    /** The address of the server that has the job. An id means nothing on another. */
    public readonly string $server;

    /** For tests of a handler. Real jobs come from a client, a pool or a worker. */
    public function __construct(int $id, string $data, string $server = '127.0.0.1:11300') {}

    public function getId(): int {}

    public function getData(): string {}

    public function getServer(): string {}
}
