/* The limit of the wire: a client with blocking calls, no deadlines and no recovery.
 * Usage: bare put|work PORT JOBS BATCH BODY. It speaks to the harness as program.inc describes. */
#include <arpa/inet.h>
#include <inttypes.h>
#include <netinet/tcp.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <time.h>

#define BUFFER_SIZE 1048576
#define NUMBER_MARK "\"n\";i:"

static int server;
static char input[BUFFER_SIZE], output[BUFFER_SIZE];
static size_t taken, received, queued;

static void require(bool condition, const char *what)
{
	if (!condition) {
		(void)fprintf(stderr, "bare: could not %s\n", what);
		exit(EXIT_FAILURE);
	}
}

static int64_t now(void)
{
	struct timespec time;

	clock_gettime(CLOCK_MONOTONIC, &time);
	return time.tv_sec * 1000000000LL + time.tv_nsec;
}

static void queue(const char *bytes, size_t length)
{
	require(length <= BUFFER_SIZE - queued, "fit the batch");
	memcpy(output + queued, bytes, length);
	queued += length;
}

static void flush(void)
{
	require(send(server, output, queued, 0) == (ssize_t)queued, "send");
	queued = 0;
}

static void receive(void)
{
	memmove(input, input + taken, received - taken);
	received -= taken;
	taken = 0;
	ssize_t count = recv(server, input + received, BUFFER_SIZE - received, 0);
	require(count > 0, "receive");
	received += (size_t)count;
}

/* What these two return lasts until the next call of either. */
static const char *take(size_t length)
{
	while (received - taken < length) {
		receive();
	}
	taken += length;
	return input + taken - length;
}

static const char *take_line(void)
{
	const char *end;

	while (!(end = memchr(input + taken, '\n', received - taken))) {
		receive();
	}
	return take((size_t)(end + 1 - (input + taken)));
}

static long put(long jobs, long batch, const char *body)
{
	static char command[BUFFER_SIZE];
	size_t length = (size_t)snprintf(command, sizeof(command), "put 1024 0 60 %zu\r\n%s\r\n", strlen(body), body);
	long done = 0;

	for (; done < jobs; done += batch) {
		for (long i = 0; i < batch; i++) {
			queue(command, length);
		}
		flush();
		for (long i = 0; i < batch; i++) {
			require(*take_line() == 'I', "put");
		}
	}
	return done;
}

/* Each write has the deletes of one batch and the reserves of the next. */
static long work(long batch, long *sum)
{
	static const char reserve[] = "reserve-with-timeout 0\r\n";
	long done = 0, held = 0;

	do {
		for (long i = 0; i < batch; i++) {
			queue(reserve, strlen(reserve));
		}
		flush();
		for (; held > 0; held--, done++) {
			require(*take_line() == 'D', "delete");
		}
		for (long i = 0; i < batch; i++) {
			const char *line = take_line();
			if (*line != 'R') {
				require(*line == 'T', "reserve");
				continue;
			}
			const char *id = line + strlen("RESERVED "), *size = strchr(id, ' ');
			queue("delete ", strlen("delete "));
			queue(id, (size_t)(size - id));
			queue("\r\n", 2);
			const char *body = take(strtoul(size, NULL, 10) + 2);
			*sum += strtol(strstr(body, NUMBER_MARK) + strlen(NUMBER_MARK), NULL, 10);
			held++;
		}
	} while (held > 0);
	return done;
}

int main(int argc, char **argv)
{
	require(argc == 6, "read the arguments: put|work PORT JOBS BATCH BODY");
	long jobs = strtol(argv[3], NULL, 10), batch = strtol(argv[4], NULL, 10);
	struct sockaddr_in address = {
	    .sin_family = AF_INET, .sin_port = htons(strtol(argv[2], NULL, 10)), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};

	server = socket(AF_INET, SOCK_STREAM, 0);
	require(connect(server, (struct sockaddr *)&address, sizeof(address)) == 0, "connect");
	require(setsockopt(server, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int)) == 0, "set TCP_NODELAY");
	require(puts("ready") >= 0, "write");

	while (fflush(stdout) == 0 && getchar() == '\n') {
		int64_t start = now();
		long sum = 0, done = strcmp(argv[1], "put") == 0 ? put(jobs, batch, argv[5]) : work(batch, &sum);
		printf(
		    "{\"jobs\": %ld, \"sum\": %ld, \"start\": %" PRId64 ", \"end\": %" PRId64 "}\n", done, sum, start, now());
	}
	return EXIT_SUCCESS;
}
