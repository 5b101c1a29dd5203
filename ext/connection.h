/* The one implementation of each command, under Beanpole\Client, Beanpole\Pool and every facade.
 *
 * A connection behaves as if it had one socket for ever. It connects on first use, replaces a socket that died,
 * restores its tubes, and repeats only what is safe to repeat. It throws nothing itself.
 *
 * Any call may run signal handlers, which may call the same connection: its owner must stay alive meanwhile. */
#ifndef BP_EXT_CONNECTION_H
#define BP_EXT_CONNECTION_H

#include "pipeline.h"

#define BP_DEFAULT_CONNECT_TIMEOUT BP_SECONDS(2)
#define BP_DEFAULT_IO_TIMEOUT BP_SECONDS(10)
#define BP_MAX_TIMEOUT 86400 /* seconds */

typedef struct {
	bp_pipeline pipeline;
	/* What the caller has asked for, and so the answers to list-tube-used and list-tubes-watched. */
	bp_tube used;
	bp_watch_list watched;
	bool watched_changed; /* since the link was last told */
} bp_connection;

/* One put of a batch. */
typedef struct {
	zend_string *body;
	bp_result result;
} bp_put;

/* Takes over the address's name. Timeouts are above 0, and at most BP_MAX_TIMEOUT. */
bp_connection *bp_connection_new(const bp_server_address *address, const bp_options *options);
void bp_connection_free(bp_connection *connection);

static inline zend_string *bp_connection_address(const bp_connection *connection)
{
	return connection->pipeline.address.name;
}

/* Runs any valid command but quit. The caller releases the result, whose `verb` is the command's.
 *
 * - use, watch and ignore cost nothing if they change nothing, and change nothing if they fail. A watch past
 *   BP_MAX_WATCHED is answered with OUT_OF_MEMORY.
 * - A put, a peek or a kick that has a `tube` goes to that tube, and leaves the used one as it is.
 * - A delete may have the job's `body`, which tells the job from another that has its id after a server's restart. */
void bp_connection_call(bp_connection *connection, const bp_command *command, bp_result *result);

/* A watch that also ignores every other tube, in the same write. */
void bp_connection_watch_only(bp_connection *connection, bp_span tube, bp_result *result);

/* Sends the puts at once, each as `command` but with its own body, and gives each a result that is not BP_ABORTED.
 * An exception may be pending afterwards. */
void bp_connection_put_all(bp_connection *connection, const bp_command *command, bp_put *const *puts, size_t count);

/* Connects now. False: the caller releases `failure`. */
bool bp_connection_open(bp_connection *connection, bp_result *failure);

static inline bool bp_connection_is_open(const bp_connection *connection)
{
	return connection->pipeline.link && connection->pipeline.link->state == BP_LINK_OPEN;
}

/* Closes the socket. The tubes are kept for the next one. */
void bp_connection_disconnect(bp_connection *connection);

#endif
