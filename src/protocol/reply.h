/* What a server can answer, and how it is read. */
#ifndef BP_PROTOCOL_REPLY_H
#define BP_PROTOCOL_REPLY_H

#include "command.h"

typedef enum {
	BP_INSERTED,
	BP_USING,
	BP_RESERVED,
	BP_DELETED,
	BP_RELEASED,
	BP_BURIED, /* a success for bury; for put and release, the server was short of memory */
	BP_TOUCHED,
	BP_WATCHING,
	BP_FOUND,
	BP_KICKED,
	BP_OK,
	BP_PAUSED,
	BP_TIMED_OUT,
	BP_DEADLINE_SOON,
	BP_NOT_FOUND,
	BP_NOT_IGNORED,
	BP_EXPECTED_CRLF,
	BP_JOB_TOO_BIG,
	BP_DRAINING,
	BP_OUT_OF_MEMORY,
	BP_INTERNAL_ERROR,
	BP_BAD_FORMAT,
	BP_UNKNOWN_COMMAND,
	BP_STATUS_COUNT
} bp_status;

/* Each is also a C string. */
extern const bp_span bp_status_names[BP_STATUS_COUNT];

#define BP_MAX_DOCUMENT 67108864 /* bytes of stats or of a tube list: 300,000 tubes of the longest name */

typedef struct {
	bp_status status;
	uint64_t number; /* a job's id; the count after WATCHING or KICKED */
	bp_span data;    /* within the input: a body, a document, or the tube after USING */
	size_t size;     /* of the whole reply */
} bp_reply;

typedef enum {
	BP_REPLY_WHOLE,
	BP_REPLY_PARTIAL,   /* `size` is set once the line is there, and 0 before */
	BP_REPLY_FOREIGN,   /* no beanstalk server answers this verb so */
	BP_REPLY_OVERSIZED, /* it announces more than BP_MAX_BODY or BP_MAX_DOCUMENT */
} bp_reply_progress;

/* Reads the reply to `verb` at the front of `input`. It keeps no state, and costs the same for any size of body. */
bp_reply_progress bp_reply_read(bp_span input, bp_verb verb, bp_reply *reply);

/* The status by which the server says that it did what `verb` asks. */
bp_status bp_verb_success(bp_verb verb);

#endif
