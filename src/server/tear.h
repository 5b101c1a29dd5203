/* Tells what a crash leaves in a log file, which is cut off, from damage, which stops the start-up. */
#ifndef BP_SERVER_TEAR_H
#define BP_SERVER_TEAR_H

#include "../protocol/text.h"

/* Whether there are only zeros, or no bytes at all. */
bool bp_is_blank(bp_span bytes);

/* Whether a power failure explains a fault in `size` bytes at `offset`: a sector of theirs never reached the disk. */
bool bp_is_lost_write(bp_span file, size_t offset, size_t size);

/* For the corrupt record at `offset`, with the `size` that bp_record_read() gave. */
bool bp_is_tear(bp_span file, size_t offset, size_t size);

#endif
