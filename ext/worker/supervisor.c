#include "supervisor.h"

#include <stdio.h>
#include <stdlib.h>

#include "../../src/platform/process.h"

static long long number_in(const char *variable)
{
	const char *value = getenv(variable);

	return value ? strtoll(value, NULL, 10) : 0;
}

void bp_supervisor_start(bp_supervisor *supervisor, bp_nanos now)
{
	const char *name = getenv("NOTIFY_SOCKET");
	long long microseconds = number_in("WATCHDOG_USEC"), watched = number_in("WATCHDOG_PID");

	*supervisor = (bp_supervisor){.watchdog_at = BP_FOREVER};
	snprintf(supervisor->socket_name, sizeof(supervisor->socket_name), "%s", name ? name : "");
	if (name && microseconds > 0 && (watched == 0 || watched == bp_process_id())) {
		supervisor->watchdog_every = BP_MICROSECONDS(bp_sooner(microseconds, INT32_MAX)) / 3;
		supervisor->watchdog_at = now;
	}
	bp_supervisor_notify(supervisor, "READY=1");
}

void bp_supervisor_notify(const bp_supervisor *supervisor, const char *state)
{
	if (supervisor->socket_name[0]) {
		bp_notify_supervisor(supervisor->socket_name, state);
	}
}

void bp_supervisor_feed_watchdog(bp_supervisor *supervisor, bp_nanos now)
{
	if (now >= supervisor->watchdog_at) {
		supervisor->watchdog_at = now + supervisor->watchdog_every;
		bp_supervisor_notify(supervisor, "WATCHDOG=1");
	}
}
