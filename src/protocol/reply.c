#include "reply.h"

#define NAME(status) [BP_##status] = {#status, sizeof(#status) - 1}

const bp_span bp_status_names[BP_STATUS_COUNT] = {NAME(INSERTED), NAME(USING), NAME(RESERVED), NAME(DELETED),
    NAME(RELEASED), NAME(BURIED), NAME(TOUCHED), NAME(WATCHING), NAME(FOUND), NAME(KICKED), NAME(OK), NAME(PAUSED),
    NAME(TIMED_OUT), NAME(DEADLINE_SOON), NAME(NOT_FOUND), NAME(NOT_IGNORED), NAME(EXPECTED_CRLF), NAME(JOB_TOO_BIG),
    NAME(DRAINING), NAME(OUT_OF_MEMORY), NAME(INTERNAL_ERROR), NAME(BAD_FORMAT), NAME(UNKNOWN_COMMAND)};

#define ONE(status) (UINT32_C(1) << (status))
#define AFTER_ANY_VERB (ONE(BP_OUT_OF_MEMORY) | ONE(BP_INTERNAL_ERROR) | ONE(BP_BAD_FORMAT) | ONE(BP_UNKNOWN_COMMAND))

static const struct {
	bp_status success;
	uint32_t others;
} answers[BP_VERB_COUNT] = {
    [BP_PUT] = {BP_INSERTED, ONE(BP_BURIED) | ONE(BP_EXPECTED_CRLF) | ONE(BP_JOB_TOO_BIG) | ONE(BP_DRAINING)},
    [BP_USE] = {BP_USING, 0},
    [BP_RESERVE] = {BP_RESERVED, ONE(BP_TIMED_OUT) | ONE(BP_DEADLINE_SOON)},
    [BP_RESERVE_WITH_TIMEOUT] = {BP_RESERVED, ONE(BP_TIMED_OUT) | ONE(BP_DEADLINE_SOON)},
    [BP_RESERVE_JOB] = {BP_RESERVED, ONE(BP_NOT_FOUND)},
    [BP_DELETE] = {BP_DELETED, ONE(BP_NOT_FOUND)},
    [BP_RELEASE] = {BP_RELEASED, ONE(BP_NOT_FOUND) | ONE(BP_BURIED)},
    [BP_BURY] = {BP_BURIED, ONE(BP_NOT_FOUND)},
    [BP_TOUCH] = {BP_TOUCHED, ONE(BP_NOT_FOUND)},
    [BP_WATCH] = {BP_WATCHING, 0},
    [BP_IGNORE] = {BP_WATCHING, ONE(BP_NOT_IGNORED)},
    [BP_PEEK] = {BP_FOUND, ONE(BP_NOT_FOUND)},
    [BP_PEEK_READY] = {BP_FOUND, ONE(BP_NOT_FOUND)},
    [BP_PEEK_DELAYED] = {BP_FOUND, ONE(BP_NOT_FOUND)},
    [BP_PEEK_BURIED] = {BP_FOUND, ONE(BP_NOT_FOUND)},
    [BP_KICK] = {BP_KICKED, 0},
    [BP_KICK_JOB] = {BP_KICKED, ONE(BP_NOT_FOUND)},
    [BP_STATS] = {BP_OK, 0},
    [BP_STATS_JOB] = {BP_OK, ONE(BP_NOT_FOUND)},
    [BP_STATS_TUBE] = {BP_OK, ONE(BP_NOT_FOUND)},
    [BP_LIST_TUBES] = {BP_OK, 0},
    [BP_LIST_TUBE_USED] = {BP_USING, 0},
    [BP_LIST_TUBES_WATCHED] = {BP_OK, 0},
    [BP_PAUSE_TUBE] = {BP_PAUSED, ONE(BP_NOT_FOUND)},
    [BP_QUIT] = {BP_UNKNOWN_COMMAND, 0}, /* its only answer is the end of the connection */
};

bp_status bp_verb_success(bp_verb verb)
{
	return answers[verb].success;
}

/* Whether the two agree for as long as both last. */
static bool agree(bp_span a, bp_span b)
{
	return memcmp(a.data, b.data, a.length < b.length ? a.length : b.length) == 0;
}

/* No status is the start of another, so a whole line agrees with one at most. BP_STATUS_COUNT: it agrees with none. */
static bp_status find_status(bp_span input, bp_verb verb)
{
	bp_status status = answers[verb].success;

	if (agree(input, bp_status_names[status])) {
		return status;
	}
	for (status = 0; status < BP_STATUS_COUNT; status++) {
		if (((answers[verb].others | AFTER_ANY_VERB) & ONE(status)) && agree(input, bp_status_names[status])) {
			break;
		}
	}
	return status;
}

static bool take_space(bp_span *line)
{
	if (line->length == 0 || line->data[0] != ' ') {
		return false;
	}
	*line = bp_span_after(*line, 1);
	return true;
}

static inline bool take_number(bp_span *line, uint64_t *number)
{
	return take_space(line) && bp_number_take(line, number);
}

static bool has_number(bp_verb verb, bp_status status)
{
	return (ONE(status) & (ONE(BP_INSERTED) | ONE(BP_RESERVED) | ONE(BP_FOUND) | ONE(BP_WATCHING))) ||
	    (status == BP_BURIED && verb == BP_PUT) || (status == BP_KICKED && verb == BP_KICK);
}

/* `rest` is what the line has left, and `reply->size` the size of the line. */
static bp_reply_progress read_data(bp_span input, bp_span rest, bp_reply *reply)
{
	uint64_t length;

	if (!take_number(&rest, &length) || rest.length > 0) {
		return BP_REPLY_FOREIGN;
	}
	if (length > (reply->status == BP_OK ? BP_MAX_DOCUMENT : BP_MAX_BODY)) {
		return BP_REPLY_OVERSIZED;
	}
	reply->data = (bp_span){input.data + reply->size, (size_t)length};
	reply->size += (size_t)length + 2;
	if (input.length < reply->size) {
		return BP_REPLY_PARTIAL;
	}
	return memcmp(input.data + reply->size - 2, "\r\n", 2) == 0 ? BP_REPLY_WHOLE : BP_REPLY_FOREIGN;
}

bp_reply_progress bp_reply_read(bp_span input, bp_verb verb, bp_reply *reply)
{
	*reply = (bp_reply){0};
	if (input.length == 0) {
		return BP_REPLY_PARTIAL;
	}
	bp_status status = find_status(input, verb);
	if (status == BP_STATUS_COUNT) {
		return BP_REPLY_FOREIGN;
	}
	reply->status = status;

	const char *newline = memchr(input.data, '\n', input.length < BP_MAX_LINE ? input.length : BP_MAX_LINE);
	if (!newline) {
		return input.length < BP_MAX_LINE ? BP_REPLY_PARTIAL : BP_REPLY_FOREIGN;
	}
	if (newline[-1] != '\r') {
		return BP_REPLY_FOREIGN;
	}
	reply->size = (size_t)(newline + 1 - input.data);

	bp_span rest = bp_span_after((bp_span){input.data, reply->size - 2}, bp_status_names[status].length);
	if (has_number(verb, status) && !take_number(&rest, &reply->number)) {
		return BP_REPLY_FOREIGN;
	}
	switch (status) {
		case BP_RESERVED:
		case BP_FOUND:
		case BP_OK:
			return read_data(input, rest, reply);
		case BP_USING:
			if (!take_space(&rest) || bp_tube_name_fault(rest)) {
				return BP_REPLY_FOREIGN;
			}
			reply->data = rest;
			return BP_REPLY_WHOLE;
		default:
			return rest.length == 0 ? BP_REPLY_WHOLE : BP_REPLY_FOREIGN;
	}
}
