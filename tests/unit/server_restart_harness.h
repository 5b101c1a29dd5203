/* The log's files and the machine's boot, in a test's hands between two runs. It also needs --wrap=bp_process_boot. */
#ifndef BP_TESTS_SERVER_RESTART_HARNESS_H
#define BP_TESTS_SERVER_RESTART_HARNESS_H

#include "server_log_harness.h"

#define FIRST_FILE "beanpole-1.open"

static char saved[16384];
static uint64_t boot = 1;

uint64_t __wrap_bp_process_boot(void)
{
	return boot;
}

static inline size_t load(const char *name)
{
	int fd = openat(folder_fd, name, O_RDONLY);
	ssize_t size = read(fd, saved, sizeof(saved));

	CHECK(size > 0 && size < (ssize_t)sizeof(saved) && close(fd) == 0);
	return size > 0 ? (size_t)size : 0;
}

static inline void store(const char *name, size_t size)
{
	int fd = openat(folder_fd, name, O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);

	CHECK(write(fd, saved, size) == (ssize_t)size && ftruncate(fd, (off_t)size) == 0 && close(fd) == 0);
}

static inline void write_jobs(int count)
{
	CHECK(start());
	for (int job = 0; job < count; job++) {
		ask(a, "put 0 0 9 128\r\n%128d\r\n", job);
		turn();
	}
	crash();
}

/* Leaves two sealed files and an open one, each of the first two with 20 jobs. */
static inline void write_three_files(void)
{
	write_jobs(45);
}

#endif
