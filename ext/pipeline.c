#include "pipeline.h"

#include "../src/platform/process.h"
#include "idle_links.h"
#include "interrupts.h"

/* A link that was heard from this recently is not checked before use, so a loop of commands pays no extra call. */
#define TRUSTED_SILENCE BP_MICROSECONDS(50)

#define PROGRESS_STEP 65536
#define BUFFER_LIMIT 4194304

static void free_parked(zval *entry)
{
	if (Z_PTR_P(entry)) {
		bp_result_release(Z_PTR_P(entry));
		efree(Z_PTR_P(entry));
	}
}

static HashTable *parked(bp_pipeline *pipeline)
{
	if (!pipeline->parked) {
		ALLOC_HASHTABLE(pipeline->parked);
		zend_hash_init(pipeline->parked, 0, NULL, free_parked, false);
		zend_hash_real_init_mixed(pipeline->parked);
	}
	return pipeline->parked;
}

static void park(bp_pipeline *pipeline, bp_ticket ticket, bp_result *result)
{
	if (zend_hash_index_del(parked(pipeline), ticket) == SUCCESS) {
		bp_result_release(result);
	} else {
		zend_hash_index_add_mem(pipeline->parked, ticket, result, sizeof(*result));
	}
}

static void unpark(bp_pipeline *pipeline, bp_ticket ticket, bp_result *result)
{
	bp_result *kept = zend_hash_index_find_ptr(pipeline->parked, ticket);

	*result = *kept;
	kept->data = NULL;
	zend_hash_index_del(pipeline->parked, ticket);
}

/* Closes a link whose `cause` is set. `mendable`: it ended as a connection does, not by silence or nonsense. */
static void break_link(bp_pipeline *pipeline, bool mendable)
{
	static const bp_outcome outcomes[] = {
	    [BP_FATE_REPEATABLE] = BP_LOST, [BP_FATE_UNDONE] = BP_LOST, [BP_FATE_UNKNOWN] = BP_UNKNOWN};
	bp_link *link = pipeline->link;
	bool inherited = link->state == BP_LINK_INHERITED;

	/* Should memory_limit end the request in here, a link that seems to owe nothing must not be used again. */
	link->session.derailed = true;
	zend_string *cause = zend_string_init(link->cause, strlen(link->cause), false);
	while (bp_session_owed(&link->session) > 0) {
		bp_request request;
		bp_fate fate = bp_session_abandon(&link->session, &request);
		bp_result result = {
		    /* What a fork finds unsent, its parent goes on to send. */
		    .outcome = inherited ? BP_UNKNOWN : outcomes[fate],
		    .verb = request.verb,
		    .repeatable = mendable && fate == BP_FATE_REPEATABLE,
		    .error_number = link->error_number,
		    .data = zend_string_copy(cause),
		};
		park(pipeline, pipeline->oldest_owed++, &result);
	}
	zend_string_release(cause);
	bp_held_lose_all(&pipeline->held);
	pipeline->link = NULL;
	bp_link_close(link);
}

void bp_pipeline_drop(bp_pipeline *pipeline, const char *cause)
{
	if (pipeline->link) {
		bp_link_fail(pipeline->link, 0, "%s", cause);
		break_link(pipeline, false);
	}
}

/* Only closing takes back a reserve or a half-sent command. Otherwise the link stays, and with it the jobs held. */
static void take_back_unfinished(bp_pipeline *pipeline)
{
	const bp_link *link = pipeline->link;

	if (link && (link->state != BP_LINK_OPEN || link->session.waiting || bp_buffer_length(&link->session.output))) {
		bp_pipeline_drop(pipeline, BP_CAUSE_INTERRUPTED);
	}
}

void bp_pipeline_give_up(bp_pipeline *pipeline, bp_ticket first, bp_ticket end)
{
	take_back_unfinished(pipeline);
	for (bp_ticket ticket = first; ticket != end; ticket++) {
		if (zend_hash_index_del(parked(pipeline), ticket) != SUCCESS) {
			zval unwanted;
			ZVAL_PTR(&unwanted, NULL);
			zend_hash_index_add_new(pipeline->parked, ticket, &unwanted);
		}
	}
}

static void drop_if_inherited(bp_pipeline *pipeline)
{
	if (pipeline->link && pipeline->link->state == BP_LINK_INHERITED) {
		bp_pipeline_drop(pipeline, "the process forked, and the connection stays with the parent");
	}
}

/* Afterwards the link may be another, or none. */
static bool serve_interrupts(bp_pipeline *pipeline)
{
	/* clang-format off */
	zend_try {
		bp_interrupts_serve();
	} zend_catch {
		take_back_unfinished(pipeline); /* shutdown functions may still use the client */
		zend_bailout();
	} zend_end_try();
	/* clang-format on */
	drop_if_inherited(pipeline);
	return !EG(exception);
}

static bool connect_link(bp_pipeline *pipeline, bp_span tube, bp_result *failure)
{
	bp_nanos deadline = bp_now() + pipeline->options.connect_timeout;

	for (;;) {
		if (!pipeline->link) {
			pipeline->link = pipeline->options.persistent ? bp_idle_links_take(pipeline->address.name, tube) : NULL;
			pipeline->link = pipeline->link ? pipeline->link : bp_link_new(pipeline->address.name);
			pipeline->link_is_fresh = true;
		}
		bp_link *link = pipeline->link;
		bp_io io = bp_link_connect(link, &pipeline->address.parts, deadline);
		if (io == BP_IO_DONE) {
			pipeline->heard_at = bp_now();
			return true;
		}
		if (io == BP_IO_FAILED) {
			*failure = (bp_result){.outcome = BP_UNREACHABLE, .error_number = link->error_number};
			failure->data = zend_string_init(link->cause, strlen(link->cause), false);
			break_link(pipeline, false);
			return false;
		}

		bp_poll_entry entry = bp_link_poll_entry(link);
		io = bp_socket_poll(&entry, 1, bp_sooner(link->attempt_ends - bp_now(), BP_WAIT_SLICE));
		if (io != BP_IO_DONE && !serve_interrupts(pipeline)) {
			take_back_unfinished(pipeline);
			*failure = (bp_result){.outcome = BP_ABORTED};
			return false;
		}
	}
}

static bool read_reply(bp_pipeline *pipeline, const bp_ticket *wanted, bp_result *result);

/* Clears away replies that are there already, so that a link is not taken for alive because it owes some. */
static void drop_if_dead(bp_pipeline *pipeline)
{
	bp_link *link = pipeline->link;
	bp_io io = BP_IO_DONE;
	bp_result unused;

	if (bp_session_is_idle(&link->session) && bp_now() - pipeline->heard_at < TRUSTED_SILENCE) {
		return;
	}
	while (io == BP_IO_DONE && pipeline->link) {
		if (!read_reply(pipeline, NULL, &unused)) {
			io = bp_link_read(link);
		}
	}
	if (pipeline->link && io == BP_IO_FAILED) {
		break_link(pipeline, true);
	} else if (pipeline->link && link->session.derailed) {
		bp_pipeline_drop(pipeline, "the server lost its place among the commands");
	}
}

bool bp_pipeline_open(bp_pipeline *pipeline, bp_span tube, bp_result *failure)
{
	drop_if_inherited(pipeline);
	if (pipeline->link && pipeline->link->state == BP_LINK_OPEN) {
		drop_if_dead(pipeline);
	}
	return (pipeline->link && pipeline->link->state == BP_LINK_OPEN) || connect_link(pipeline, tube, failure);
}

/* Takes one step without I/O: the `wanted` ticket's reply goes to `result`, any other is parked, and nonsense ends
 * the link. False: more input is needed. */
static bool read_reply(bp_pipeline *pipeline, const bp_ticket *wanted, bp_result *result)
{
	bp_link *link = pipeline->link;
	bp_answer answer;
	bp_session_step step = bp_session_next(&link->session, &answer);
	size_t size = answer.reply.size;

	if (step == BP_SESSION_PENDING && (PG(memory_limit) <= 0 || size <= (size_t)PG(memory_limit))) {
		return false;
	}
	if (step != BP_SESSION_ANSWER) {
		bp_link_fail(link, 0, "the peer announced a reply of %zu bytes, which is over memory_limit", size);
		if (step != BP_SESSION_PENDING) {
			bp_session_explain(&link->session, step, &answer, link->cause, sizeof(link->cause));
		}
		break_link(pipeline, false);
		return true;
	}

	bp_ticket ticket = pipeline->oldest_owed++;
	bp_held_observe(&pipeline->held, &answer);
	*result = (bp_result){
	    .outcome = BP_ANSWERED,
	    .verb = answer.request.verb,
	    .status = answer.reply.status,
	    .number = answer.reply.number,
	    .data = answer.reply.data.data ? bp_string_of(answer.reply.data) : NULL,
	};
	if (!wanted || ticket != *wanted) {
		park(pipeline, ticket, result);
	}
	if (bp_session_owed(&link->session) == 0) {
		bp_session_trim(&link->session, BUFFER_LIMIT);
	}
	return true;
}

/* One call's deadline. */
typedef struct {
	bp_nanos patience;
	bp_nanos since; /* 0 until the first wait */
	uint64_t moved; /* the link's count at that time */
	bool expecting;
	bool sending; /* it is the deadline of a write */
} wait_state;

/* The time that handlers take does not count against the server. */
static bool serve_while_waiting(bp_pipeline *pipeline, wait_state *wait)
{
	bp_nanos start = bp_now();
	bool may_go_on = serve_interrupts(pipeline);

	wait->since += bp_now() - start;
	return may_go_on;
}

/* Waits once. False: a signal handler threw. */
static bool wait_for_input(bp_pipeline *pipeline, wait_state *wait)
{
	bp_link *link = pipeline->link;
	bp_nanos now = bp_now();

	/* Bytes that keep moving leave no wait for a signal to interrupt. */
	if (wait->since != 0 && bp_interrupt_is_due()) {
		return serve_while_waiting(pipeline, wait);
	}
	/* The server's time to think is over once its reply has begun. */
	if (wait->patience > 0 && bp_buffer_length(&link->session.input) > 0 && bp_session_owed(&link->session) == 1) {
		*wait = (wait_state){0};
	}
	bool sending =
	    pipeline->options.send_timeout > 0 && wait->since != 0 && bp_buffer_length(&link->session.output) > 0;
	if (wait->since == 0 || link->moved - wait->moved >= PROGRESS_STEP || sending != wait->sending) {
		*wait = (wait_state){
		    .patience = wait->patience, .since = now, .moved = link->moved, .expecting = true, .sending = sending};
	}
	bp_nanos to_reply = wait->patience == BP_FOREVER ? BP_FOREVER : wait->patience + pipeline->options.io_timeout;
	bp_nanos allowed = sending ? pipeline->options.send_timeout : to_reply;
	bp_nanos left = allowed - (now - wait->since);
	uint64_t received = link->moved - link->session.sent;

	bp_io io = bp_link_exchange(link, bp_sooner(left, BP_WAIT_SLICE), wait->expecting);
	if (io == BP_IO_FAILED) {
		break_link(pipeline, true);
		return true;
	}
	if (link->moved - link->session.sent > received) {
		pipeline->heard_at = bp_now();
		return true;
	}
	if (left <= 0) {
		bp_link_fail(link, bp_socket_timeout_error(), "timed out after %g s waiting %s", bp_in_seconds(allowed),
		    bp_buffer_length(&link->session.output) ? "to write" : "for a reply");
		break_link(pipeline, false);
		return true;
	}
	wait->expecting = io == BP_IO_DONE;
	return io == BP_IO_DONE || serve_while_waiting(pipeline, wait);
}

static bool is_owed(const bp_pipeline *pipeline, bp_ticket ticket)
{
	return pipeline->link && ticket - pipeline->oldest_owed < bp_session_owed(&pipeline->link->session);
}

void bp_pipeline_await(bp_pipeline *pipeline, bp_ticket ticket, bp_nanos patience, bp_result *result)
{
	wait_state wait = {.patience = patience};

	while (is_owed(pipeline, ticket)) {
		bool is_next = ticket == pipeline->oldest_owed;
		if (read_reply(pipeline, &ticket, result)) {
			if (is_next && pipeline->link) {
				return;
			}
		} else if (!wait_for_input(pipeline, &wait)) {
			*result = (bp_result){.outcome = BP_ABORTED};
			return;
		}
	}
	unpark(pipeline, ticket, result);
}

void bp_pipeline_destroy(bp_pipeline *pipeline)
{
	if (pipeline->link && pipeline->options.persistent && !bp_held_any(&pipeline->held)) {
		bp_idle_links_offer(pipeline->link);
	} else if (pipeline->link) {
		bp_link_close(pipeline->link);
	}
	if (pipeline->parked) {
		zend_hash_destroy(pipeline->parked);
		FREE_HASHTABLE(pipeline->parked);
	}
	bp_held_free(&pipeline->held);
	zend_string_release(pipeline->address.name);
}
