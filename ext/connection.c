#include "connection.h"

/* Restoring the tubes is itself a wait, in which the link can be lost or a handler can change them again. */
#define MOST_RESTORES 8

bp_connection *bp_connection_new(const bp_server_address *address, const bp_options *options)
{
	bp_connection *connection = ecalloc(1, sizeof(*connection));

	connection->pipeline.address = *address;
	connection->pipeline.options = *options;
	bp_tube_set(&connection->used, BP_SPAN(BP_DEFAULT_TUBE));
	bp_require_memory(bp_watch_list_add(&connection->watched, BP_SPAN(BP_DEFAULT_TUBE)));
	return connection;
}

void bp_connection_free(bp_connection *connection)
{
	bp_pipeline_destroy(&connection->pipeline);
	bp_watch_list_free(&connection->watched);
	efree(connection);
}

bool bp_connection_open(bp_connection *connection, bp_result *failure)
{
	return bp_pipeline_open(&connection->pipeline, bp_tube_name(&connection->used), failure);
}

void bp_connection_disconnect(bp_connection *connection)
{
	bp_pipeline_drop(&connection->pipeline, "disconnect() was called");
}

static void queue_tubes(bp_connection *connection, bp_span used)
{
	bp_pipeline *pipeline = &connection->pipeline;

	bp_require_memory(bp_session_use(&pipeline->link->session, used));
	if (connection->watched_changed || pipeline->link_is_fresh) {
		bp_require_memory(bp_session_watch(&pipeline->link->session, &connection->watched));
		connection->watched_changed = pipeline->link_is_fresh = false;
	}
}

static bool await_all(bp_pipeline *pipeline, bp_ticket first, bp_ticket end, bp_result *failure)
{
	for (bp_ticket ticket = first; ticket != end; ticket++) {
		bp_pipeline_await(pipeline, ticket, 0, failure);
		if (failure->outcome != BP_ANSWERED) {
			bp_pipeline_give_up(pipeline, failure->outcome == BP_ABORTED ? ticket : ticket + 1, end);
			/* Not even a fork makes more of a lost use or watch than a command that was not sent. */
			failure->outcome = failure->outcome == BP_UNKNOWN ? BP_LOST : failure->outcome;
			return false;
		}
		bp_result_release(failure);
	}
	return true;
}

/* Leaves an open link on which the server has confirmed the tubes. `tube`, if any, replaces the used one.
 * The command waits for that: behind a use that failed, a put would go to the wrong tube. */
static bool prepare(bp_connection *connection, bp_span tube, bp_result *failure)
{
	bp_pipeline *pipeline = &connection->pipeline;

	for (int round = 0; round < MOST_RESTORES; round++) {
		if (!bp_pipeline_open(pipeline, tube.length ? tube : bp_tube_name(&connection->used), failure)) {
			return false;
		}
		if (pipeline->link->session.waiting) {
			*failure = (bp_result){.outcome = BP_BUSY};
			return false;
		}
		bp_ticket first = bp_pipeline_next_ticket(pipeline);
		queue_tubes(connection, tube.length ? tube : bp_tube_name(&connection->used));
		bp_ticket end = bp_pipeline_next_ticket(pipeline);
		if (first == end) {
			return true;
		}
		if (!await_all(pipeline, first, end, failure)) {
			return false;
		}
	}
	*failure = (bp_result){.outcome = BP_LOST};
	failure->data = zend_string_init(ZEND_STRL("each new connection ended before it could be used"), false);
	return false;
}

/* Releases a failure that deserves one more try, on a new link. */
static bool try_again(bp_result *result, bool *retried)
{
	if (*retried || !result->repeatable) {
		return false;
	}
	bp_result_release(result);
	return *retried = true;
}

/* Tells the server now what the connection wants. */
static bool publish_tubes(bp_connection *connection, bp_result *failure)
{
	bool retried = false;

	while (!prepare(connection, (bp_span){0}, failure)) {
		if (!try_again(failure, &retried)) {
			return false;
		}
	}
	return true;
}

static void answer(bp_result *result, bp_status status, uint64_t number)
{
	*result = (bp_result){.outcome = BP_ANSWERED, .status = status, .number = number};
}

static void use(bp_connection *connection, bp_span tube, bp_result *result)
{
	if (!bp_span_equals(bp_tube_name(&connection->used), tube)) {
		bp_tube before = connection->used;
		bp_tube_set(&connection->used, tube);
		if (!publish_tubes(connection, result)) {
			connection->used = before;
			return;
		}
	}
	answer(result, BP_USING, 0);
	result->data = bp_string_of(tube);
}

/* Tells the server of a change to the list. False: the caller undoes it. */
static bool publish_watched(bp_connection *connection, bp_result *result)
{
	connection->watched_changed = true;
	if (!publish_tubes(connection, result)) {
		connection->watched_changed = true;
		return false;
	}
	answer(result, BP_WATCHING, connection->watched.count);
	return true;
}

/* Stops watching `tube`, or with `only` all but `tube`. */
static void narrow(bp_connection *connection, bp_span tube, bool only, bp_result *result)
{
	bp_watch_list *watched = &connection->watched;
	size_t count = watched->count;
	/* In the request's memory, since a fatal error in the wait does not come back here. */
	bp_tube *before = memcpy(safe_emalloc(count, sizeof(bp_tube), 0), watched->tubes, count * sizeof(bp_tube));

	if (only) {
		bp_tube_set(&watched->tubes[0], tube);
		watched->count = 1;
	} else {
		bp_watch_list_remove(watched, tube);
	}
	if (!publish_watched(connection, result)) {
		memcpy(watched->tubes, before, count * sizeof(bp_tube)); /* a list never loses capacity */
		watched->count = count;
	}
	efree(before);
}

static void watch(bp_connection *connection, bp_span tube, bp_result *result)
{
	bp_watch_list *watched = &connection->watched;

	if (bp_watch_list_has(watched, tube)) {
		answer(result, BP_WATCHING, watched->count);
	} else if (watched->count == BP_MAX_WATCHED) {
		answer(result, BP_OUT_OF_MEMORY, 0);
	} else {
		bp_require_memory(bp_watch_list_add(watched, tube));
		/* A signal handler may have ignored all the others meanwhile. */
		if (!publish_watched(connection, result) && watched->count > 1) {
			bp_watch_list_remove(watched, tube);
		}
	}
}

static void ignore(bp_connection *connection, bp_span tube, bp_result *result)
{
	if (!bp_watch_list_has(&connection->watched, tube)) {
		answer(result, BP_WATCHING, connection->watched.count);
	} else if (connection->watched.count == 1) {
		answer(result, BP_NOT_IGNORED, 0);
	} else {
		narrow(connection, tube, false, result);
	}
}

void bp_connection_watch_only(bp_connection *connection, bp_span tube, bp_result *result)
{
	if (bp_watch_list_is_only(&connection->watched, tube)) {
		answer(result, BP_WATCHING, 1);
	} else {
		narrow(connection, tube, true, result);
	}
	result->verb = BP_WATCH;
}

static zend_always_inline void send_and_await(bp_pipeline *pipeline, const bp_command *command, bp_result *result)
{
	bp_ticket ticket = bp_pipeline_next_ticket(pipeline);
	bp_nanos patience = command->verb == BP_RESERVE_WITH_TIMEOUT ? BP_SECONDS(command->timeout) : 0;

	bp_require_memory(bp_session_queue(&pipeline->link->session, command));
	bp_pipeline_await(pipeline, ticket, command->verb == BP_RESERVE ? BP_FOREVER : patience, result);
	if (result->outcome == BP_ABORTED) {
		/* A job that nobody will see must not stay reserved until its TTR ends. */
		if (bp_verb_success(command->verb) == BP_RESERVED) {
			bp_pipeline_drop(pipeline, BP_CAUSE_INTERRUPTED);
		}
		bp_pipeline_give_up(pipeline, ticket, ticket + 1);
	}
}

/* A job that was reserved on an earlier link is deleted only if its id still names it. See held.h. */
static void delete_job(bp_pipeline *pipeline, const bp_command *command, bp_result *result)
{
	const bp_held_job *lost = bp_held_find_lost(&pipeline->held, command->id);

	if (!lost || (command->body.length > 0 && bp_body_fingerprint(command->body) != lost->fingerprint)) {
		send_and_await(pipeline, command, result);
		return;
	}
	uint64_t fingerprint = lost->fingerprint;
	send_and_await(pipeline, &(bp_command){.verb = BP_PEEK, .id = command->id}, result);
	if (!bp_result_is(result, BP_FOUND)) {
		return;
	}
	bool is_same = bp_body_fingerprint(bp_span_of(result->data)) == fingerprint;
	bp_result_release(result);
	if (!is_same) {
		answer(result, BP_NOT_FOUND, 0);
		if (command->body.length == 0) {
			bp_held_forget(&pipeline->held, command->id); /* the next bare id may well mean the new job */
		}
	} else if (pipeline->link && pipeline->link->state == BP_LINK_OPEN) {
		send_and_await(pipeline, command, result);
	} else {
		*result = (bp_result){.outcome = BP_LOST, .repeatable = true};
		result->data = zend_string_init(ZEND_STRL("a signal handler closed it"), false);
	}
}

static void run(bp_connection *connection, const bp_command *command, bp_result *result)
{
	bool names_tube = command->verb == BP_STATS_TUBE || command->verb == BP_PAUSE_TUBE;
	bool retried = false;

	do {
		if (!prepare(connection, names_tube ? (bp_span){0} : command->tube, result)) {
			continue;
		}
		if (command->verb == BP_DELETE) {
			delete_job(&connection->pipeline, command, result);
		} else {
			send_and_await(&connection->pipeline, command, result);
		}
	} while (try_again(result, &retried));
}

void bp_connection_call(bp_connection *connection, const bp_command *command, bp_result *result)
{
	switch (command->verb) {
		case BP_USE:
			use(connection, command->tube, result);
			break;
		case BP_WATCH:
			watch(connection, command->tube, result);
			break;
		case BP_IGNORE:
			ignore(connection, command->tube, result);
			break;
		default:
			run(connection, command, result);
	}
	result->verb = command->verb;
}

static void fail_all(bp_put *const *puts, size_t count, bp_result *failure)
{
	if (failure->outcome == BP_ABORTED) {
		failure->outcome = BP_LOST;
		failure->data = zend_string_init(ZEND_STRL(BP_CAUSE_INTERRUPTED), false);
	}
	for (size_t i = 0; i < count; i++) {
		puts[i]->result = bp_result_copy(failure);
		puts[i]->result.verb = BP_PUT;
	}
	bp_result_release(failure);
}

static void send_all(bp_pipeline *pipeline, bp_command command, bp_put *const *puts, size_t count)
{
	bp_ticket first = bp_pipeline_next_ticket(pipeline);

	for (size_t i = 0; i < count; i++) {
		command.body = bp_span_of(puts[i]->body);
		bp_require_memory(bp_session_queue(&pipeline->link->session, &command));
	}
	for (size_t i = 0; i < count; i++) {
		bp_pipeline_await(pipeline, first + i, 0, &puts[i]->result);
		if (puts[i]->result.outcome == BP_ABORTED) {
			bp_pipeline_drop(pipeline, BP_CAUSE_INTERRUPTED);
			bp_pipeline_await(pipeline, first + i, 0, &puts[i]->result);
		}
	}
}

void bp_connection_put_all(bp_connection *connection, const bp_command *command, bp_put *const *puts, size_t count)
{
	bool retried = false;
	bp_result failure;

	for (;;) {
		if (prepare(connection, command->tube, &failure)) {
			send_all(&connection->pipeline, *command, puts, count);
		} else {
			fail_all(puts, count, &failure);
		}
		/* If the first never left, none did. */
		if (EG(exception) || !try_again(&puts[0]->result, &retried)) {
			return;
		}
		for (size_t i = 1; i < count; i++) {
			bp_result_release(&puts[i]->result);
		}
	}
}
