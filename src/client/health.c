#include "health.h"

#define SHORTEST_REST BP_SECONDS(1)
#define LONGEST_QUICK_REST BP_SECONDS(8)
#define LONGEST_REST BP_SECONDS(120)

/* A server that makes callers wait for a timeout gets to do so for a thirtieth of the time at most. */
#define REST_PER_COST 30

void bp_health_succeed(bp_health *health, bp_nanos now)
{
	*health = (bp_health){.last_used = now};
}

void bp_health_fail(bp_health *health, bp_nanos now, bp_nanos cost)
{
	bp_nanos doubled = health->rest ? bp_sooner(health->rest * 2, LONGEST_QUICK_REST) : SHORTEST_REST;
	bp_nanos by_cost = bp_sooner(cost, LONGEST_REST / REST_PER_COST) * REST_PER_COST;

	health->rest = doubled > by_cost ? doubled : by_cost;
	health->rest_ends = now + health->rest;
	health->last_used = now;
}
