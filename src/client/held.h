/* The jobs that a client has reserved and not settled.
 *
 * They decide whether its socket can be used again, and guard a delete after a reconnect: a server that restarted
 * without a log gives out the same ids again, so the id of a job from the old connection may name another job. */
#ifndef BP_CLIENT_HELD_H
#define BP_CLIENT_HELD_H

#include "session.h"

#define BP_MAX_HELD 1024 /* beyond it the oldest are forgotten, as a loop that never settles jobs would need */

typedef struct {
	uint64_t id;
	uint64_t fingerprint;
} bp_held_job;

/* Zeroed memory holds nothing. */
typedef struct {
	bp_buffer jobs; /* bp_held_job records, oldest first */
	size_t lost;    /* the first so many were reserved on connections that have ended */
	bool forgetful; /* the current connection may hold a job that is not listed */
} bp_held;

/* Tells bodies apart by their length, and their first and last 2 KiB. */
uint64_t bp_body_fingerprint(bp_span body);

void bp_held_observe(bp_held *held, const bp_answer *answer);

/* The connection has ended, and its reservations with it. */
void bp_held_lose_all(bp_held *held);

bool bp_held_any(const bp_held *held);

/* The job, if it was reserved on a connection that has ended. */
const bp_held_job *bp_held_find_lost(const bp_held *held, uint64_t id);

void bp_held_forget(bp_held *held, uint64_t id);
void bp_held_free(bp_held *held);

#endif
