#include "task.h"

#include <stdlib.h>

/* How long a job stays delayed if its worker dies between the two halves of handing it back. */
#define HAND_BACK_DELAY 2

/* Tasks for bodies up to this size are reused, since malloc is slow for a whole batch. ASan needs to see each free. */
#ifdef __SANITIZE_ADDRESS__
#define SMALL_BODY 0
#else
#define SMALL_BODY 1024
#endif

static bp_task *allocate(bp_task **spares, size_t length)
{
	bp_task *task = *spares;

	if (!task || length > SMALL_BODY) {
		return malloc(sizeof(*task) + (length > SMALL_BODY ? length : SMALL_BODY));
	}
	*spares = task->next;
	return task;
}

void bp_task_retire(bp_task **spares, bp_task *task)
{
	if (task->length > SMALL_BODY) {
		free(task);
	} else {
		task->next = *spares;
		*spares = task;
	}
}

bp_task *bp_task_new(bp_task **spares, const bp_reply *reserved, bp_nanos now)
{
	bp_task *task = allocate(spares, reserved->data.length);

	if (task) {
		memset(task, 0, offsetof(bp_task, facts));
		task->id = reserved->number;
		task->delay = BP_BACKOFF_DELAY;
		task->touched_at = now;
		task->length = reserved->data.length;
		memcpy(task->body, reserved->data.data, task->length);
	}
	return task;
}

void bp_task_apply_policy(bp_task *task, const bp_policy *policy)
{
	if (task->intent == BP_INTENT_FAIL) {
		task->intent = bp_policy_retries(policy, &task->facts) ? BP_INTENT_RETRY : BP_INTENT_BURY;
	}
	if (task->intent == BP_INTENT_RETRY && task->delay == BP_BACKOFF_DELAY) {
		task->delay = bp_policy_backoff(policy, &task->facts);
	}
}

static bp_plan ask(bp_task *task, bp_verb verb, bp_command *command)
{
	*command = (bp_command){.verb = verb, .id = task->id};
	if (verb == BP_RELEASE || verb == BP_BURY) {
		command->priority = task->facts.priority;
		command->delay = task->intent == BP_INTENT_RETRY ? (uint32_t)task->delay : HAND_BACK_DELAY;
	}
	task->is_asking = true;
	task->asked = verb;
	return BP_PLAN_SEND;
}

/* For a job that waits or runs. */
static bp_plan plan_upkeep(bp_task *task, const bp_policy *policy, bp_nanos now, bp_command *command)
{
	bool runs = task->intent == BP_INTENT_RUN;

	if (!task->has_facts && (task->wants_facts || now - task->touched_at >= BP_LOOK_UP_AFTER)) {
		return ask(task, BP_STATS_JOB, command);
	}
	if (task->hold == BP_HOLD_EXPIRED) {
		return ask(task, BP_RESERVE_JOB, command);
	}
	if (task->hold == BP_HOLD_BURIED) {
		return BP_PLAN_NOTHING;
	}
	if (task->has_facts && (runs || task->is_next) && bp_policy_is_last_chance(policy, &task->facts)) {
		return ask(task, BP_BURY, command);
	}
	bool is_due = task->has_facts && now - task->touched_at >= bp_touch_interval(task->facts.ttr);
	if (task->wants_touch || (is_due && (policy->keep_alive || !runs))) {
		task->wants_touch = false;
		task->touched_at = now;
		return ask(task, BP_TOUCH, command);
	}
	return BP_PLAN_NOTHING;
}

/* For a job that stays in the queue, which takes its priority to do. */
static bp_plan plan_return(bp_task *task, const bp_policy *policy, bp_command *command)
{
	if (!task->has_facts) {
		return ask(task, BP_STATS_JOB, command);
	}
	bp_task_apply_policy(task, policy);
	if (task->hold == BP_HOLD_RESERVED) {
		return ask(task, task->intent == BP_INTENT_BURY ? BP_BURY : BP_RELEASE, command);
	}
	if (task->intent == BP_INTENT_HAND_BACK) {
		return ask(task, BP_KICK_JOB, command);
	}
	if (task->intent == BP_INTENT_BURY && task->hold == BP_HOLD_BURIED) {
		return BP_PLAN_DONE;
	}
	return ask(task, BP_RESERVE_JOB, command);
}

static bool has_run(const bp_task *task)
{
	return task->intent != BP_INTENT_WAIT && task->intent != BP_INTENT_HAND_BACK;
}

/* A job that has not run needs no taking back, unless it is buried: the server gives it to someone else. */
static bool needs_taking_back(const bp_task *task)
{
	return has_run(task) || task->may_be_buried;
}

bp_plan bp_task_plan(bp_task *task, const bp_policy *policy, bp_nanos now, bp_command *command)
{
	if (task->hold == BP_HOLD_SETTLED || (task->hold == BP_HOLD_GONE && !has_run(task)) ||
	    (task->hold == BP_HOLD_EXPIRED && !needs_taking_back(task))) {
		return BP_PLAN_DONE;
	}
	if (task->hold == BP_HOLD_GONE) {
		return task->intent == BP_INTENT_RUN ? BP_PLAN_NOTHING : BP_PLAN_LOST;
	}
	if (task->hold == BP_HOLD_UNVERIFIED) {
		return ask(task, BP_PEEK, command);
	}
	switch (task->intent) {
		case BP_INTENT_DELETE:
			return ask(task, BP_DELETE, command); /* which works on any job that nobody else has reserved */
		case BP_INTENT_WAIT:
		case BP_INTENT_RUN:
			return plan_upkeep(task, policy, now, command);
		default:
			return plan_return(task, policy, command);
	}
}

static bp_hold hold_after_success(bp_task *task, const bp_reply *reply)
{
	switch (task->asked) {
		case BP_STATS_JOB:
			bp_job_facts_read(reply->data, &task->facts);
			task->has_facts = true;
			return task->hold;
		case BP_PEEK:
			return bp_span_equals(reply->data, (bp_span){task->body, task->length}) ? BP_HOLD_EXPIRED : BP_HOLD_GONE;
		case BP_TOUCH:
		case BP_RESERVE_JOB:
			return BP_HOLD_RESERVED;
		case BP_BURY:
			return BP_HOLD_BURIED;
		case BP_RELEASE:
			return task->intent == BP_INTENT_HAND_BACK ? BP_HOLD_DELAYED : BP_HOLD_SETTLED;
		default:
			return BP_HOLD_SETTLED;
	}
}

void bp_task_learn(bp_task *task, const bp_reply *reply)
{
	bool needed_reservation = task->asked == BP_TOUCH || task->asked == BP_RELEASE || task->asked == BP_BURY;

	task->is_asking = false;
	if (reply->status == bp_verb_success(task->asked)) {
		task->hold = hold_after_success(task, reply);
	} else if (reply->status == BP_NOT_FOUND && needed_reservation) {
		task->hold = BP_HOLD_EXPIRED;
	} else if (reply->status == BP_NOT_FOUND && task->asked == BP_PEEK && task->may_be_deleted) {
		task->hold = BP_HOLD_SETTLED;
	} else {
		task->hold = BP_HOLD_GONE;
	}
}

void bp_task_disconnect(bp_task *task, bool was_sent)
{
	/* Releasing it a second time would use up a try, and it is in the queue either way. */
	bool may_be_released = was_sent && task->asked == BP_RELEASE;

	task->may_be_deleted |= was_sent && task->asked == BP_DELETE;
	task->may_be_buried |= !has_run(task) && (task->hold == BP_HOLD_BURIED || (was_sent && task->asked == BP_BURY));
	task->is_asking = false;
	task->hold = needs_taking_back(task) && !may_be_released ? BP_HOLD_UNVERIFIED : BP_HOLD_GONE;
}
