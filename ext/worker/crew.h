/* A worker's servers: their links, their stations, and the turns that they take. It runs no PHP code. */
#ifndef BP_EXT_WORKER_CREW_H
#define BP_EXT_WORKER_CREW_H

#include "../../src/worker/station.h"
#include "../link.h"
#include "worker.h"

/* Which thread calls. The keeper leaves alone the links that need PHP: those that are connecting, and TLS. */
typedef enum {
	BP_ON_PHP_THREAD,
	BP_ON_KEEPER,
} bp_caller;

typedef enum {
	BP_NO_NEWS,
	BP_NEWS_UNREACHABLE,
	BP_NEWS_LOST,
	BP_NEWS_BACK,
} bp_news;

typedef struct {
	const bp_server_address *address;
	bp_link *link;
	bp_station station; /* attached while the link is open */
	bool is_broken;     /* the link has failed, and PHP's thread has yet to close it */
	uint64_t moved;     /* the link's count at `heard_at` */
	bp_nanos heard_at;
	bp_nanos opened_at;

	bool is_down;             /* from a failure to the next answer */
	bool was_lost_at_the_end; /* in bp_crew_wind_down(), which has nobody to tell */
	bp_nanos down_since;
	unsigned failures;
	bp_nanos retry_at;
	char cause[BP_CAUSE_SIZE];
} bp_server;

typedef struct {
	bp_server *servers;
	size_t count;
	size_t turn;
	bp_nanos turn_held_until; /* for a server that was passed over */
	bool is_expecting;        /* bytes have moved since the last wait that timed out */
} bp_crew;

void bp_crew_init(bp_crew *crew, const bp_worker *worker);

void bp_crew_free(bp_crew *crew);

/* Settles the jobs that have run and hands back the rest, until `deadline` at the latest. Then it closes every link.
 * What it could not settle is left with the stations as lost. */
void bp_crew_wind_down(bp_crew *crew, bp_nanos deadline);

/* Closes a broken link, and connects when it is time to. An outage is news once at its start, and once at its end. */
bp_news bp_server_mend(bp_server *server, bp_nanos now);

/* Writes what is queued, waits up to `timeout` for any server, and hands the answers to the stations. */
bp_io bp_crew_exchange(bp_crew *crew, bp_nanos timeout, bp_caller caller);

void bp_crew_tend(bp_crew *crew, bp_nanos now);
bool bp_crew_refill(bp_crew *crew, uint64_t most, bp_nanos now);

/* The next job to run, from the next server that has one. */
bp_task *bp_crew_take(bp_crew *crew, bp_nanos now, bp_server **server);

void bp_crew_after_job(bp_crew *crew);

/* Hands back the waiting jobs of every server but `except`, which may be NULL. */
void bp_crew_hand_back(bp_crew *crew, const bp_server *except, bp_nanos now);

/* When something next has to be done without a word from a server. */
bp_nanos bp_crew_next_deadline(const bp_crew *crew, bp_nanos now);

/* On the servers that are up. */
bool bp_crew_has_tasks(const bp_crew *crew);

/* On the links that the keeper drives. */
bool bp_crew_has_output(const bp_crew *crew);

/* Every server that is up has been asked for a job, and has nothing else to answer. */
bool bp_crew_is_idle(const bp_crew *crew);

/* Some server is up, and all that are have no job. */
bool bp_crew_is_empty(const bp_crew *crew);

#endif
