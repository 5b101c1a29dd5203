/* A socket and the session that runs over it. A link can outlive the request, so it holds none of PHP's memory.
 * Without TLS, its reads and writes touch nothing of PHP's, and may run on any thread. */
#ifndef BP_EXT_LINK_H
#define BP_EXT_LINK_H

#include "php_beanpole.h"

#include "../src/client/session.h"
#include "tls.h"

typedef enum {
	BP_LINK_NEW,
	BP_LINK_CONNECTING,
	BP_LINK_HANDSHAKING,
	BP_LINK_OPEN,
	BP_LINK_INHERITED, /* this process is a fork, and the connection is its parent's */
} bp_link_state;

typedef struct bp_link {
	bp_link_state state;
	bp_socket socket;
	php_stream *tls;
	bp_session session;
	uint64_t moved; /* bytes, in both directions */

	/* While it connects. */
	bp_endpoint *endpoints;
	size_t endpoint_count;
	size_t endpoint_index;
	bp_nanos attempt_ends;
	bp_nanos lookup_time; /* added to the deadline: a slow resolver says nothing about the server */

	/* After BP_IO_FAILED, which is final. */
	int error_number; /* the system's, or 0 */
	char cause[BP_CAUSE_SIZE];

	struct bp_link *previous;
	struct bp_link *next;
	char name[]; /* the address, in its canonical form */
} bp_link;

bp_link *bp_link_new(const zend_string *name);
void bp_link_close(bp_link *link);

/* Goes as far towards BP_LINK_OPEN as it can without waiting, sharing the time left among the host's addresses.
 * After BP_IO_AGAIN, call again when bp_link_poll_entry() is ready, or at `attempt_ends`. */
bp_io bp_link_connect(bp_link *link, const bp_address *address, bp_nanos deadline);

bp_poll_entry bp_link_poll_entry(const bp_link *link);

/* These three take an open link, and report its end as BP_IO_FAILED. */
bp_io bp_link_write(bp_link *link);
bp_io bp_link_read(bp_link *link);

/* Writes what it can, then waits up to `timeout` for input or for room to write.
 * With `expecting`, a reply is due at once: the wait is then cheaper, and may end after BP_LINGER. */
bp_io bp_link_exchange(bp_link *link, bp_nanos timeout, bool expecting);

/* Whether an open link with nothing under way is still there. It costs a system call. */
bool bp_link_is_alive(bp_link *link);

ZEND_ATTRIBUTE_FORMAT(printf, 3, 4) bp_io bp_link_fail(bp_link *link, int error_number, const char *format, ...);

/* For the child of a fork. */
void bp_links_detach_all(void);

/* For the end of the process or thread, when the engine has already closed its streams. */
void bp_links_shutdown(zend_beanpole_globals *globals);

#endif
