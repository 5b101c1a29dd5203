/* A job in the worker's hands, from its reservation to its settlement.
 *
 * `intent` is what the worker wants, and `hold` is how things stand on the server. bp_task_plan() names the one
 * command that brings them closer, and bp_task_learn() takes its reply. That covers every recovery as well. */
#ifndef BP_WORKER_TASK_H
#define BP_WORKER_TASK_H

#include "../protocol/reply.h"
#include "policy.h"

/* A job held for this long is looked up, to learn its TTR in time for the shortest, one second. */
#define BP_LOOK_UP_AFTER BP_MILLISECONDS(200)

typedef enum {
	BP_INTENT_WAIT, /* for its turn */
	BP_INTENT_RUN,
	BP_INTENT_HAND_BACK, /* it never ran */
	/* The verdicts on a run. */
	BP_INTENT_DELETE,
	BP_INTENT_FAIL, /* retry or bury, as the policy says */
	BP_INTENT_RETRY,
	BP_INTENT_BURY,
} bp_intent;

typedef enum {
	BP_HOLD_RESERVED,
	BP_HOLD_BURIED,     /* by this worker */
	BP_HOLD_DELAYED,    /* half handed back */
	BP_HOLD_EXPIRED,    /* no longer reserved by this worker */
	BP_HOLD_UNVERIFIED, /* the connection is a new one, on which the id may name another job */
	BP_HOLD_GONE,       /* out of reach */
	BP_HOLD_SETTLED,
} bp_hold;

typedef enum {
	BP_PLAN_NOTHING,
	BP_PLAN_SEND,
	BP_PLAN_DONE,
	BP_PLAN_LOST, /* done, but its verdict could not be carried out */
} bp_plan;

#define BP_BACKOFF_DELAY (-1)

typedef struct bp_task {
	struct bp_task *previous;
	struct bp_task *next;
	uint64_t id;
	bp_intent intent;
	bp_hold hold;
	int64_t delay; /* of a retry: seconds, or BP_BACKOFF_DELAY */
	bp_nanos touched_at;
	bool is_asking; /* a command about it awaits its reply */
	bp_verb asked;
	bool is_next; /* it runs as soon as nothing is left to do for it */
	bool wants_facts;
	bool wants_touch;
	bool has_facts;
	bool may_be_deleted; /* the reply to its delete was lost */
	bool may_be_buried;  /* the connection ended between its burial and its last run */
	uint8_t type_length;
	bp_job_facts facts;
	char type[64]; /* its start, for the log, once the job is decoded */
	size_t length;
	char body[];
} bp_task;

/* The caller frees or retires it. NULL: out of memory. */
bp_task *bp_task_new(bp_task **spares, const bp_reply *reserved, bp_nanos now);

/* Frees the task, or adds it to `spares`, a chain by `next` that its owner frees in the end. */
void bp_task_retire(bp_task **spares, bp_task *task);

/* For a task that is not asking. */
bp_plan bp_task_plan(bp_task *task, const bp_policy *policy, bp_nanos now, bp_command *command);

void bp_task_learn(bp_task *task, const bp_reply *reply);

/* The connection has ended. `was_sent`: the command that it was asking may have taken effect. */
void bp_task_disconnect(bp_task *task, bool was_sent);

/* Turns BP_INTENT_FAIL into a retry or a burial, and BP_BACKOFF_DELAY into seconds. It needs the facts. */
void bp_task_apply_policy(bp_task *task, const bp_policy *policy);

#endif
