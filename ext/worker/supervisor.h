/* Speaks systemd's notification protocol, for Type=notify and WatchdogSec. Under anything else it does nothing. */
#ifndef BP_EXT_WORKER_SUPERVISOR_H
#define BP_EXT_WORKER_SUPERVISOR_H

#include "../../src/clock.h"

typedef struct {
	char socket_name[108]; /* a copy, since a handler may change the environment; empty: none */
	bp_nanos watchdog_every;
	bp_nanos watchdog_at; /* BP_FOREVER: there is no watchdog */
} bp_supervisor;

/* Reads the environment, and reports that the worker is ready. That does not wait for a server. */
void bp_supervisor_start(bp_supervisor *supervisor, bp_nanos now);

void bp_supervisor_notify(const bp_supervisor *supervisor, const char *state);

/* Does nothing until it is time to. */
void bp_supervisor_feed_watchdog(bp_supervisor *supervisor, bp_nanos now);

#endif
