/* The worker's decisions. What it knows of a job's past comes from the server's counters, so all workers agree. */
#ifndef BP_WORKER_POLICY_H
#define BP_WORKER_POLICY_H

#include "../client/tubes.h"
#include "../clock.h"

#define BP_MAX_PREFETCH 1024

typedef struct {
	bp_watch_list tubes;
	uint32_t tries;
	uint32_t *backoff; /* seconds; at least one */
	size_t backoff_count;
	uint32_t prefetch;
	bool keep_alive;
	bool stop_when_empty;
} bp_policy;

/* From stats-job, read while the worker holds the job. */
typedef struct {
	bp_tube tube;
	uint32_t priority;
	uint32_t ttr;
	uint64_t reserves;
	uint64_t releases;
	uint64_t buries;
	uint64_t kicks;
} bp_job_facts;

/* Zero, here, means no limit. */
typedef struct {
	uint64_t memory;
	uint64_t rss;
	uint64_t jobs;
	bp_nanos time;
} bp_limits;

typedef enum {
	BP_GO_ON,
	BP_STOP_SIGNAL,
	BP_STOP_CALLED,
	BP_STOP_EMPTY,
	BP_STOP_UNWINDING, /* exit(), or an exception from a signal handler */
	BP_STOP_MEMORY,
	BP_STOP_RSS,
	BP_STOP_JOBS,
	BP_STOP_TIME,
	BP_STOP_STUCK,
} bp_stop;

void bp_job_facts_read(bp_span document, bp_job_facts *facts);

/* Which delivery this is, from 1, not counting those that were handed back. */
uint64_t bp_job_attempt(const bp_job_facts *facts);

/* Earlier deliveries that ended with no word from the worker: a crash, a kill, a cut connection, a TTR that ran out. */
uint64_t bp_job_lost_deliveries(const bp_job_facts *facts);

/* A job that may be killing its workers is buried before it runs, and deleted if it then succeeds.
 * No count has to be reset that way: each kick gives it one real run. */
bool bp_policy_is_last_chance(const bp_policy *policy, const bp_job_facts *facts);

/* Whether a job whose run has just failed gets another. */
bool bp_policy_retries(const bp_policy *policy, const bp_job_facts *facts);

uint32_t bp_policy_backoff(const bp_policy *policy, const bp_job_facts *facts);

bp_nanos bp_touch_interval(uint32_t ttr);

/* The pause after so many failures to connect in a row. `random` spreads a fleet's attempts. */
bp_nanos bp_reconnect_pause(unsigned failures, uint32_t random);

/* The first limit that `used` has passed. */
bp_stop bp_limits_check(const bp_limits *limits, const bp_limits *used);

int bp_stop_status(bp_stop stop);

/* Reads a size as people write it: 1048576, 512K, 100M, 100 MB, 1.5GiB. The units are powers of 1024. */
bool bp_size_read(bp_span text, uint64_t *bytes);

#endif
