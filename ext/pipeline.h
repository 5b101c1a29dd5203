/* Sends a client's commands and gives each reply to the call that asked for it.
 *
 * A wait runs signal handlers, and they may call the same client. So every command has a ticket: whoever reads a
 * reply that is not its own parks it under that ticket, and nothing points into the stack of an interrupted call. */
#ifndef BP_EXT_PIPELINE_H
#define BP_EXT_PIPELINE_H

#include "../src/client/held.h"
#include "link.h"
#include "result.h"
#include "server_address.h"

#define BP_CAUSE_INTERRUPTED "a call on it was interrupted"

typedef zend_ulong bp_ticket;

typedef struct {
	bp_nanos connect_timeout;
	bp_nanos io_timeout;   /* for each reply, and for each 64 KiB of a large one */
	bp_nanos send_timeout; /* if not 0, it takes the place of that while a write is held up */
	bool persistent;
} bp_options;

typedef struct {
	bp_server_address address;
	bp_options options;
	bp_link *link;
	bool link_is_fresh; /* set with each new link, for the owner to clear */
	bp_nanos heard_at;  /* when the link last showed that it was alive */
	bp_held held;
	bp_ticket oldest_owed;
	HashTable *parked; /* by ticket: a bp_result, or NULL for a reply that nobody wants any more */
} bp_pipeline;

/* The ticket of the next command to be queued on the link's session. */
static inline bp_ticket bp_pipeline_next_ticket(const bp_pipeline *pipeline)
{
	return pipeline->oldest_owed + (pipeline->link ? bp_session_owed(&pipeline->link->session) : 0);
}

/* Makes sure of an open link, replacing one that has died. `tube` picks among idle ones. False: see `failure`. */
bool bp_pipeline_open(bp_pipeline *pipeline, bp_span tube, bp_result *failure);

/* Waits for the ticket's result, for `patience` longer than for any other reply.
 * After BP_ABORTED the ticket is still owed: give it up, or drop the link and ask again. */
void bp_pipeline_await(bp_pipeline *pipeline, bp_ticket ticket, bp_nanos patience, bp_result *result);

/* Nobody will ask for the tickets from `first` to before `end`. */
void bp_pipeline_give_up(bp_pipeline *pipeline, bp_ticket first, bp_ticket end);

/* Closes the link, if there is one. Whatever it owed fails with that cause. */
void bp_pipeline_drop(bp_pipeline *pipeline, const char *cause);

/* Leaves the link to the next client, if it can be. */
void bp_pipeline_destroy(bp_pipeline *pipeline);

#endif
