#include "queue.h"

#include <stdlib.h>

#define URGENT_BELOW 1024
#define SAFETY_MARGIN BP_SECOND /* the end of a TTR, in which the holder is not made to wait */

static int priority_order(const void *key, const bp_node *node)
{
	const bp_job *a = key;
	const bp_job *b = BP_OWNER(node, bp_job, place);

	return a->priority != b->priority ? bp_compare(a->priority, b->priority) : bp_compare(a->id, b->id);
}

static int due_order(const void *key, const bp_node *node)
{
	const bp_job *a = key;
	const bp_job *b = BP_OWNER(node, bp_job, place);

	return a->due != b->due ? bp_compare(a->due, b->due) : bp_compare(a->id, b->id);
}

static void count(bp_job_counts *counts, const bp_job *job, int change)
{
	counts->in_state[job->state] += (size_t)change;
	if (job->state == BP_JOB_READY && job->priority < URGENT_BELOW) {
		counts->urgent += (size_t)change;
	}
}

/* Every change of state is a take_out() and then a place(). `holder` matters only for a reserved job. */
static void take_out(bp_queue *queue, bp_job *job, bp_peer *holder)
{
	bp_tube *tube = job->tube;

	bp_tree_remove(job->state == BP_JOB_RESERVED ? &holder->held : &tube->jobs[job->state], &job->place);
	count(&queue->counts, job, -1);
	count(&tube->counts, job, -1);
	if (job->state == BP_JOB_READY) {
		bp_tube_restock(&queue->tubes, tube);
	}
}

static void place(bp_queue *queue, bp_job *job, bp_job_state state, uint64_t due, bp_peer *holder)
{
	bp_tube *tube = job->tube;

	job->state = state;
	job->due = due;
	bp_tree_insert(state == BP_JOB_RESERVED ? &holder->held : &tube->jobs[state], &job->place, job,
	    state == BP_JOB_READY ? priority_order : due_order);
	count(&queue->counts, job, 1);
	count(&tube->counts, job, 1);
	if (state == BP_JOB_READY) {
		bp_tube_restock(&queue->tubes, tube);
	} else if (state == BP_JOB_DELAYED) {
		bp_alarm_ring_by(&queue->tubes.alarms, &tube->alarm, due);
	} else if (state == BP_JOB_RESERVED) {
		bp_alarm_ring_by(&queue->peer_alarms, &holder->alarm, due);
	}
}

static bp_instant after(const bp_queue *queue, uint32_t seconds)
{
	return queue->now + seconds * BP_SECOND;
}

static void place_after_delay(bp_queue *queue, bp_job *job)
{
	if (job->delay > 0) {
		place(queue, job, BP_JOB_DELAYED, after(queue, job->delay), NULL);
	} else {
		place(queue, job, BP_JOB_READY, 0, NULL);
	}
}

static void make_ready(bp_queue *queue, bp_job *job, bp_peer *holder)
{
	take_out(queue, job, holder);
	place(queue, job, BP_JOB_READY, 0, NULL);
}

static void hand_over(bp_queue *queue, bp_job *job, bp_peer *peer)
{
	take_out(queue, job, peer);
	place(queue, job, BP_JOB_RESERVED, after(queue, job->ttr), peer);
	job->counters[BP_JOB_RESERVES]++;
}

static void stop_waiting(bp_queue *queue, bp_peer *peer)
{
	bp_peer_set_waiting(peer, false);
	queue->waiting--;
}

/* Ends every call that can make a job ready, so that between calls no peer waits for a job that it could have. */
static void serve_waiters(bp_queue *queue)
{
	while (!bp_list_is_empty(&queue->tubes.unserved)) {
		bp_tube *tube = BP_OWNER(bp_list_shift(&queue->tubes.unserved), bp_tube, unserved);
		while (tube->waiting > 0 && !bp_list_is_empty(&tube->stocked)) {
			bp_peer *peer = BP_OWNER(tube->waiters.next, bp_watch, in_waiters)->peer;
			bp_job *job = bp_peer_next_job(peer, &queue->tubes);
			stop_waiting(queue, peer);
			hand_over(queue, job, peer);
			queue->answer(peer, BP_RESERVED, job);
		}
	}
}

static bp_instant first_due(const bp_tree *jobs)
{
	return jobs->first ? bp_job_first(jobs)->due : BP_NEVER;
}

static bp_instant margin_start(const bp_peer *peer)
{
	return peer->held.first ? first_due(&peer->held) - SAFETY_MARGIN : BP_NEVER;
}

static void set_peer_alarm(bp_queue *queue, bp_peer *peer)
{
	bp_instant due = peer->waiting ? bp_earlier(margin_start(peer), peer->wait_until) : first_due(&peer->held);

	bp_alarm_ring_by(&queue->peer_alarms, &peer->alarm, due);
}

static void ring_peer(bp_queue *queue, bp_peer *peer)
{
	bp_alarm_clear(&queue->peer_alarms, &peer->alarm);
	if (peer->waiting && bp_earlier(margin_start(peer), peer->wait_until) <= queue->now) {
		stop_waiting(queue, peer);
		queue->answer(peer, margin_start(peer) <= peer->wait_until ? BP_DEADLINE_SOON : BP_TIMED_OUT, NULL);
	}
	if (first_due(&peer->held) <= queue->now) {
		bp_job *job = bp_job_first(&peer->held);
		make_ready(queue, job, peer);
		job->counters[BP_JOB_TIMEOUTS]++;
		queue->timeouts++;
	}
	set_peer_alarm(queue, peer);
}

static void ring_tube(bp_queue *queue, bp_tube *tube)
{
	bp_tree *delayed = &tube->jobs[BP_JOB_DELAYED];

	bp_alarm_clear(&queue->tubes.alarms, &tube->alarm);
	if (tube->pause > 0 && tube->paused_until <= queue->now) {
		tube->pause = 0;
		bp_tube_restock(&queue->tubes, tube);
	}
	if (first_due(delayed) <= queue->now) {
		make_ready(queue, bp_job_first(delayed), NULL);
	}
	bp_instant pause_end = tube->pause > 0 ? tube->paused_until : BP_NEVER;
	bp_alarm_ring_by(&queue->tubes.alarms, &tube->alarm, bp_earlier(first_due(delayed), pause_end));
}

bp_instant bp_queue_next_alarm(const bp_queue *queue)
{
	return bp_earlier(bp_alarm_next(&queue->tubes.alarms), bp_alarm_next(&queue->peer_alarms));
}

void bp_queue_advance(bp_queue *queue, bp_instant now)
{
	queue->now = now;
	for (int step = 0; step < BP_QUEUE_STEP && bp_queue_next_alarm(queue) <= now; step++) {
		if (bp_alarm_next(&queue->tubes.alarms) <= bp_alarm_next(&queue->peer_alarms)) {
			ring_tube(queue, BP_OWNER(queue->tubes.alarms.first, bp_tube, alarm.node));
		} else {
			ring_peer(queue, BP_OWNER(queue->peer_alarms.first, bp_peer, alarm.node));
		}
	}
	serve_waiters(queue);
}

bool bp_queue_init(bp_queue *queue, bp_instant now, bp_reserve_answer *answer)
{
	*queue = (bp_queue){.now = now, .answer = answer};
	return bp_tubes_init(&queue->tubes) && bp_job_table_init(&queue->jobs);
}

void bp_queue_free(bp_queue *queue)
{
	bp_job_table_free(&queue->jobs);
	bp_tubes_free(&queue->tubes);
}

/* With malloc's header and rounding, and the job's share of the table. */
static uint64_t footprint(size_t body_size)
{
	return (sizeof(bp_job) + body_size + sizeof(size_t) + 15) / 16 * 16 + sizeof(bp_job *) / 2;
}

static bp_job *allocate(bp_queue *queue, size_t body_size)
{
	bp_job *job = malloc(sizeof(bp_job) + body_size);

	if (job) {
		*job = (bp_job){.size = (uint32_t)body_size};
		queue->memory += footprint(body_size);
	}
	return job;
}

bp_job *bp_queue_draft(bp_queue *queue, const bp_command *put)
{
	if (queue->memory_limit > 0 && queue->memory + footprint(put->body.length) > queue->memory_limit) {
		return NULL;
	}
	bp_job *job = allocate(queue, put->body.length);
	if (job) {
		job->priority = put->priority;
		job->delay = put->delay;
		job->ttr = put->ttr > 0 ? put->ttr : 1;
	}
	return job;
}

void bp_queue_discard(bp_queue *queue, bp_job *draft)
{
	queue->memory -= footprint(draft->size);
	free(draft);
}

void bp_queue_put(bp_queue *queue, bp_tube *tube, bp_job *draft)
{
	draft->id = ++queue->last_id;
	draft->tube = tube;
	draft->created = queue->now;
	bp_job_table_add(&queue->jobs, draft);
	place_after_delay(queue, draft);
	queue->counts.total++;
	tube->counts.total++;
	serve_waiters(queue);
}

void bp_queue_reserve(bp_queue *queue, bp_peer *peer, bp_instant wait_until)
{
	bp_job *job = bp_peer_next_job(peer, &queue->tubes);

	if (job) {
		hand_over(queue, job, peer);
		queue->answer(peer, BP_RESERVED, job);
	} else if (margin_start(peer) <= queue->now) {
		queue->answer(peer, BP_DEADLINE_SOON, NULL);
	} else if (wait_until <= queue->now) {
		queue->answer(peer, BP_TIMED_OUT, NULL);
	} else {
		peer->wait_until = wait_until;
		bp_peer_set_waiting(peer, true);
		queue->waiting++;
		set_peer_alarm(queue, peer);
	}
}

void bp_queue_end_wait(bp_queue *queue, bp_peer *peer)
{
	if (peer->waiting) {
		stop_waiting(queue, peer);
		queue->answer(peer, BP_TIMED_OUT, NULL);
	}
}

bp_status bp_queue_reserve_job(bp_queue *queue, bp_peer *peer, uint64_t id)
{
	bp_job *job = bp_job_table_find(&queue->jobs, id);

	if (!job || job->state == BP_JOB_RESERVED) {
		return BP_NOT_FOUND;
	}
	hand_over(queue, job, peer);
	return BP_RESERVED;
}

static void destroy(bp_queue *queue, bp_job *job, bp_peer *holder)
{
	take_out(queue, job, holder);
	bp_job_table_remove(&queue->jobs, job);
	bp_tube_collect(&queue->tubes, job->tube);
	bp_queue_discard(queue, job);
}

bp_status bp_queue_delete(bp_queue *queue, bp_peer *peer, uint64_t id)
{
	bp_job *job = bp_job_table_find(&queue->jobs, id);

	if (!job || (job->state == BP_JOB_RESERVED && !bp_tree_holds(&peer->held, &job->place))) {
		return BP_NOT_FOUND;
	}
	job->tube->deletes++;
	destroy(queue, job, peer);
	return BP_DELETED;
}

/* Takes the job out of the peer's hands, for the caller to place. NULL: the peer does not hold it. */
static bp_job *take_back(bp_queue *queue, bp_peer *peer, uint64_t id)
{
	bp_job *job = bp_job_table_find(&queue->jobs, id);

	if (!job || job->state != BP_JOB_RESERVED || !bp_tree_holds(&peer->held, &job->place)) {
		return NULL;
	}
	take_out(queue, job, peer);
	return job;
}

bp_status bp_queue_release(bp_queue *queue, bp_peer *peer, const bp_command *release)
{
	bp_job *job = take_back(queue, peer, release->id);

	if (!job) {
		return BP_NOT_FOUND;
	}
	job->priority = release->priority;
	job->delay = release->delay;
	place_after_delay(queue, job);
	job->counters[BP_JOB_RELEASES]++;
	serve_waiters(queue);
	return BP_RELEASED;
}

bp_status bp_queue_bury(bp_queue *queue, bp_peer *peer, const bp_command *bury)
{
	bp_job *job = take_back(queue, peer, bury->id);

	if (!job) {
		return BP_NOT_FOUND;
	}
	job->priority = bury->priority;
	place(queue, job, BP_JOB_BURIED, ++queue->last_burial, NULL);
	job->counters[BP_JOB_BURIES]++;
	return BP_BURIED;
}

bp_status bp_queue_touch(bp_queue *queue, bp_peer *peer, uint64_t id)
{
	bp_job *job = take_back(queue, peer, id);

	if (!job) {
		return BP_NOT_FOUND;
	}
	place(queue, job, BP_JOB_RESERVED, after(queue, job->ttr), peer);
	return BP_TOUCHED;
}

static void kick(bp_queue *queue, bp_job *job)
{
	make_ready(queue, job, NULL);
	job->counters[BP_JOB_KICKS]++;
	serve_waiters(queue);
}

bp_status bp_queue_kick_job(bp_queue *queue, uint64_t id)
{
	bp_job *job = bp_job_table_find(&queue->jobs, id);

	if (!job || (job->state != BP_JOB_BURIED && job->state != BP_JOB_DELAYED)) {
		return BP_NOT_FOUND;
	}
	kick(queue, job);
	return BP_KICKED;
}

uint32_t bp_queue_kick(bp_queue *queue, bp_tube *tube, bp_job_state from, uint32_t bound)
{
	uint32_t kicked = 0;

	for (; kicked < bound && tube->jobs[from].first; kicked++) {
		kick(queue, bp_job_first(&tube->jobs[from]));
	}
	return kicked;
}

bp_status bp_queue_pause(bp_queue *queue, bp_span tube_name, uint32_t seconds)
{
	bp_tube *tube = bp_tube_find(&queue->tubes, tube_name);

	if (!tube) {
		return BP_NOT_FOUND;
	}
	tube->pauses++;
	tube->pause = seconds;
	tube->paused_until = after(queue, seconds);
	if (seconds > 0) {
		bp_alarm_ring_by(&queue->tubes.alarms, &tube->alarm, tube->paused_until);
	}
	bp_tube_restock(&queue->tubes, tube);
	serve_waiters(queue);
	return BP_PAUSED;
}

void bp_queue_leave(bp_queue *queue, bp_peer *peer)
{
	if (peer->waiting) {
		stop_waiting(queue, peer);
	}
	while (peer->held.first) {
		make_ready(queue, bp_job_first(&peer->held), peer);
	}
	bp_alarm_clear(&queue->peer_alarms, &peer->alarm);
	bp_peer_free(peer, &queue->tubes);
	serve_waiters(queue);
}
