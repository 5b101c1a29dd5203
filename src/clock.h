/* Time as src/ sees it. Only src/platform reads a clock; everything else is told the time. */
#ifndef BP_CLOCK_H
#define BP_CLOCK_H

#include <stdint.h>

/* Nanoseconds: a length of time, or a point on a clock that never goes back. */
typedef int64_t bp_nanos;

#define BP_MICROSECONDS(count) ((bp_nanos)(count)*1000)
#define BP_MILLISECONDS(count) ((bp_nanos)(count)*1000000)
#define BP_SECONDS(count) ((bp_nanos)(count)*1000000000)
#define BP_FOREVER INT64_MAX

static inline bp_nanos bp_sooner(bp_nanos a, bp_nanos b)
{
	return a < b ? a : b;
}

static inline double bp_in_seconds(bp_nanos length)
{
	return (double)length / 1e9;
}

#endif
