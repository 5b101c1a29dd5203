/* Comes first in each Windows source. */
#ifndef BP_PLATFORM_WINDOWS_API_H
#define BP_PLATFORM_WINDOWS_API_H

#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif

#include <windows.h>

#include "../clock.h"

/* Rounded up, so that no wait ends early, and short of INFINITE. */
static inline DWORD bp_windows_milliseconds(bp_nanos length)
{
	return length > 0 ? (DWORD)bp_sooner((length - 1) / BP_MILLISECONDS(1) + 1, MAXLONG) : 0;
}

#endif
