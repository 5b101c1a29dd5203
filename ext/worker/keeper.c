/* The thread that stands in for the worker while PHP code runs: it touches the jobs held, hands back those of other
 * servers, sends the deletes that wait for a batch, and enforces jobTimeout. It calls nothing of the engine's. */
#include "run.h"

#include "../../src/platform/process.h"
#include "../../src/platform/stop_signals.h"
#include "../exceptions.h"

#define HAND_BACK_AFTER BP_MILLISECONDS(200)
#define GRACE_SECONDS 3
#define LAST_WORDS BP_SECONDS(1)

/* One signal is too few: it may land just before a sleep, and PHP repeats a read once. But they have to end, because
 * each makes a socket stream start its own timeout again. */
#define MOST_SIGNALS 5

/* While replies are due it looks more often, since a hand-back takes three round trips. */
#define LOOK_FOR_REPLIES_EVERY BP_MILLISECONDS(5)

static void (*next_interrupt_function)(zend_execute_data *execute_data);

static ZEND_NORETURN void end_stuck_process(bp_run *run, bp_nanos now)
{
	bp_current *current = &run->current;
	bp_entry entry;

	bp_entry_init_for_job(&entry, BP_CRITICAL, current->server, current->task);
	bp_entry_add(&entry, "passed jobTimeout and has not returned %d s after it was interrupted. ", GRACE_SECONDS);
	bp_entry_add(&entry, "The worker exits with status %d", bp_stop_status(BP_STOP_STUCK));
	bp_entry_print(&entry);

	bp_station_settle(&current->server->station, current->task, current->verdict, now);
	for (bp_nanos deadline = now + LAST_WORDS; now < deadline && bp_crew_has_tasks(&run->crew); now = bp_now()) {
		bp_crew_hand_back(&run->crew, NULL, now);
		bp_crew_exchange(&run->crew, BP_TEND_EVERY, BP_ON_KEEPER);
	}
	_Exit(bp_stop_status(BP_STOP_STUCK));
}

void bp_keeper_do_chores(bp_run *run, bp_nanos now)
{
	if (now - run->away_since >= HAND_BACK_AFTER) {
		bp_crew_hand_back(&run->crew, run->current.server, now);
	}
	bp_crew_tend(&run->crew, now);
	if (run->current.task) {
		bp_supervisor_feed_watchdog(&run->supervisor, now);
	}
}

void bp_keeper_check_deadline(bp_run *run, bp_nanos now)
{
	bp_current *current = &run->current;

	/* The grace counts from the interruption, which comes late if the whole process was suspended. */
	if (current->timeout == BP_IN_TIME && now >= current->deadline) {
		current->timeout = BP_TIMEOUT_DUE;
		current->deadline = now;
		current->signals = 0;
	}
	if (current->timeout == BP_TIMEOUT_DUE) {
		BP_FLAG_STORE(run->vm_interrupt, true);
	}
}

static void watch_over_job(bp_run *run, bp_nanos now)
{
	bp_current *current = &run->current;
	bp_entry entry;

	if (bp_perform_describe_last_chance(run, &entry)) {
		bp_entry_print(&entry);
	}
	bp_keeper_check_deadline(run, now);
	if (now - current->deadline >= BP_SECONDS(GRACE_SECONDS)) {
		end_stuck_process(run, now);
	}
	if (current->timeout == BP_TIMEOUT_DUE && current->signals < MOST_SIGNALS) {
		current->signals++;
		bp_thread_interrupt_owner(run->keeper);
	}
}

/* Returns how long to sleep. */
static bp_nanos stand_in(bp_run *run)
{
	bp_io io = bp_crew_exchange(&run->crew, 0, BP_ON_KEEPER);
	bp_nanos now = bp_now();

	bp_keeper_do_chores(run, now);
	bool is_talking = bp_crew_has_output(&run->crew);
	if (is_talking) {
		bp_crew_exchange(&run->crew, 0, BP_ON_KEEPER);
	}
	if (run->current.task) {
		watch_over_job(run, now);
	}
	return is_talking || io == BP_IO_DONE ? LOOK_FOR_REPLIES_EVERY : BP_TEND_EVERY;
}

/* It never waits for the lock: that would cost PHP's thread a system call on every job. */
static void keep(bp_thread *thread, void *argument)
{
	for (bp_nanos rest = BP_TEND_EVERY; bp_thread_sleep(thread, rest);) {
		rest = BP_TEND_EVERY;
		if (bp_thread_try_lock(thread)) {
			rest = stand_in(argument);
			bp_thread_unlock(thread);
		}
	}
}

bool bp_keeper_start(bp_run *run)
{
	run->vm_interrupt = &EG(vm_interrupt);
	run->keeper = bp_thread_start(keep, run);
	return run->keeper != NULL;
}

void bp_keeper_stop(bp_run *run)
{
	if (run->is_forked) {
		bp_thread_forget(run->keeper);
	} else {
		bp_thread_unlock(run->keeper);
		bp_thread_stop(run->keeper);
	}
}

void bp_keeper_pause(bp_run *run)
{
	if (!run->is_keeper_paused) {
		run->is_keeper_paused = true;
		bp_thread_pause(run->keeper, true);
	}
}

void bp_keeper_leave(bp_run *run)
{
	if (run->is_forked) {
		return;
	}
	if (run->is_keeper_paused) {
		run->is_keeper_paused = false;
		bp_thread_pause(run->keeper, false);
	}
	run->away_since = run->now;
	run->is_away = true;
	bp_thread_unlock(run->keeper);
}

void bp_keeper_return(bp_run *run)
{
	if (run->is_away && !run->is_forked) {
		bp_thread_lock(run->keeper);
		run->is_away = false;
	}
}

zend_object *bp_keeper_timeout_exception(const bp_run *run)
{
	return bp_exception_new(bp_job_timeout_exception_ce,
	    zend_strpprintf(
	        0, "The job ran for longer than the jobTimeout of %g s", bp_in_seconds(run->worker->job_timeout)),
	    0);
}

static void on_interrupt(zend_execute_data *execute_data)
{
	if (next_interrupt_function) {
		next_interrupt_function(execute_data);
	}

	bp_run *run = BEANPOLE_G(running);
	if (!run || !run->is_away || EG(exception)) {
		return;
	}
	bp_keeper_return(run);
	bool is_due = run->current.timeout == BP_TIMEOUT_DUE;
	if (is_due) {
		run->current.timeout = BP_TIMEOUT_THROWN;
	}
	bp_keeper_leave(run);
	if (is_due) {
		bp_throw(bp_keeper_timeout_exception(run));
	}
}

void bp_keeper_startup(void)
{
	next_interrupt_function = zend_interrupt_function;
	zend_interrupt_function = on_interrupt;
}

void bp_keeper_shutdown(void)
{
	if (zend_interrupt_function == on_interrupt) {
		zend_interrupt_function = next_interrupt_function;
	}
}

/* With the keeper held still, the child gets a copy that is whole enough to free. */
void bp_keeper_before_fork(void)
{
	if (BEANPOLE_G(running) && BEANPOLE_G(running)->is_away) {
		bp_thread_lock(BEANPOLE_G(running)->keeper);
	}
}

void bp_keeper_after_fork(bool in_child)
{
	bp_run *run = BEANPOLE_G(running);

	if (run && in_child) {
		run->is_forked = true;
		BEANPOLE_G(running) = NULL;
		bp_thread_end_interrupts(run->keeper);
		bp_stop_signals_release(true);
	} else if (run && run->is_away) {
		bp_thread_unlock(run->keeper);
	}
}
