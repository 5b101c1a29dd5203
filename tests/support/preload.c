/* Preloaded into PHP for a sanitized run. PHP opens extensions with RTLD_DEEPBIND, which the sanitizers refuse. */
#define _GNU_SOURCE
#include <dlfcn.h>

void *dlopen(const char *path, int flags)
{
	void *(*next)(const char *, int) = (void *(*)(const char *, int))dlsym(RTLD_NEXT, "dlopen");

	return next(path, flags & ~RTLD_DEEPBIND);
}
