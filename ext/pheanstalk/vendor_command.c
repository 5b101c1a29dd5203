/* The route through a Connection of 3 or 4 whose dispatchCommand() the app has overridden or mocked.
 * That method expects the package's Command objects, and answers with a response that their parsers made. */
#include "call.h"

#include "app_socket.h"
#include "array_response.h"
#include "values.h"

static const struct {
	const char *classes[2]; /* in 3 and in 4 */
	const char *subject;    /* the constructor's argument, for a verb that has none */
} commands[BP_VERB_COUNT] = {
    [BP_PUT] = {.classes = {"Put", "Put"}},
    [BP_USE] = {.classes = {"Use", "Use"}},
    [BP_RESERVE] = {.classes = {"Reserve", "Reserve"}},
    [BP_RESERVE_WITH_TIMEOUT] = {.classes = {"Reserve", "ReserveWithTimeout"}},
    [BP_DELETE] = {.classes = {"Delete", "Delete"}},
    [BP_RELEASE] = {.classes = {"Release", "Release"}},
    [BP_BURY] = {.classes = {"Bury", "Bury"}},
    [BP_TOUCH] = {.classes = {"Touch", "Touch"}},
    [BP_WATCH] = {.classes = {"Watch", "Watch"}},
    [BP_IGNORE] = {.classes = {"Ignore", "Ignore"}},
    [BP_PEEK] = {.classes = {"Peek", "PeekJob"}},
    [BP_PEEK_READY] = {.classes = {"Peek", "Peek"}, .subject = "ready"},
    [BP_PEEK_DELAYED] = {.classes = {"Peek", "Peek"}, .subject = "delayed"},
    [BP_PEEK_BURIED] = {.classes = {"Peek", "Peek"}, .subject = "buried"},
    [BP_KICK] = {.classes = {"Kick", "Kick"}},
    [BP_KICK_JOB] = {.classes = {"KickJob", "KickJob"}},
    [BP_STATS] = {.classes = {"Stats", "Stats"}},
    [BP_STATS_JOB] = {.classes = {"StatsJob", "StatsJob"}},
    [BP_STATS_TUBE] = {.classes = {"StatsTube", "StatsTube"}},
    [BP_LIST_TUBES] = {.classes = {"ListTubes", "ListTubes"}},
    [BP_LIST_TUBE_USED] = {.classes = {"ListTubeUsed", "ListTubeUsed"}},
    [BP_LIST_TUBES_WATCHED] = {.classes = {"ListTubesWatched", "ListTubesWatched"}},
    [BP_PAUSE_TUBE] = {.classes = {"PauseTube", "PauseTube"}},
};

static void make_job_argument(const bp_call *call, zval *argument)
{
	if (bp_profile.major == 3 && call->command.verb == BP_PEEK) {
		ZVAL_LONG(argument, (zend_long)call->command.id);
	} else if (Z_TYPE_P(call->job) == IS_OBJECT) {
		ZVAL_COPY(argument, call->job);
	} else {
		bp_facade_job_create(argument, call->command.id, ZSTR_EMPTY_ALLOC());
	}
}

/* The constructors take what the facade's methods do. Returns how many arguments there are. */
static uint32_t make_arguments(const bp_call *call, zval arguments[4])
{
	const bp_command *command = &call->command;
	const uint32_t numbers[] = {
	    [BP_ARGUMENT_PRIORITY] = command->priority,
	    [BP_ARGUMENT_DELAY] = command->delay,
	    [BP_ARGUMENT_TTR] = command->ttr,
	    [BP_ARGUMENT_TIMEOUT] = command->timeout,
	    [BP_ARGUMENT_BOUND] = command->bound,
	};
	zval *next = arguments;

	if (commands[command->verb].subject) {
		ZVAL_STRING(next, commands[command->verb].subject);
		next++;
	} else if (command->verb == BP_PUT) {
		ZVAL_STR_COPY(next, call->text);
		next++;
	}
	const bp_argument *kind = bp_verbs[command->verb].arguments;
	for (; *kind != BP_ARGUMENT_END && *kind != BP_ARGUMENT_BODY; kind++, next++) {
		if (*kind == BP_ARGUMENT_ID) {
			make_job_argument(call, next);
		} else if (*kind == BP_ARGUMENT_TUBE) {
			ZVAL_STR_COPY(next, call->text);
		} else {
			ZVAL_LONG(next, numbers[*kind]);
		}
	}
	return (uint32_t)(next - arguments);
}

static bool make_command(const bp_call *call, zval *command)
{
	char name[48];
	zval arguments[4];
	uint32_t count = make_arguments(call, arguments);

	snprintf(name, sizeof(name), "Command\\%sCommand", commands[call->command.verb].classes[bp_profile.major - 3]);
	bool made = bp_construct(command, bp_vendor_class(name), count, arguments);
	while (count > 0) {
		zval_ptr_dtor(&arguments[--count]);
	}
	return made;
}

/* A mock may answer with a bare array, or with null. The entry is null where there is none. */
static bool read_entry(zval *response, const char *name, zval *entry)
{
	zend_string *key = zend_string_init(name, strlen(name), false);
	zval *found = Z_TYPE_P(response) == IS_ARRAY ? zend_hash_find_deref(Z_ARRVAL_P(response), key) : NULL;

	ZVAL_NULL(entry);
	if (found) {
		ZVAL_COPY(entry, found);
	} else if (Z_TYPE_P(response) == IS_OBJECT) {
		bp_response_entry(Z_OBJ_P(response), key, entry);
	}
	zend_string_release(key);
	return !EG(exception);
}

static bool read_number(zval *response, const char *name, bp_result *result)
{
	zval entry = {0};

	if (read_entry(response, name, &entry)) {
		result->number = (uint64_t)zval_get_long(&entry);
	}
	zval_ptr_dtor(&entry);
	return !EG(exception);
}

static bool read_data(zval *response, const char *name, bp_result *result)
{
	zval entry = {0};

	if (read_entry(response, name, &entry)) {
		result->data = zval_try_get_string(&entry);
	}
	zval_ptr_dtor(&entry);
	return result->data != NULL;
}

/* The parsers throw for most refusals. Those that they return are known by their name. */
static bool read_job(zval *response, bp_result *result)
{
	if (Z_TYPE_P(response) == IS_OBJECT) {
		zend_string *name = bp_call_for_string(Z_OBJ_P(response), "getResponseName");
		if (!name) {
			return false;
		}
		bp_status status = bp_status_of_line(name);
		zend_string_release(name);
		if (status == BP_TIMED_OUT || status == BP_DEADLINE_SOON || status == BP_NOT_FOUND) {
			result->status = status;
			return true;
		}
	}
	return read_number(response, "id", result) && read_data(response, "jobdata", result);
}

static bool read_response(bp_call *call, zval *response)
{
	bp_verb verb = call->command.verb;
	bp_result *result = &call->result;

	*result = (bp_result){.outcome = BP_ANSWERED, .verb = verb, .status = bp_verb_success(verb)};
	if (result->status == BP_RESERVED || result->status == BP_FOUND) {
		return read_job(response, result);
	}
	if (verb == BP_PUT || verb == BP_KICK) {
		return read_number(response, verb == BP_PUT ? "id" : "kicked", result);
	}
	if (verb == BP_LIST_TUBE_USED) {
		return read_data(response, "tube", result);
	}
	if (result->status == BP_OK) {
		ZVAL_COPY(&call->response, response);
	}
	return true;
}

bool bp_call_as_vendor_command(bp_call *call, bp_dispatcher *dispatcher)
{
	zval command, response;

	if (!make_command(call, &command)) {
		return false;
	}
	bool answered =
	    bp_call_method(&dispatcher->std, "dispatchCommand", &response, 1, &command) && read_response(call, &response);
	zval_ptr_dtor(&response);
	zval_ptr_dtor(&command);
	return answered;
}
