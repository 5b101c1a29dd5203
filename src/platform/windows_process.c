#include "windows_api.h"

#include <psapi.h>

#include "process.h"

bp_nanos bp_now(void)
{
	LARGE_INTEGER ticks, per_second;

	QueryPerformanceCounter(&ticks);
	QueryPerformanceFrequency(&per_second);
	/* In two parts, or the product overflows within the hour. */
	return BP_SECONDS(ticks.QuadPart / per_second.QuadPart) +
	    BP_SECONDS(ticks.QuadPart % per_second.QuadPart) / per_second.QuadPart;
}

long bp_process_id(void)
{
	return (long)GetCurrentProcessId();
}

uint64_t bp_resident_memory(void)
{
	PROCESS_MEMORY_COUNTERS counters;

	return GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof(counters)) ? counters.WorkingSetSize : 0;
}

/* Windows has no fork. */
void bp_on_fork(void (*before)(void), void (*in_parent)(void), void (*in_child)(void))
{
}

/* Nor has it systemd. */
void bp_notify_supervisor(const char *socket_name, const char *state)
{
}
