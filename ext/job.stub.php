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

    /*
     * The rest are for the job that a Worker is running. On any other they throw a Beanpole\Exception.
     */

    /** Has the job run again later, in place of being deleted. Without a delay, the worker's backoff gives one. */
    public function retry(?int $delay = null): void {}

    /** Has the job buried, in place of being deleted or retried. The reason goes to the log. */
    public function bury(string $reason = ''): void {}

    /** Starts the job's TTR again, for a worker without keepAlive. False: the reservation is lost. */
    public function touch(): bool {}

    /** Which run this is, from 1. It may cost a round trip. Null: the server cannot say. */
    public function getAttempt(): ?int {}

    /** It may cost a round trip. Null: the server cannot say. */
    public function getTube(): ?string {}
}
