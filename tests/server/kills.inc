<?php

declare(strict_types=1);

namespace Beanpole\Tests;

require_once __DIR__ . '/wire.inc';

/** Loads a server from several connections, kills it in mid-batch, and holds each restart to what was acknowledged. */
final class Killer
{
    private const CONNECTIONS = 4;
    private const FRESH = ['reserves' => 0, 'timeouts' => 0, 'releases' => 0, 'buries' => 0, 'kicks' => 0];

    public int $acknowledged = 0;
    public int $unanswered = 0;
    /** By id: the job as last acknowledged (null once deleted), then each state that unanswered commands lead to. */
    private array $jobs = [];
    private array $unansweredBodies = [];
    private array $held = [];
    private int $highestId = 0;
    private int $checkedId = 0;

    public function __construct(int $seed, int $kills)
    {
        $folder = scratchFolder();
        mt_srand($seed);
        for ($life = 0; $life <= $kills; $life++) {
            $server = beanpoled('-b', $folder, '-s', pick([4096, 32768]), pick(['-f0', '-f2', '-F']));
            $this->verify(new Wire($server));
            $wires = array_map(fn () => new Wire($server), range(1, self::CONNECTIONS));
            for ($batches = mt_rand(0, 5); $batches >= 0; $batches--) {
                $this->load($wires, $batches === 0 ? $server : null);
            }
            insist(!preg_match('/Sanitizer|runtime error/', $output = $server->process->output()), $output);
        }
    }

    private function load(array $wires, ?Server $victim): void
    {
        $plans = array_map($this->plan(...), array_keys($wires));
        foreach ($wires as $who => $wire) {
            $wire->send(...array_column($plans[$who], 0));
        }
        if ($victim) {
            usleep(mt_rand(0, 1) * mt_rand(0, 1000));
            $victim->kill();
        }
        $idBefore = $this->highestId;
        foreach ($wires as $who => $wire) {
            foreach ($plans[$who] as [$command, $success, $id, $job]) {
                $reply = $wire->reply();
                insist($reply === null ? $victim !== null : str_starts_with($reply, $success), "$command: $reply");
                if ($reply === null) {
                    $this->unanswered++;
                    $id ? $this->jobs[$id][] = $job : $this->unansweredBodies[$job['body']] = $job;
                    continue;
                }
                if (!$id) {
                    $id = (int) substr($reply, strlen('INSERTED '));
                    insist($id > $idBefore && !isset($this->jobs[$id]), "The id $id was used twice");
                    $this->highestId = max($this->highestId, $id);
                }
                $this->jobs[$id] = [$job];
                $this->acknowledged++;
            }
        }
    }

    /** Rows of a command, its reply, the id (0 for a put), and the job as a restart would then find it. */
    private function plan(int $who): array
    {
        $rows = [];
        for ($count = mt_rand(1, 12); $count > 0; $count--) {
            $job = ['pri' => mt_rand(0, 9), 'delay' => pick([0, 0, 5000]), 'ttr' => mt_rand(1000, 2000)] + self::FRESH;
            $job['state'] = $job['delay'] ? 'delayed' : 'ready';
            $job['body'] = str_repeat(mt_rand() . '-' . mt_rand() . "\r\n", pick([1, 2, 5, 100]));
            $rows[] = [put($job['body'], $job['pri'], $job['delay'], $job['ttr']), 'INSERTED', 0, $job];
        }
        foreach ($this->jobs as $id => [$job]) {
            if ($job && !isset($this->held[$id]) && $id % self::CONNECTIONS === $who && mt_rand(0, 1)) {
                array_push($rows, ...$this->planChange($id, $job));
            }
        }
        return $rows;
    }

    private function planChange(int $id, array $job): array
    {
        $next = fn (array $job, string $counter, array $changes) => $changes + [$counter => $job[$counter] + 1] + $job;
        if ($job['state'] !== 'ready' && mt_rand(0, 1)) {
            return [["kick-job $id", 'KICKED', $id, $next($job, 'kicks', ['state' => 'ready'])]];
        }
        $held = $next($job, 'reserves', ['state' => 'ready']);
        if (mt_rand(0, 4) === 0) {
            $this->held[$id] = true;
            return [["reserve-job $id", 'RESERVED', $id, $held]];
        }
        [$pri, $delay] = [mt_rand(0, 9), pick([0, 5000])];
        $released = ['pri' => $pri, 'delay' => $delay, 'state' => $delay ? 'delayed' : 'ready'];
        return [["reserve-job $id", 'RESERVED', $id, $held], pick([
            ["delete $id", 'DELETED', $id, null],
            ["bury $id $pri", 'BURIED', $id, $next($held, 'buries', ['pri' => $pri, 'state' => 'buried'])],
            ["release $id $pri $delay", 'RELEASED', $id, $next($held, 'releases', $released)],
        ])];
    }

    /** Returns the id that this run's ids go on from, which after a tear is far above the last one. */
    private function spendId(Wire $wire): int
    {
        $id = (int) substr($wire->call(put('')), strlen('INSERTED '));
        insist($id > $this->highestId && $wire->call("delete $id") === 'DELETED', "The id $id was used twice");
        return $this->highestId = $id;
    }

    private function verify(Wire $wire): void
    {
        $recent = range($this->checkedId + 1, $this->highestId + count($this->unansweredBodies) + 1);
        $ids = array_unique([...array_keys($this->jobs), ...$recent]);
        $stats = $wire->batch(array_map(fn ($id) => "stats-job $id", $ids));
        $bodies = $wire->batch(array_map(fn ($id) => "peek $id", $ids));
        $found = [];
        foreach ($ids as $at => $id) {
            $job = null;
            if ($stats[$at] !== 'NOT_FOUND') {
                $job = array_diff_key(parseStats($stats[$at]), array_flip(['id', 'tube', 'age', 'time-left', 'file']));
                $job['body'] = explode("\r\n", $bodies[$at], 2)[1];
                $found[$id] = [$job];
                $this->highestId = max($this->highestId, $id);
            }
            $allowed = $this->jobs[$id] ?? [null, $this->unansweredBodies[$job['body'] ?? ''] ?? null];
            insist(in_array($job, $allowed), "Job $id is " . json_encode($job) . ', not ' . json_encode($allowed));
        }
        $counts = $wire->stats();
        $total = $counts['current-jobs-ready'] + $counts['current-jobs-delayed'] + $counts['current-jobs-buried'];
        insist($total === count($found), 'A job deleted in an earlier run is back');
        [$this->jobs, $this->checkedId] = [$found, $this->spendId($wire)];
        $this->unansweredBodies = $this->held = [];
    }
}
