/* JobStats, TubeStats and ServerStats, of 5 and up. */
#ifndef BP_EXT_PHEANSTALK_TYPED_STATS_H
#define BP_EXT_PHEANSTALK_TYPED_STATS_H

#include "../result.h"

/* From the document that answered one of the three stats commands. It may throw. */
void bp_typed_stats_create(zval *stats, const bp_result *result);

#endif
