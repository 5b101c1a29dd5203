/* Spreads puts over independent servers, for Beanpole\Pool. Which servers fail is remembered by the process, so that
 * a web request does not wait for one that the last request found to be down. */
#ifndef BP_EXT_SPREAD_H
#define BP_EXT_SPREAD_H

#include "batch.h"

typedef struct {
	bp_tube tube;
	size_t turn; /* the server to try first */
	size_t count;
	bp_connection *servers[];
} bp_spread;

/* Takes over the addresses' names. */
bp_spread *bp_spread_new(const bp_server_address *addresses, size_t count, const bp_options *options);
void bp_spread_free(bp_spread *spread);

/* A bp_batch_sink. A put moves on to another server only when it is certain that the first did not store it. */
bool bp_spread_send(void *spread, const bp_command *command, bp_put **puts, size_t count);

#endif
