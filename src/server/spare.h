/* Disk space held back in a file with no name. Given up when the disk fills, it lets workers drain the queue. */
#ifndef BP_SERVER_SPARE_H
#define BP_SERVER_SPARE_H

#include <stddef.h>

#include "directory.h"

typedef struct {
	int fd;
	uint64_t size;
} bp_spare;

/* False: the reason has been reported. */
bool bp_spare_open(bp_spare *spare, const bp_directory *directory);

/* Holds enough to finish a write, and then to reserve and delete that many jobs. `large_write` is 0 for one of the
 * usual size. False: the disk is too full, and it holds what it did before. */
bool bp_spare_fit(bp_spare *spare, size_t jobs, size_t large_write);
void bp_spare_give_up(bp_spare *spare);

bool bp_is_disk_full(int error);

#endif
