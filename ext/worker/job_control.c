/* The methods of Beanpole\Job by which a handler steers the job that it is running. */
#include "run.h"

#include "zend_exceptions.h"

#include "../arguments.h"
#include "../exceptions.h"

static bp_run *run_of(const zval *job)
{
	bp_run *run = BEANPOLE_G(running);

	if (!run || run->current.job != Z_OBJ_P(job)) {
		zend_throw_exception_ex(bp_exception_ce, 0,
		    "Job::%s() works only on the job that a Worker is running, in the worker's own process",
		    get_active_function_name());
		return NULL;
	}
	return run;
}

PHP_METHOD(Beanpole_Job, retry)
{
	zend_long delay = 0;
	bool by_backoff = true;
	bp_run *run;

	ZEND_PARSE_PARAMETERS_START(0, 1)
		Z_PARAM_OPTIONAL
		Z_PARAM_LONG_OR_NULL(delay, by_backoff)
	ZEND_PARSE_PARAMETERS_END();

	if (!bp_check_range(1, delay, 0, UINT32_MAX) || !(run = run_of(ZEND_THIS))) {
		RETURN_THROWS();
	}
	run->current.choice = BP_INTENT_RETRY;
	bp_keeper_return(run);
	run->current.task->delay = by_backoff ? BP_BACKOFF_DELAY : delay;
	bp_keeper_leave(run);
}

PHP_METHOD(Beanpole_Job, bury)
{
	zend_string *reason = ZSTR_EMPTY_ALLOC();

	ZEND_PARSE_PARAMETERS_START(0, 1)
		Z_PARAM_OPTIONAL
		Z_PARAM_STR(reason)
	ZEND_PARSE_PARAMETERS_END();

	bp_run *run = run_of(ZEND_THIS);
	if (!run) {
		RETURN_THROWS();
	}
	if (run->current.reason) {
		zend_string_release(run->current.reason);
	}
	run->current.reason = zend_string_copy(reason);
	run->current.choice = BP_INTENT_BURY;
}

PHP_METHOD(Beanpole_Job, touch)
{
	ZEND_PARSE_PARAMETERS_NONE();

	bp_run *run = run_of(ZEND_THIS);
	if (!run) {
		RETURN_THROWS();
	}
	bp_task *task = run->current.task;
	bp_keeper_return(run);
	task->wants_touch = true;
	bp_perform_consult_server(run);
	RETVAL_BOOL(task->hold == BP_HOLD_RESERVED || task->hold == BP_HOLD_BURIED);
	bp_keeper_leave(run);
}

/* False if the server cannot say, or if it has thrown. */
static bool look_up(const zval *job, bp_job_facts *facts)
{
	bp_run *run = run_of(job);

	if (!run) {
		return false;
	}
	bp_task *task = run->current.task;
	bp_keeper_return(run);
	if (!task->has_facts) {
		task->wants_facts = true;
		bp_perform_consult_server(run);
	}
	bool is_known = task->has_facts;
	if (is_known) {
		*facts = task->facts;
	}
	bp_keeper_leave(run);
	return is_known;
}

PHP_METHOD(Beanpole_Job, getAttempt)
{
	bp_job_facts facts;

	ZEND_PARSE_PARAMETERS_NONE();

	if (look_up(ZEND_THIS, &facts)) {
		RETURN_LONG((zend_long)bp_job_attempt(&facts));
	}
}

PHP_METHOD(Beanpole_Job, getTube)
{
	bp_job_facts facts;

	ZEND_PARSE_PARAMETERS_NONE();

	if (look_up(ZEND_THIS, &facts)) {
		RETURN_STR(bp_string_of(bp_tube_name(&facts.tube)));
	}
}
