/* The worker's loop, from its start to its orderly end. */
#include "run.h"

#include "zend_exceptions.h"

#include "../../src/platform/process.h"
#include "../../src/platform/stop_signals.h"
#include "../exceptions.h"

#define IDLE_AFTER BP_MILLISECONDS(40)
#define IDLE_HOOK_EVERY BP_SECONDS(1)
#define KEEPER_PAUSES_AFTER BP_SECONDS(1)

/* To settle the jobs in hand: half of what supervisord allows a stop by default. */
#define WIND_DOWN_TIME BP_SECONDS(5)

void bp_run_log(bp_run *run, const bp_entry *entry)
{
	if (Z_ISUNDEF(run->worker->logger) || run->is_dying) {
		bp_entry_print(entry);
	} else {
		bp_keeper_leave(run);
		bp_entry_send(entry, Z_OBJ(run->worker->logger));
		bp_keeper_return(run);
	}
	run->now = bp_now();
}

static void report_news(bp_run *run, const bp_server *server, bp_news news)
{
	bp_entry entry;

	bp_entry_init(&entry, news == BP_NEWS_BACK ? BP_INFO : BP_WARNING, server);
	if (news == BP_NEWS_BACK) {
		run->worker->reconnects++;
		bp_entry_add(
		    &entry, "Reconnected to %s after %.1f s", entry.server, bp_in_seconds(run->now - server->down_since));
	} else {
		bp_entry_add(&entry, "%s %s: %s%s", news == BP_NEWS_LOST ? "Lost the connection to" : "Could not connect to",
		    entry.server, server->cause, server->was_lost_at_the_end ? "" : ". The worker keeps trying");
	}
	bp_run_log(run, &entry);
}

static void report_lost_jobs(bp_run *run, bp_server *server)
{
	for (bp_task *task; !run->is_forked && (task = bp_station_next_lost(&server->station));) {
		bp_entry entry;
		bp_entry_init_for_job(&entry, BP_WARNING, server, task);
		if (task->intent == BP_INTENT_HAND_BACK) {
			bp_entry_add(&entry, "may stay buried without its last run: the connection was lost just before it");
		} else {
			bp_entry_add(&entry, "may run again: its reservation was lost, and it could not be taken back to be %s",
			    task->intent == BP_INTENT_DELETE     ? "deleted"
			        : task->intent == BP_INTENT_BURY ? "buried"
			                                         : "retried");
		}
		free(task);
		run->worker->lost++;
		bp_run_log(run, &entry);
	}
}

static void mend_and_report(bp_run *run)
{
	for (size_t i = 0; i < run->crew.count && !run->is_forked; i++) {
		bp_server *server = &run->crew.servers[i];
		bool had_link = server->link != NULL;
		bp_news news = bp_server_mend(server, run->now);
		if (!had_link) {
			run->now = bp_now(); /* a name may have taken long to resolve */
		}
		if (news != BP_NO_NEWS) {
			report_news(run, server, news);
		}
		if (server->station.lost.first) {
			report_lost_jobs(run, server);
		}
	}
}

static void serve_interrupts(bp_run *run)
{
	if (!EG(exception)) {
		bp_keeper_leave(run);
		bp_interrupts_serve();
		bp_keeper_return(run);
		run->now = bp_now();
	}
}

static bp_stop reason_to_stop(bp_run *run)
{
	if (EG(exception) || run->is_forked) {
		return BP_STOP_UNWINDING;
	}
	if (bp_stop_signals_received()) {
		return BP_STOP_SIGNAL;
	}
	if (run->worker->is_asked_to_stop) {
		return BP_STOP_CALLED;
	}
	run->used.time = run->now - run->started_at;
	return bp_limits_check(&run->worker->limits, &run->used);
}

/* From a handler that called pcntl_signal(). With PHP's own table to look at, that costs no system call. */
static void reclaim_stop_signals(bp_run *run)
{
#ifdef ZEND_SIGNALS
	const zend_signal_entry_t *table = SIGG(handlers);
	const void *ours = run->stop_handler;

	if (!ours || table[SIGTERM - 1].handler != ours || table[SIGINT - 1].handler != ours ||
	    table[SIGQUIT - 1].handler != ours) {
		bp_stop_signals_reclaim();
		run->stop_handler = table[SIGTERM - 1].handler;
	}
#endif
}

static void run_job(bp_run *run, bp_server *server, bp_task *task)
{
	bp_perform(run, server, task);
	if (run->is_forked) {
		return;
	}
	reclaim_stop_signals(run);
	bp_crew_after_job(&run->crew);
	run->last_job_at = run->now;
	run->idle_hook_at = run->now + IDLE_AFTER;
	run->used.memory = zend_memory_usage(false);
	run->used.rss = run->worker->limits.rss ? bp_resident_memory() : 0;
}

static void run_idle_hooks(bp_run *run)
{
	bp_keeper_leave(run);
	bp_run_hooks(run, BP_HOOK_IDLE, 0, NULL);
	bp_keeper_return(run);
	run->idle_hook_at = bp_now() + IDLE_HOOK_EVERY;
}

static void wait_for_servers(bp_run *run)
{
	const bp_worker *worker = run->worker;
	bp_nanos now = run->now;
	bp_nanos until = bp_sooner(now + BP_WAIT_SLICE, bp_crew_next_deadline(&run->crew, now));

	until = bp_sooner(until, worker->limits.time ? run->started_at + worker->limits.time : BP_FOREVER);
	until = bp_sooner(until, run->supervisor.watchdog_at);
	if (bp_crew_has_tasks(&run->crew)) {
		until = bp_sooner(until, now + BP_TEND_EVERY);
	} else if (worker->hooks[BP_HOOK_IDLE].count > 0 && bp_crew_is_idle(&run->crew)) {
		if (now >= run->idle_hook_at) {
			run_idle_hooks(run);
			return;
		}
		until = bp_sooner(until, run->idle_hook_at);
	}
	if (now - run->last_job_at >= KEEPER_PAUSES_AFTER) {
		bp_keeper_pause(run);
	}
	if (bp_crew_exchange(&run->crew, until - now, BP_ON_PHP_THREAD) == BP_IO_INTERRUPTED) {
		run->now = bp_now();
		serve_interrupts(run);
	}
}

/* What the keeper would do, for a stream of jobs too short to let it in. Returns whether it was time to. */
static bool tend(bp_run *run)
{
	if (run->now < run->tend_at) {
		return false;
	}
	run->tend_at = run->now + BP_TEND_EVERY;
	bp_crew_tend(&run->crew, run->now);
	bp_stop_signals_reclaim();
	if (!run->is_keeper_paused) {
		serve_interrupts(run);
	}
	return true;
}

static bp_stop work(bp_run *run)
{
	const bp_worker *worker = run->worker;

	for (;;) {
		/* These run PHP code, so they come before the decision to go on. */
		bool has_tended = !run->is_forked && tend(run);
		if (bp_interrupt_is_due()) {
			serve_interrupts(run);
		}
		mend_and_report(run);
		bp_stop stop = reason_to_stop(run);
		if (stop != BP_GO_ON) {
			return stop;
		}
		bp_supervisor_feed_watchdog(&run->supervisor, run->now);

		bp_server *server;
		uint64_t most = worker->limits.jobs ? worker->limits.jobs - run->used.jobs : UINT64_MAX;
		bool has_asked = bp_crew_refill(&run->crew, most, run->now);
		bp_task *task = bp_crew_take(&run->crew, run->now, &server);
		if (task) {
			if (has_asked || has_tended) {
				bp_crew_exchange(&run->crew, 0, BP_ON_PHP_THREAD);
			}
			run_job(run, server, task);
		} else if (worker->policy.stop_when_empty && bp_crew_is_empty(&run->crew)) {
			run_idle_hooks(run);
			return EG(exception) ? BP_STOP_UNWINDING : BP_STOP_EMPTY;
		} else {
			wait_for_servers(run);
			run->now = bp_now();
		}
	}
}

static void describe_stop(const bp_run *run, bp_stop stop, bp_entry *entry)
{
	const bp_limits *limits = &run->worker->limits;
	const double mebibyte = 1024 * 1024;

	switch (stop) {
		case BP_STOP_SIGNAL:
			bp_entry_add(entry, "it received %s", bp_stop_signals_received());
			break;
		case BP_STOP_CALLED:
			bp_entry_add(entry, "stop() was called");
			break;
		case BP_STOP_EMPTY:
			bp_entry_add(entry, "the tubes are empty");
			break;
		case BP_STOP_MEMORY:
			bp_entry_add(entry, "PHP's memory, %.1f MiB, is over the memoryLimit of %.1f MiB",
			    (double)run->used.memory / mebibyte, (double)limits->memory / mebibyte);
			break;
		case BP_STOP_RSS:
			bp_entry_add(entry, "the process's memory, %.1f MiB, is over the rssLimit of %.1f MiB",
			    (double)run->used.rss / mebibyte, (double)limits->rss / mebibyte);
			break;
		case BP_STOP_JOBS:
			bp_entry_add(entry, "it reached maxJobs");
			break;
		case BP_STOP_TIME:
			bp_entry_add(entry, "it reached the maxTime of %g s", bp_in_seconds(limits->time));
			break;
		default:
			bp_entry_add(entry, "%s",
			    run->is_dying ? "a fatal error ends the process"
			                  : "an exit() or an exception is passing through run()");
	}
}

static void log_stop(bp_run *run, bp_stop stop)
{
	bp_entry entry;

	bp_entry_init(&entry, stop == BP_STOP_UNWINDING ? BP_WARNING : BP_INFO, NULL);
	bp_entry_add(&entry, "The worker stops after %" PRIu64 " job%s", run->used.jobs, run->used.jobs == 1 ? "" : "s");
	if (stop != BP_STOP_UNWINDING) {
		bp_entry_add(&entry, ", with status %d", bp_stop_status(stop));
	}
	bp_entry_add(&entry, ": ");
	describe_stop(run, stop, &entry);
	bp_run_log(run, &entry);
}

static void end_run(bp_run *run, bp_stop stop)
{
	if (!run->is_forked) {
		bp_supervisor_notify(&run->supervisor, "STOPPING=1");
		bp_crew_wind_down(&run->crew, bp_now() + WIND_DOWN_TIME);
		for (size_t i = 0; i < run->crew.count; i++) {
			if (run->crew.servers[i].was_lost_at_the_end) {
				report_news(run, &run->crew.servers[i], BP_NEWS_LOST);
			}
			report_lost_jobs(run, &run->crew.servers[i]);
		}
		log_stop(run, stop);
	}
	if (!run->is_forked && !run->is_dying) {
		serve_interrupts(run); /* the script's own handlers for the signal that stopped it */
	}
}

static void free_run(bp_run *run)
{
	bp_keeper_stop(run);
	if (!run->is_forked) {
		BEANPOLE_G(running) = NULL;
		bp_stop_signals_release(false);
	}
	run->worker->is_asked_to_stop = false;
	bp_crew_free(&run->crew);
	efree(run);
}

void bp_run_abort(bp_run *run)
{
	run->is_dying = true;
	bp_keeper_return(run);
	if (run->current.task) {
		bp_perform_conclude(run);
	}
	end_run(run, BP_STOP_UNWINDING);
	free_run(run);
}

static void warn_of_tls(bp_run *run)
{
	const bp_policy *policy = &run->worker->policy;

	for (size_t i = 0; i < run->crew.count; i++) {
		const bp_server *server = &run->crew.servers[i];
		if (server->address->parts.transport == BP_TLS &&
		    (policy->keep_alive || policy->prefetch > 1 || run->crew.count > 1)) {
			bp_entry entry;
			bp_entry_init(&entry, BP_WARNING, server);
			bp_entry_add(&entry,
			    "keepAlive does not work over TLS: while a handler runs, the jobs from %s are neither "
			    "touched nor handed back. Give them a long enough TTR, call $job->touch(), or use a local TLS proxy",
			    entry.server);
			bp_run_log(run, &entry);
		}
	}
}

/* PHP keeps its own table of handlers, behind one that it installs for all. */
static void install_signal_action(int signal, const struct sigaction *action, struct sigaction *previous)
{
#ifndef PHP_WIN32
	zend_sigaction(signal, action, previous);
#endif
}

/* NULL: it has thrown. */
static bp_run *start_run(bp_worker *worker)
{
	if (!bp_stop_signals_catch(install_signal_action)) {
		zend_throw_exception(bp_exception_ce, "A worker is already running in this process", 0);
		return NULL;
	}
	bp_run *run = ecalloc(1, sizeof(*run));
	if (!bp_keeper_start(run)) {
		efree(run);
		bp_stop_signals_release(false);
		zend_throw_exception(bp_exception_ce, "The worker could not start its second thread", 0);
		return NULL;
	}
	run->worker = worker;
	run->now = run->started_at = run->last_job_at = bp_now();
	run->idle_hook_at = run->now + IDLE_AFTER;
	bp_crew_init(&run->crew, worker);
	bp_supervisor_start(&run->supervisor, run->now);
	BEANPOLE_G(running) = run;
	return run;
}

static int see_run_through(bp_run *run)
{
	volatile bp_stop stop = BP_STOP_UNWINDING;

	/* clang-format off */
	zend_try {
		warn_of_tls(run);
		stop = work(run);
		end_run(run, stop);
	} zend_catch {
		bp_run_abort(run);
		zend_bailout();
	} zend_end_try();
	/* clang-format on */
	free_run(run);
	return bp_stop_status(stop);
}

int bp_run_worker(bp_worker *worker)
{
	bp_run *run = start_run(worker);

	return run ? see_run_through(run) : 0;
}
