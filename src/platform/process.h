/* The process and its surroundings. posix_process.c and windows_process.c each implement this. */
#ifndef BP_PLATFORM_PROCESS_H
#define BP_PLATFORM_PROCESS_H

#include <stdbool.h>
#include <stddef.h>

#include "../clock.h"

bp_nanos bp_now(void);

/* Has `handler` called in the child of every fork, where it may do only what a signal handler may. */
void bp_on_fork(void (*handler)(void));

#endif
