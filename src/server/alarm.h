/* Time, and a set of things that want a look at some time. */
#ifndef BP_SERVER_ALARM_H
#define BP_SERVER_ALARM_H

#include "list.h"
#include "tree.h"

/* Microseconds on a clock that never goes back. It starts at the Unix time, so that it can express earlier runs. */
typedef uint64_t bp_instant;

#define BP_MILLISECOND UINT64_C(1000)
#define BP_SECOND UINT64_C(1000000)
#define BP_NEVER UINT64_MAX

typedef struct {
	bp_node node;
	bp_instant due; /* BP_NEVER while it is in no set */
} bp_alarm;

static inline bp_instant bp_earlier(bp_instant a, bp_instant b)
{
	return a < b ? a : b;
}

static inline int bp_alarm_order(const void *due, const bp_node *node)
{
	return bp_compare(*(const bp_instant *)due, BP_OWNER(node, bp_alarm, node)->due);
}

static inline void bp_alarm_clear(bp_tree *alarms, bp_alarm *alarm)
{
	if (alarm->due != BP_NEVER) {
		bp_tree_remove(alarms, &alarm->node);
		alarm->due = BP_NEVER;
	}
}

/* An alarm only ever moves earlier. Its owner sets it again when it rings too soon, which is far rarer than the
 * reserves and deletes that would each have moved it. */
static inline void bp_alarm_ring_by(bp_tree *alarms, bp_alarm *alarm, bp_instant due)
{
	if (due < alarm->due) {
		bp_alarm_clear(alarms, alarm);
		alarm->due = due;
		bp_tree_insert(alarms, &alarm->node, &due, bp_alarm_order);
	}
}

static inline bp_instant bp_alarm_next(const bp_tree *alarms)
{
	return alarms->first ? BP_OWNER(alarms->first, bp_alarm, node)->due : BP_NEVER;
}

#endif
