/* Preloaded into PHP for a sanitized run. PHP opens extensions with RTLD_DEEPBIND, which the sanitizers refuse. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdlib.h>

/* TSan's runtime crashes a shell, so no child inherits it. A child that is PHP comes through the wrapper again. */
__attribute__((constructor)) static void spare_children(void)
{
	if (getenv("TSAN_OPTIONS")) {
		unsetenv("LD_PRELOAD");
	}
}

void *dlopen(const char *path, int flags)
{
	void *(*next)(const char *, int) = (void *(*)(const char *, int))dlsym(RTLD_NEXT, "dlopen");

	return next(path, flags & ~RTLD_DEEPBIND);
}
