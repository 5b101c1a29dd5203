/* One connection's conversation: the bytes to send, the replies owed, and the tubes that the server was told.
 * Commands queue up without waiting, and their answers come out in the same order. The caller moves the bytes. */
#ifndef BP_CLIENT_SESSION_H
#define BP_CLIENT_SESSION_H

#include "../protocol/reply.h"
#include "tubes.h"

/* A command whose reply has not been read. */
typedef struct {
	bp_verb verb;
	bool waits;   /* a reserve that the server may sit on, and with it everything behind */
	uint64_t id;  /* of the job that it names */
	uint64_t end; /* the value of `sent` once its last byte has left */
} bp_request;

typedef struct {
	bp_request request;
	bp_reply reply; /* its data lasts until bp_session_room() or bp_session_trim() */
} bp_answer;

typedef enum {
	BP_SESSION_ANSWER,
	BP_SESSION_PENDING, /* `reply.size` is the size of the coming reply, if that is known */
	/* The rest are final: the connection must be closed. */
	BP_SESSION_FOREIGN,
	BP_SESSION_OVERSIZED,
	BP_SESSION_TUBE_REFUSED, /* `reply.status` says why */
} bp_session_step;

/* What became of a command whose connection ended before its reply. */
typedef enum {
	BP_FATE_REPEATABLE, /* it never left whole, or it changes nothing */
	BP_FATE_UNDONE,     /* a reserve: the end of the connection frees its job */
	BP_FATE_UNKNOWN,    /* it may have taken effect, and must never be sent again */
} bp_fate;

typedef struct {
	bp_buffer output;
	bp_buffer input;
	bp_buffer owed; /* bp_request records, oldest first */
	uint64_t sent;  /* bytes, since the connection began */
	size_t waiting; /* owed requests that wait */
	bool derailed;  /* the server read a body as commands, so later replies answer nothing of ours */
	/* As they will be once the server has read all of the output. */
	bp_tube used;
	bp_watch_list watched;
} bp_session;

/* False, here and for the two that queue: out of memory. The session can then only be freed. */
bool bp_session_init(bp_session *session);
void bp_session_free(bp_session *session);

/* Any command but use, watch and ignore, which the next two send. */
bool bp_session_queue(bp_session *session, const bp_command *command);

/* These queue what it takes to bring the server there, which may be nothing. */
bool bp_session_use(bp_session *session, bp_span tube);
bool bp_session_watch(bp_session *session, const bp_watch_list *wanted);

static inline size_t bp_session_owed(const bp_session *session)
{
	return bp_buffer_length(&session->owed) / sizeof(bp_request);
}

/* Nothing is under way in either direction, so the next reply will answer the next command. */
static inline bool bp_session_is_idle(const bp_session *session)
{
	return bp_session_owed(session) == 0 && bp_buffer_length(&session->input) == 0 && !session->derailed;
}

/* Records that the first `size` bytes of the output have left. */
void bp_session_sent(bp_session *session, size_t size);

/* Where to read input to, before bp_buffer_commit(). It grows with what arrives, not with what a reply announces. */
char *bp_session_room(bp_session *session, size_t *size);

bp_session_step bp_session_next(bp_session *session, bp_answer *answer);

/* Says what a final step means, in words that follow "Lost the connection: ". */
void bp_session_explain(
    const bp_session *session, bp_session_step step, const bp_answer *answer, char *to, size_t size);

/* Gives up on the oldest owed request, after the connection has ended. */
bp_fate bp_session_abandon(bp_session *session, bp_request *request);

/* Frees empty buffers that have grown past `limit` bytes. */
void bp_session_trim(bp_session *session, size_t limit);

#endif
