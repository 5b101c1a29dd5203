#include "station.h"

#include <stdlib.h>

#define PAUSE_AFTER_REFUSAL BP_MILLISECONDS(250)

/* Look-ups of jobs that come out of order: ten a second, after a burst of thirty. */
#define LOOK_UP_PRICE BP_MILLISECONDS(100)
#define LOOK_UP_CREDIT BP_SECONDS(3)

static void append(bp_task_list *list, bp_task *task)
{
	task->previous = list->last;
	task->next = NULL;
	*(list->last ? &list->last->next : &list->first) = task;
	list->last = task;
}

static void unlink_task(bp_task_list *list, const bp_task *task)
{
	*(task == list->first ? &list->first : &task->previous->next) = task->next;
	*(task == list->last ? &list->last : &task->next->previous) = task->previous;
}

static void finish(bp_station *station, bp_task *task, bool is_lost)
{
	unlink_task(task->intent == BP_INTENT_WAIT ? &station->waiting : &station->started, task);
	if (is_lost) {
		append(&station->lost, task);
	} else {
		bp_task_retire(&station->spares, task);
	}
}

bool bp_station_advance(bp_station *station, bp_task *task, bp_nanos now)
{
	bp_command command;

	if (task->is_asking || (!station->session && task->hold != BP_HOLD_GONE)) {
		return true;
	}
	bp_plan plan = bp_task_plan(task, station->policy, now, &command);
	if (plan == BP_PLAN_SEND) {
		station->is_out_of_memory = station->is_out_of_memory ||
		    !bp_buffer_append(&station->askers, (bp_span){(const char *)&task, sizeof(task)}) ||
		    !bp_session_queue(station->session, &command);
	} else if (plan != BP_PLAN_NOTHING) {
		finish(station, task, plan == BP_PLAN_LOST);
		return false;
	}
	return true;
}

static void advance_all(bp_station *station, const bp_task_list *list, bp_nanos now)
{
	for (bp_task *task = list->first, *next; task; task = next) {
		next = task->next;
		bp_station_advance(station, task, now);
	}
}

void bp_station_tend(bp_station *station, bp_nanos now)
{
	advance_all(station, &station->started, now);
	advance_all(station, &station->waiting, now);
}

void bp_station_attach(bp_station *station, bp_session *session, bp_nanos now)
{
	station->session = session;
	station->is_out_of_memory = !bp_session_watch(session, &station->policy->tubes);
	station->has_answered = false;
	station->round_size = station->policy->prefetch;
	station->is_wary = true;
	bp_station_tend(station, now);
}

static bool is_about_a_task(bp_verb verb)
{
	return bp_verbs[verb].arguments[0] == BP_ARGUMENT_ID;
}

static bp_task *next_asker(bp_station *station)
{
	bp_task *task;

	memcpy((void *)&task, bp_buffer_bytes(&station->askers).data, sizeof(task));
	bp_buffer_consume(&station->askers, sizeof(task));
	return task;
}

static void disconnect_all(const bp_task_list *list)
{
	for (bp_task *task = list->first; task; task = task->next) {
		if (task->hold != BP_HOLD_GONE) {
			bp_task_disconnect(task, false);
		}
	}
}

void bp_station_detach(bp_station *station)
{
	while (station->session && bp_session_owed(station->session) > 0) {
		bp_request request;
		bp_fate fate = bp_session_abandon(station->session, &request);
		if (is_about_a_task(request.verb)) {
			bp_task_disconnect(next_asker(station), fate == BP_FATE_UNKNOWN);
		}
	}
	disconnect_all(&station->waiting);
	disconnect_all(&station->started);
	bp_buffer_free(&station->askers);
	station->session = NULL;
	station->reserves_owed = 0;
	station->is_empty = station->is_passed_over = false;
	bp_station_tend(station, 0);
}

static void receive_reserve(bp_station *station, const bp_reply *reply, bp_nanos now)
{
	if (reply->status == BP_RESERVED) {
		bp_task *task = bp_task_new(&station->spares, reply, now);
		station->is_out_of_memory |= !task;
		if (task) {
			append(&station->waiting, task);
		}
		station->reserved++;
	} else if (reply->status != BP_TIMED_OUT && station->reserved == 0) {
		/* DEADLINE_SOON or an error would come again at once. */
		station->pause_ends = now + PAUSE_AFTER_REFUSAL;
	}
	if (--station->reserves_owed == 0) {
		/* Rounds shrink while jobs are few, so that a trickle does not pay for reserves that find nothing. */
		station->round_size = station->reserved ? station->reserved * 4 : 1;
		station->is_empty = station->reserved == 0 && !station->is_outdated && now >= station->pause_ends;
		station->is_passed_over &= station->reserved > 0;
	}
}

void bp_station_receive(bp_station *station, const bp_answer *answer, bp_nanos now)
{
	station->has_answered = true;
	if (answer->request.verb == BP_RESERVE_WITH_TIMEOUT) {
		receive_reserve(station, &answer->reply, now);
	} else if (is_about_a_task(answer->request.verb)) {
		bp_task *task = next_asker(station);
		bp_task_learn(task, &answer->reply);
		bp_station_advance(station, task, now);
	}
}

/* Nothing can be sent past a reserve that waits, so it may follow only commands that need no second one. */
static bool has_only_deletes_left(const bp_station *station)
{
	for (const bp_task *task = station->started.first; task; task = task->next) {
		if (!task->is_asking || task->asked != BP_DELETE) {
			return false;
		}
	}
	return true;
}

bool bp_station_refill(bp_station *station, uint64_t most, bp_nanos now)
{
	const bp_policy *policy = station->policy;

	if (station->waiting.first || station->reserves_owed > 0 || !station->session || now < station->pause_ends ||
	    (station->is_empty && policy->stop_when_empty) || !has_only_deletes_left(station)) {
		return false;
	}
	uint32_t size = station->round_size < policy->prefetch ? station->round_size : policy->prefetch;
	bool may_wait = !policy->stop_when_empty && station->has_answered && !station->is_passed_over;

	station->reserved = 0;
	station->is_outdated = false;
	station->reserves_owed = size < most ? size : (uint32_t)most;
	for (uint32_t i = 0; i < station->reserves_owed; i++) {
		/* Only the first waits: the others take what is there by then. */
		bp_command reserve = {
		    .verb = BP_RESERVE_WITH_TIMEOUT, .timeout = i == 0 && may_wait ? BP_IDLE_RESERVE_SECONDS : 0};
		station->is_out_of_memory = station->is_out_of_memory || !bp_session_queue(station->session, &reserve);
	}
	return true;
}

/* A job that has killed a worker shows in its counters, but to read them costs a round trip. Such a job returns to
 * the head of the queue, older than what came meanwhile. So the ones to look up are a new connection's first, those
 * that follow one that has been lost before, and those with a lower id than the last. */
static bool deserves_look_up(bp_station *station, const bp_task *task, bp_nanos now)
{
	if (station->is_wary) {
		return true;
	}
	if (task->id > station->last_id || station->look_ups_paid_until > now + LOOK_UP_CREDIT) {
		return false;
	}
	station->look_ups_paid_until =
	    (station->look_ups_paid_until > now ? station->look_ups_paid_until : now) + LOOK_UP_PRICE;
	return true;
}

bp_task *bp_station_take(bp_station *station, bp_nanos now)
{
	bp_task *task = station->waiting.first;

	if (!task || !station->session || station->reserves_owed > 0 || task->is_asking) {
		return NULL;
	}
	if (!task->is_next) {
		task->is_next = true;
		task->wants_facts = deserves_look_up(station, task, now);
	}
	/* After a crash, each delete is confirmed before the next job can crash again. */
	if (!bp_station_advance(station, task, now) || task->is_asking || (station->is_wary && station->started.first)) {
		return NULL;
	}
	unlink_task(&station->waiting, task);
	append(&station->started, task);
	task->intent = BP_INTENT_RUN;
	station->is_wary = task->has_facts && bp_job_lost_deliveries(&task->facts) > 0;
	station->last_id = task->id;
	station->is_passed_over = false;
	return task;
}

void bp_station_settle(bp_station *station, bp_task *task, bp_intent verdict, bp_nanos now)
{
	task->intent = verdict;
	if (task->hold == BP_HOLD_GONE) {
		task->hold = BP_HOLD_UNVERIFIED; /* whoever had it may have let go */
	}
	bp_station_advance(station, task, now);
}

void bp_station_hand_back(bp_station *station, bp_nanos now)
{
	for (bp_task *task; (task = station->waiting.first);) {
		unlink_task(&station->waiting, task);
		append(&station->started, task);
		task->intent = BP_INTENT_HAND_BACK;
		station->is_passed_over = true;
	}
	advance_all(station, &station->started, now);
}

void bp_station_abandon(bp_station *station)
{
	bp_station_detach(station);
	bp_station_hand_back(station, 0);
	for (bp_task *task = station->started.first, *next; task; task = next) {
		next = task->next;
		finish(station, task, task->intent >= BP_INTENT_DELETE || task->may_be_buried);
	}
}

bp_task *bp_station_next_lost(bp_station *station)
{
	bp_task *task = station->lost.first;

	if (task) {
		unlink_task(&station->lost, task);
	}
	return task;
}

static void free_chain(bp_task *first)
{
	for (bp_task *task = first, *next; task; task = next) {
		next = task->next;
		free(task);
	}
}

void bp_station_free(bp_station *station)
{
	free_chain(station->lost.first);
	free_chain(station->spares);
	station->lost = (bp_task_list){0};
	station->spares = NULL;
}
