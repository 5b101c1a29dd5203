/* What a producer remembers of one of several servers, to spread puts and to pass over a server that fails. */
#ifndef BP_CLIENT_HEALTH_H
#define BP_CLIENT_HEALTH_H

#include <stdbool.h>

#include "../clock.h"

/* Zeroed memory is a healthy server. */
typedef struct {
	bp_nanos rest;      /* the length of its last rest; 0 while it is healthy */
	bp_nanos rest_ends; /* it is passed over until then */
	bp_nanos last_used;
} bp_health;

static inline bool bp_health_is_resting(const bp_health *health, bp_nanos now)
{
	return now < health->rest_ends;
}

void bp_health_succeed(bp_health *health, bp_nanos now);

/* `cost` is how long the failed attempt kept its caller waiting. */
void bp_health_fail(bp_health *health, bp_nanos now, bp_nanos cost);

#endif
