/* What a client can ask, and how it is written. */
#ifndef BP_PROTOCOL_COMMAND_H
#define BP_PROTOCOL_COMMAND_H

#include "buffer.h"

typedef enum {
	BP_PUT,
	BP_USE,
	BP_RESERVE,
	BP_RESERVE_WITH_TIMEOUT,
	BP_RESERVE_JOB,
	BP_DELETE,
	BP_RELEASE,
	BP_BURY,
	BP_TOUCH,
	BP_WATCH,
	BP_IGNORE,
	BP_PEEK,
	BP_PEEK_READY,
	BP_PEEK_DELAYED,
	BP_PEEK_BURIED,
	BP_KICK,
	BP_KICK_JOB,
	BP_STATS,
	BP_STATS_JOB,
	BP_STATS_TUBE,
	BP_LIST_TUBES,
	BP_LIST_TUBE_USED,
	BP_LIST_TUBES_WATCHED,
	BP_PAUSE_TUBE,
	BP_QUIT,
	BP_VERB_COUNT
} bp_verb;

typedef enum {
	BP_ARGUMENT_END,
	BP_ARGUMENT_ID,
	BP_ARGUMENT_PRIORITY,
	BP_ARGUMENT_DELAY,
	BP_ARGUMENT_TTR,
	BP_ARGUMENT_TIMEOUT,
	BP_ARGUMENT_BOUND,
	BP_ARGUMENT_TUBE,
	BP_ARGUMENT_BODY, /* its length on the line, its bytes after the line */
} bp_argument;

typedef struct {
	bp_span name;
	bp_argument arguments[5]; /* in the order of the line, up to BP_ARGUMENT_END */
} bp_verb_syntax;

extern const bp_verb_syntax bp_verbs[BP_VERB_COUNT];

/* Only the fields that the verb's syntax names have a meaning. Times are in seconds. */
typedef struct {
	bp_verb verb;
	uint32_t priority;
	uint32_t delay;
	uint32_t ttr;
	uint32_t timeout;
	uint32_t bound;
	uint64_t id;
	bp_span tube; /* a valid name */
	bp_span body; /* at most BP_MAX_BODY bytes */
} bp_command;

/* Appends the whole command. False: out of memory, and nothing was added. */
bool bp_command_write(bp_buffer *output, const bp_command *command);

#endif
