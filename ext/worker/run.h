/* One call of Worker::run(). run.c is its loop, perform.c runs one job, and keeper.c is the second thread.
 *
 * PHP's thread holds the keeper's lock at all times but while PHP code runs, which is when the keeper may take it. */
#ifndef BP_EXT_WORKER_RUN_H
#define BP_EXT_WORKER_RUN_H

#include "../../src/platform/thread.h"
#include "../interrupts.h"
#include "journal.h"
#include "supervisor.h"

#if PHP_VERSION_ID >= 80200
typedef zend_atomic_bool bp_flag;
#else
typedef volatile bool bp_flag;
#endif

/* How often reservations are seen to, by whichever thread has the lock. */
#define BP_TEND_EVERY BP_MILLISECONDS(50)

typedef enum {
	BP_IN_TIME,
	BP_TIMEOUT_DUE, /* the keeper has found it, and the engine has yet to throw */
	BP_TIMEOUT_THROWN,
} bp_timeout;

/* The job that is running, if `task` is set. */
typedef struct {
	bp_server *server;
	bp_task *task;
	bp_nanos deadline;
	bp_intent verdict; /* what would be done if the run ended now */
	bp_timeout timeout;
	unsigned signals; /* sent to interrupt it */
	bool is_burial_logged;

	/* PHP's thread alone uses these. */
	zend_object *job;
	bp_route *route;
	zend_object *error;  /* owned */
	bool has_returned;   /* or thrown, rather than exited */
	bool is_refused;     /* it could not be given to a handler */
	bp_intent choice;    /* the handler's, or BP_INTENT_RUN */
	zend_string *reason; /* owned: the handler's, for a burial */
} bp_current;

typedef struct bp_run {
	bp_worker *worker;
	bp_crew crew;
	bp_current current;
	bp_supervisor supervisor;
	bp_limits used;
	bp_nanos started_at;
	bp_nanos tend_at;
	bp_nanos idle_hook_at;
	bp_nanos last_job_at;

	bp_thread *keeper;
	bp_nanos away_since;   /* when the job, or the hook, began */
	bp_nanos now;          /* as PHP's thread last read it */
	bp_flag *vm_interrupt; /* the engine's flag, for the keeper to set */

	/* PHP's thread alone uses these. */
	const void *stop_handler; /* as PHP's table of signal handlers has it */
	bool is_away;
	bool is_keeper_paused;
	bool is_forked; /* this process is a child that a handler made: nothing here is its own */
	bool is_dying;  /* after a fatal error, when no PHP code may run */
} bp_run;

/* Returns the exit status, unless an exception is pending. */
int bp_run_worker(bp_worker *worker);

/* Settles what it holds and frees the run, after a fatal error. */
void bp_run_abort(bp_run *run);

/* With the lock. */
void bp_run_log(bp_run *run, const bp_entry *entry);

/* Without the lock. Logs what the hooks throw, and goes on. */
void bp_run_hooks(bp_run *run, bp_hook hook, uint32_t count, zval *arguments);

void bp_perform(bp_run *run, bp_server *server, bp_task *task);

/* Settles the current job as things stand, and logs it if it did not succeed. */
void bp_perform_conclude(bp_run *run);

/* With the lock: sends what the current task needs, and waits until the server has nothing more to say of it. */
void bp_perform_consult_server(bp_run *run);

/* Says, once, that the current job was buried before its end. False: there is nothing to say. */
bool bp_perform_describe_last_chance(bp_run *run, bp_entry *entry);

bool bp_keeper_start(bp_run *run);
void bp_keeper_stop(bp_run *run);

/* PHP code runs only between these two. */
void bp_keeper_leave(bp_run *run);
void bp_keeper_return(bp_run *run);

/* Lets the keeper sleep until PHP code next runs. */
void bp_keeper_pause(bp_run *run);

/* With the lock: the keeper's duties, which fall to PHP's thread while a handler makes it keep the lock. */
void bp_keeper_do_chores(bp_run *run, bp_nanos now);
void bp_keeper_check_deadline(bp_run *run, bp_nanos now);

zend_object *bp_keeper_timeout_exception(const bp_run *run);

void bp_keeper_startup(void);
void bp_keeper_shutdown(void);
void bp_keeper_before_fork(void);
void bp_keeper_after_fork(bool in_child);

#endif
