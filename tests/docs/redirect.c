/* Preloaded into the docs' examples, so that they run as written: the default port leads to BEANPOLE_EXAMPLE_PORT,
 * however it was spelled, and no address but 127.0.0.1 can be reached or looked up. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE 1
#endif

#include <dlfcn.h>
#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#define DEFAULT_PORT 11300

typedef int lookup(const char *, const char *, const struct addrinfo *, struct addrinfo **);

/* glibc declares connect() with a union that ISO C cannot repeat. */
int redirected_connect(int socket, const struct sockaddr_in *address, socklen_t length) __asm__("connect");

int redirected_connect(int socket, const struct sockaddr_in *address, socklen_t length)
{
	const char *port = getenv("BEANPOLE_EXAMPLE_PORT");

	if (!port || address->sin_family != AF_INET || address->sin_addr.s_addr != htonl(INADDR_LOOPBACK)) {
		errno = ENETUNREACH;
		return -1;
	}
	struct sockaddr_in target = *address;
	if (target.sin_port == htons(DEFAULT_PORT)) {
		target.sin_port = htons((uint16_t)strtol(port, NULL, 10));
	}
	return (int)syscall(SYS_connect, socket, &target, length);
}

int getaddrinfo(const char *name, const char *service, const struct addrinfo *req, struct addrinfo **pai)
{
	if (!name || (strcmp(name, "localhost") != 0 && strcmp(name, "127.0.0.1") != 0)) {
		return EAI_NONAME;
	}
	return ((lookup *)dlsym(RTLD_NEXT, "getaddrinfo"))("127.0.0.1", service, req, pai);
}
