#include "posix.h"

#include <pthread.h>
#include <time.h>

#include "process.h"

bp_nanos bp_now(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return BP_SECONDS(now.tv_sec) + now.tv_nsec;
}

void bp_on_fork(void (*handler)(void))
{
	pthread_atfork(NULL, NULL, handler);
}
