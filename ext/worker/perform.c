/* One job: decode it, call its handler and the hooks, and settle it by what happened. */
#include "run.h"

#include "zend_exceptions.h"

#include "../../src/platform/process.h"
#include "../exceptions.h"
#include "../job.h"

#define MOST_COUNTED_TYPES 1000 /* beyond it, a type with no handler of its own counts only in the totals */
#define LONGEST_COUNTED_TYPE 256

static bp_nanos deadline_from(const bp_run *run, bp_nanos now)
{
	return run->worker->job_timeout ? now + run->worker->job_timeout : BP_FOREVER;
}

/* Sets `type` to an int or a borrowed string, or throws. */
static bool read_type(const bp_worker *worker, const zval *payload, zval *type)
{
	zval *value = zend_symtable_find(Z_ARRVAL_P(payload), worker->type_key);

	if (!value) {
		zend_throw_exception_ex(
		    bp_exception_ce, 0, "The job has no type: its payload lacks the key \"%s\"", ZSTR_VAL(worker->type_key));
		return false;
	}
	ZVAL_DEREF(value);
	if (Z_TYPE_P(value) == IS_STRING || Z_TYPE_P(value) == IS_LONG) {
		ZVAL_COPY_VALUE(type, value);
	} else if (Z_TYPE_P(value) == IS_DOUBLE && fabs(Z_DVAL_P(value)) < INT32_MAX && !fmod(Z_DVAL_P(value), 1)) {
		ZVAL_LONG(type, (zend_long)Z_DVAL_P(value)); /* as languages with one kind of number may write it */
	} else {
		zend_throw_exception_ex(bp_exception_ce, 0, "The job has no type: its \"%s\" is %s, not a string or an int",
		    ZSTR_VAL(worker->type_key), zend_zval_type_name(value));
	}
	return !EG(exception);
}

static void label_task(bp_run *run, const zval *type)
{
	bp_task *task = run->current.task;
	char digits[MAX_LENGTH_OF_LONG + 1], *end = digits + sizeof(digits) - 1;
	bp_span name;
	bp_entry entry;

	if (Z_TYPE_P(type) == IS_LONG) {
		name.data = zend_print_long_to_buf(end, Z_LVAL_P(type));
		name.length = (size_t)(end - name.data);
	} else {
		name = bp_span_of(Z_STR_P(type));
	}
	bp_keeper_return(run);
	task->type_length = (uint8_t)MIN(name.length, sizeof(task->type));
	memcpy(task->type, name.data, task->type_length);
	if (task->hold == BP_HOLD_BURIED && bp_perform_describe_last_chance(run, &entry)) {
		bp_run_log(run, &entry);
	}
	bp_keeper_leave(run);
}

/* NULL: it has thrown. */
static const bp_callback *find_handler(bp_run *run, zend_string *body, zval *payload)
{
	bp_worker *worker = run->worker;
	zval type;

	if (!bp_decode(&worker->decoder, body, payload) || !read_type(worker, payload, &type)) {
		return NULL;
	}
	label_task(run, &type);
	bool may_count = zend_hash_num_elements(&worker->routes) < MOST_COUNTED_TYPES &&
	    (Z_TYPE(type) == IS_LONG || Z_STRLEN(type) <= LONGEST_COUNTED_TYPE);
	bp_route *route = run->current.route = bp_worker_route(worker, &type, may_count);
	if (route && bp_callback_is_set(&route->handler)) {
		return &route->handler;
	}
	if (bp_callback_is_set(&worker->otherwise)) {
		return &worker->otherwise;
	}
	zend_throw_exception(bp_exception_ce, "The worker has no handler for the job's type", 0);
	return NULL;
}

static void decide(bp_current *current)
{
	if (current->choice == BP_INTENT_BURY || current->is_refused) {
		current->verdict = BP_INTENT_BURY;
	} else if (current->error || !current->has_returned) {
		current->verdict = BP_INTENT_FAIL; /* even after retry(), or a job that always throws would never be buried */
	} else {
		current->verdict = current->choice == BP_INTENT_RETRY ? BP_INTENT_RETRY : BP_INTENT_DELETE;
	}
}

/* Takes what was thrown, and puts on record how the run has ended, in case a hook ends the process. */
static void record_outcome(bp_run *run, bool was_called)
{
	bp_current *current = &run->current;

	current->error = bp_catch();
	bp_keeper_return(run);
	if (current->timeout != BP_IN_TIME) {
		current->error = current->error ? current->error : bp_keeper_timeout_exception(run);
		current->timeout = BP_IN_TIME;
		current->deadline = deadline_from(run, bp_now());
	} else {
		current->is_refused = !was_called && current->error;
	}
	current->has_returned = !EG(exception);
	/* Running out of memory can unwind the stack as exit() does, where other fatal errors bail out. */
	run->is_dying = EG(exception) && PG(last_error_message) && (PG(last_error_type) & E_FATAL_ERRORS);
	decide(current);
	bp_keeper_leave(run);
}

static void log_stray_exceptions(bp_run *run, const char *source)
{
	for (zend_object *thrown; (thrown = bp_catch());) {
		bp_entry entry;
		bp_keeper_return(run);
		if (run->current.task) {
			bp_entry_init_for_job(&entry, BP_ERROR, run->current.server, run->current.task);
			bp_entry_add(&entry, "is not affected, but %s threw ", source);
		} else {
			bp_entry_init(&entry, BP_ERROR, NULL);
			bp_entry_add(&entry, "The worker goes on, but %s threw ", source);
		}
		bp_entry_add_exception(&entry, thrown, false);
		bp_run_log(run, &entry);
		bp_keeper_leave(run);
		OBJ_RELEASE(thrown);
	}
}

void bp_run_hooks(bp_run *run, bp_hook hook, uint32_t count, zval *arguments)
{
	static const char *const names[] = {[BP_HOOK_AFTER_JOB] = "an afterJob hook",
	    [BP_HOOK_FAILURE] = "an onFailure hook",
	    [BP_HOOK_IDLE] = "an onIdle hook"};

	for (size_t i = 0; i < run->worker->hooks[hook].count && !EG(exception) && !run->is_forked; i++) {
		bp_callback_notify(&run->worker->hooks[hook].callbacks[i], count, arguments);
		if (hook != BP_HOOK_BEFORE_JOB) {
			log_stray_exceptions(run, names[hook]);
		}
	}
}

/* `arguments` holds the payload and the job, and has room for the error. */
static void call_php(bp_run *run, zend_string *body, zval arguments[3])
{
	bp_current *current = &run->current;
	const bp_callback *handler = find_handler(run, body, &arguments[0]);

	if (handler) {
		bp_run_hooks(run, BP_HOOK_BEFORE_JOB, 2, arguments);
		if (!EG(exception) && !run->is_forked) {
			bp_callback_notify(handler, 2, arguments);
		}
	}
	if (run->is_forked) {
		return;
	}
	record_outcome(run, handler != NULL);

	ZVAL_NULL(&arguments[2]);
	if (current->error) {
		ZVAL_OBJ(&arguments[2], current->error);
		bp_run_hooks(run, BP_HOOK_FAILURE, 2, (zval[]){arguments[2], arguments[1]});
	}
	if (handler) {
		bp_run_hooks(run, BP_HOOK_AFTER_JOB, 3, arguments);
	}
}

bool bp_perform_describe_last_chance(bp_run *run, bp_entry *entry)
{
	bp_current *current = &run->current;

	if (current->task->hold != BP_HOLD_BURIED || current->is_burial_logged) {
		return false;
	}
	current->is_burial_logged = true;
	bp_entry_init_for_job(entry, BP_WARNING, current->server, current->task);
	bp_entry_add(entry,
	    "is buried: %" PRIu64 " of its deliveries ended with no outcome, as when a job kills its worker. ",
	    bp_job_lost_deliveries(&current->task->facts));
	bp_entry_add(entry, "It gets this last run, and is deleted if that succeeds");
	return true;
}

void bp_perform(bp_run *run, bp_server *server, bp_task *task)
{
	bp_current *current = &run->current;
	zval arguments[3];

	*current = (bp_current){
	    .server = server,
	    .task = task,
	    .verdict = BP_INTENT_FAIL,
	    .deadline = deadline_from(run, run->now),
	    .choice = BP_INTENT_RUN,
	};
	zend_string *body = bp_string_of((bp_span){task->body, task->length});
	bp_job_create(&arguments[1], task->id, body, server->address->name);
	current->job = Z_OBJ(arguments[1]);

	bp_keeper_leave(run);
	call_php(run, body, arguments);
	current->job = NULL;
	zval_ptr_dtor(&arguments[0]);
	zval_ptr_dtor(&arguments[1]);
	if (EG(exception) && !run->is_forked) {
		log_stray_exceptions(run, "a destructor");
	}
	bp_keeper_return(run);
	bp_perform_conclude(run);
}

void bp_perform_consult_server(bp_run *run)
{
	bp_current *current = &run->current;

	bp_station_advance(&current->server->station, current->task, bp_now());
	while (current->task->is_asking) {
		bp_crew_exchange(&run->crew, BP_TEND_EVERY, BP_ON_PHP_THREAD);
		bp_keeper_do_chores(run, bp_now());
	}
	bp_keeper_check_deadline(run, bp_now());
}

static void count(bp_counts *counts, bool has_failed, bp_intent verdict)
{
	counts->processed++;
	counts->failed += has_failed;
	counts->succeeded += verdict == BP_INTENT_DELETE;
	counts->retried += verdict == BP_INTENT_RETRY || verdict == BP_INTENT_FAIL;
	counts->buried += verdict == BP_INTENT_BURY;
}

static void describe_cause(const bp_run *run, bp_entry *entry)
{
	const bp_current *current = &run->current;

	if (current->error) {
		bp_entry_add_exception(entry, current->error, current->is_refused && current->error->ce == bp_exception_ce);
	} else if (current->has_returned) {
		bp_entry_add(entry, "its handler asked for that");
	} else if (run->is_dying && PG(last_error_message)) {
		bp_entry_add(entry, "a fatal error ended the process: ");
		bp_entry_add_untrusted(entry, bp_span_of(PG(last_error_message)));
	} else {
		bp_entry_add(entry, "%s",
		    EG(exception) && zend_is_graceful_exit(EG(exception)) ? "its Fiber was destroyed" : "it called exit()");
	}
	if (current->reason && ZSTR_LEN(current->reason) > 0) {
		bp_entry_add(entry, " (");
		bp_entry_add_untrusted(entry, bp_span_of(current->reason));
		bp_entry_add(entry, ")");
	}
}

/* Turns the verdict into a retry or a burial, if the server can be asked about the job. */
static void judge(bp_run *run, bool has_failed, bp_entry *entry)
{
	bp_current *current = &run->current;
	bp_task *task = current->task;

	task->wants_facts = true;
	bp_perform_consult_server(run);
	if (task->has_facts) {
		task->intent = current->verdict;
		bp_task_apply_policy(task, &run->worker->policy);
		current->verdict = task->intent;
	}

	bp_level level = current->verdict == BP_INTENT_BURY ? BP_ERROR : has_failed ? BP_WARNING : BP_INFO;
	bp_entry_init_for_job(entry, level, current->server, task);
	bp_entry_add(entry, "%s", current->is_refused ? "cannot be run, and " : has_failed ? "failed, and " : "");
	if (current->verdict == BP_INTENT_BURY) {
		bp_entry_add(entry, "is buried: ");
	} else if (task->has_facts) {
		bp_entry_add(entry, "will be retried in %" PRId64 " s: ", task->delay);
	} else {
		bp_entry_add(entry, "goes back to the queue: ");
	}
	describe_cause(run, entry);
}

/* Their destructors are PHP code. */
static void release_leftovers(bp_run *run, const bp_current *ended)
{
	if (ended->reason) {
		zend_string_release(ended->reason);
	}
	if (ended->error && !run->is_dying) {
		bp_keeper_leave(run);
		OBJ_RELEASE(ended->error);
		if (!run->is_forked) {
			log_stray_exceptions(run, "a destructor");
		}
		bp_keeper_return(run);
		run->now = bp_now();
	}
}

void bp_perform_conclude(bp_run *run)
{
	bp_current *current = &run->current;
	bool has_failed = current->error || !current->has_returned, is_remarkable = false;
	bp_entry entry;

	if (!run->is_forked) {
		bp_thread_end_interrupts(run->keeper);
		decide(current);
		is_remarkable = current->verdict != BP_INTENT_DELETE;
		if (is_remarkable) {
			judge(run, has_failed, &entry);
		}
		run->used.jobs++;
		count(&run->worker->counts, has_failed, current->verdict);
		if (current->route) {
			count(&current->route->counts, has_failed, current->verdict);
		}
		run->now = bp_now();
		bp_station_settle(&current->server->station, current->task, current->verdict, run->now);
	}

	bp_current ended = *current;
	*current = (bp_current){0};
	if (is_remarkable) {
		bp_crew_exchange(&run->crew, 0, BP_ON_PHP_THREAD); /* first, in case the logger ends the process */
		bp_run_log(run, &entry);
	}
	release_leftovers(run, &ended);
}
