#include "session.h"

#include <stdio.h>

#include "../protocol/stats.h"

#define SMALLEST_READ 16384

bool bp_session_init(bp_session *session)
{
	*session = (bp_session){0};
	bp_tube_set(&session->used, BP_SPAN(BP_DEFAULT_TUBE));
	return bp_watch_list_add(&session->watched, BP_SPAN(BP_DEFAULT_TUBE));
}

void bp_session_free(bp_session *session)
{
	bp_buffer_free(&session->output);
	bp_buffer_free(&session->input);
	bp_buffer_free(&session->owed);
	bp_watch_list_free(&session->watched);
}

bool bp_session_queue(bp_session *session, const bp_command *command)
{
	bp_request *request = (void *)bp_buffer_reserve(&session->owed, sizeof(bp_request));

	if (!request || !bp_command_write(&session->output, command)) {
		return false;
	}
	*request = (bp_request){
	    .verb = command->verb,
	    .waits = command->verb == BP_RESERVE || (command->verb == BP_RESERVE_WITH_TIMEOUT && command->timeout > 0),
	    .id = command->id,
	    .end = session->sent + bp_buffer_length(&session->output),
	};
	session->waiting += request->waits;
	bp_buffer_commit(&session->owed, sizeof(bp_request));
	return true;
}

static bool queue_tube(bp_session *session, bp_verb verb, bp_span tube)
{
	return bp_session_queue(session, &(bp_command){.verb = verb, .tube = tube});
}

bool bp_session_use(bp_session *session, bp_span tube)
{
	if (bp_span_equals(bp_tube_name(&session->used), tube)) {
		return true;
	}
	bp_tube_set(&session->used, tube);
	return queue_tube(session, BP_USE, tube);
}

/* Queues `verb` for each tube of `list` that `other` lacks. */
static bool queue_difference(bp_session *session, bp_verb verb, const bp_watch_list *list, const bp_watch_list *other)
{
	size_t place = 0;

	for (size_t i = 0; i < list->count; i++) {
		bp_span tube = bp_tube_name(&list->tubes[i]);
		if (!bp_watch_list_find(other, tube, &place) && !queue_tube(session, verb, tube)) {
			return false;
		}
	}
	return true;
}

static bp_watch_list tail(const bp_watch_list *list, size_t start)
{
	return (bp_watch_list){.tubes = list->tubes + start, .count = list->count - start};
}

bool bp_session_watch(bp_session *session, const bp_watch_list *wanted)
{
	bp_watch_list *watched = &session->watched;
	size_t same = 0;

	while (same < wanted->count && same < watched->count &&
	    bp_span_equals(bp_tube_name(&wanted->tubes[same]), bp_tube_name(&watched->tubes[same]))) {
		same++;
	}
	bp_watch_list after = tail(wanted, same), before = tail(watched, same);

	/* The watches go first, since the server will not ignore a connection's last tube. */
	if (!queue_difference(session, BP_WATCH, &after, &before) ||
	    !queue_difference(session, BP_IGNORE, &before, &after)) {
		return false;
	}
	watched->count = same;
	for (size_t i = 0; i < after.count; i++) {
		if (!bp_watch_list_add(watched, bp_tube_name(&after.tubes[i]))) {
			return false;
		}
	}
	return true;
}

void bp_session_sent(bp_session *session, size_t size)
{
	bp_buffer_consume(&session->output, size);
	session->sent += size;
}

char *bp_session_room(bp_session *session, size_t *size)
{
	char *room = bp_buffer_reserve(&session->input, SMALLEST_READ);

	*size = session->input.capacity - session->input.end;
	return room;
}

static void peek_request(const bp_session *session, bp_request *request)
{
	memcpy(request, bp_buffer_bytes(&session->owed).data, sizeof(*request));
}

static void drop_request(bp_session *session, const bp_request *request)
{
	bp_buffer_consume(&session->owed, sizeof(*request));
	session->waiting -= request->waits;
}

static bool is_readable_document(bp_span document, bp_verb verb)
{
	bp_stats_step step;
	bp_stat stat;

	do {
		step = bp_stats_next(&document, verb, &stat);
	} while (step == BP_STATS_ENTRY);
	return step == BP_STATS_END;
}

static bool changes_tubes(bp_verb verb)
{
	return verb == BP_USE || verb == BP_WATCH || verb == BP_IGNORE;
}

bp_session_step bp_session_next(bp_session *session, bp_answer *answer)
{
	bp_span input = bp_buffer_bytes(&session->input);
	bp_request *request = &answer->request;
	bp_reply *reply = &answer->reply;

	reply->size = 0;
	if (input.length == 0) {
		return BP_SESSION_PENDING;
	}
	if (bp_session_owed(session) == 0 || session->derailed) {
		return BP_SESSION_FOREIGN;
	}
	peek_request(session, request);
	if (session->sent < request->end) {
		return BP_SESSION_FOREIGN;
	}
	switch (bp_reply_read(input, request->verb, reply)) {
		case BP_REPLY_PARTIAL:
			return BP_SESSION_PENDING;
		case BP_REPLY_FOREIGN:
			return BP_SESSION_FOREIGN;
		case BP_REPLY_OVERSIZED:
			return BP_SESSION_OVERSIZED;
		case BP_REPLY_WHOLE:
			break;
	}
	if (reply->status == BP_OK && !is_readable_document(reply->data, request->verb)) {
		return BP_SESSION_FOREIGN;
	}
	if (changes_tubes(request->verb) && reply->status != bp_verb_success(request->verb)) {
		return BP_SESSION_TUBE_REFUSED;
	}
	session->derailed = request->verb == BP_PUT &&
	    (reply->status == BP_BAD_FORMAT || reply->status == BP_UNKNOWN_COMMAND || reply->status == BP_EXPECTED_CRLF);
	drop_request(session, request);
	bp_buffer_consume(&session->input, reply->size);
	return BP_SESSION_ANSWER;
}

void bp_session_explain(const bp_session *session, bp_session_step step, const bp_answer *answer, char *to, size_t size)
{
	char sample[56];

	bp_text_escape(sample, sizeof(sample), bp_buffer_bytes(&session->input));
	if (step == BP_SESSION_TUBE_REFUSED) {
		snprintf(to, size, "the server answered \"%s\" with %s", bp_verbs[answer->request.verb].name.data,
		    bp_status_names[answer->reply.status].data);
	} else if (step == BP_SESSION_OVERSIZED) {
		snprintf(to, size, "the peer announced a reply too large for a beanstalk server: \"%s\"", sample);
	} else {
		snprintf(to, size, "the peer does not speak the beanstalk protocol: it sent \"%s\"", sample);
	}
}

bp_fate bp_session_abandon(bp_session *session, bp_request *request)
{
	peek_request(session, request);
	drop_request(session, request);
	if (session->sent < request->end) {
		return BP_FATE_REPEATABLE;
	}
	switch (request->verb) {
		case BP_RESERVE:
		case BP_RESERVE_WITH_TIMEOUT:
			return BP_FATE_UNDONE;
		case BP_PUT:
		case BP_RESERVE_JOB: /* not undone: a buried or delayed job comes back ready */
		case BP_DELETE:
		case BP_RELEASE:
		case BP_BURY:
		case BP_TOUCH:
		case BP_KICK:
		case BP_KICK_JOB:
		case BP_PAUSE_TUBE:
			return BP_FATE_UNKNOWN;
		default:
			return BP_FATE_REPEATABLE;
	}
}

static void trim(bp_buffer *buffer, size_t limit)
{
	if (buffer->capacity > limit && bp_buffer_length(buffer) == 0) {
		bp_buffer_free(buffer);
	}
}

void bp_session_trim(bp_session *session, size_t limit)
{
	trim(&session->output, limit);
	trim(&session->input, limit);
	trim(&session->owed, limit);
}
