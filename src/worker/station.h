/* The worker's dealings with one server: when to reserve, which job is next, and the commands of each task.
 * It queues commands on a session and takes their answers. The caller moves the bytes, and tells the time. */
#ifndef BP_WORKER_STATION_H
#define BP_WORKER_STATION_H

#include "../client/session.h"
#include "task.h"

/* How long an idle reserve waits. It is asked again then, which is what shows that the server is still there. */
#define BP_IDLE_RESERVE_SECONDS 10

typedef struct {
	bp_task *first;
	bp_task *last;
} bp_task_list;

/* Zeroed memory and a policy make a station with no connection. */
typedef struct {
	const bp_policy *policy;
	bp_session *session;
	bp_task_list waiting;
	bp_task_list started; /* running, or being settled or handed back */
	bp_task_list lost;    /* their verdict could not be carried out; the caller reports and frees them */
	bp_task *spares;      /* never more than it has held at once */
	bp_buffer askers;     /* the task behind each owed command that is about one */
	bool is_out_of_memory;
	bool has_answered; /* on this connection */

	uint32_t reserves_owed;
	uint32_t reserved;   /* jobs that the last round of reserves has brought */
	uint32_t round_size; /* of the next round */
	bp_nanos pause_ends;
	bool is_empty;       /* the last round brought nothing */
	bool is_outdated;    /* a job has run since this round was asked, and may have put another */
	bool is_passed_over; /* it had a job, which went back while another server's ran */

	/* Whether the next job is looked up before it runs. See bp_station_take(). */
	bool is_wary;
	uint64_t last_id;
	bp_nanos look_ups_paid_until;
} bp_station;

/* Starts on a new connection. */
void bp_station_attach(bp_station *station, bp_session *session, bp_nanos now);

/* The connection has ended. Jobs that have run are settled on the next. */
void bp_station_detach(bp_station *station);

void bp_station_receive(bp_station *station, const bp_answer *answer, bp_nanos now);

/* Queues reserves for `most` jobs at most, if it has run out. They leave in one write with the last deletes. */
bool bp_station_refill(bp_station *station, uint64_t most, bp_nanos now);

/* A job has run, so what was found empty may be so no longer. */
static inline void bp_station_doubt_emptiness(bp_station *station)
{
	station->is_empty = false;
	station->is_outdated = true;
}

/* The next job to run, or NULL if there is none or it needs a round trip first. */
bp_task *bp_station_take(bp_station *station, bp_nanos now);

/* Queues what a task needs next. False: the station is done with it, and may have freed it. Never so while it runs. */
bool bp_station_advance(bp_station *station, bp_task *task, bp_nanos now);

/* Gives a running task its verdict. The station may free it from here on. */
void bp_station_settle(bp_station *station, bp_task *task, bp_intent verdict, bp_nanos now);

/* Queues the touches and look-ups that are due. */
void bp_station_tend(bp_station *station, bp_nanos now);

void bp_station_hand_back(bp_station *station, bp_nanos now);

/* Gives up on every task: those with a verdict become lost, as do those that it may leave buried. */
void bp_station_abandon(bp_station *station);

/* The caller frees it. */
bp_task *bp_station_next_lost(bp_station *station);

static inline bool bp_station_has_tasks(const bp_station *station)
{
	return station->waiting.first || station->started.first;
}

/* For an abandoned station. */
void bp_station_free(bp_station *station);

#endif
