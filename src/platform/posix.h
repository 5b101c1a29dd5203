/* Comes first in each POSIX source, so that a strict C11 build still sees the system's whole interface. */
#ifndef BP_PLATFORM_POSIX_H
#define BP_PLATFORM_POSIX_H

#ifndef _GNU_SOURCE
#define _GNU_SOURCE 1
#endif
#ifndef _DARWIN_C_SOURCE
#define _DARWIN_C_SOURCE 1
#endif

#endif
