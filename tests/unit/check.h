/* The C tests' harness. Each *_test.c is a program whose main() calls RUN() on its tests and returns check_finish(). */
#ifndef BP_TESTS_CHECK_H
#define BP_TESTS_CHECK_H

#include <stdio.h>
#include <stdlib.h>

#include "src/protocol/text.h"

static int check_faults;
static int check_failed_tests;

#define CHECK(condition) check_that((condition), #condition, __FILE__, __LINE__)
#define CHECK_TEXT(span, expected) check_text((span), (expected), __FILE__, __LINE__)
#define RUN(test) check_run(test, #test)

/* Returns the condition, so that a loop can stop at its first fault. */
static inline bool check_that(bool condition, const char *source, const char *file, int line)
{
	if (!condition) {
		printf("%s:%d: %s\n", file, line, source);
		check_faults++;
	}
	return condition;
}

static inline bp_span span_of(const char *text)
{
	return (bp_span){text, strlen(text)};
}

static inline bool check_text(bp_span actual, const char *expected, const char *file, int line)
{
	if (bp_span_equals(actual, span_of(expected))) {
		return true;
	}
	printf("expected: %s\n  actual: %.*s\n", expected, (int)actual.length, actual.data);
	return check_that(false, "the texts differ", file, line);
}

static inline void check_run(void (*test)(void), const char *name)
{
	check_faults = 0;
	test();
	printf("%s %s\n", check_faults ? "FAILED" : "PASSED", name);
	check_failed_tests += check_faults > 0;
}

static inline int check_finish(void)
{
	return check_failed_tests ? EXIT_FAILURE : EXIT_SUCCESS;
}

/* A number below `bound`, the same on every platform for one seed. */
static inline uint32_t check_random(uint64_t *seed, uint32_t bound)
{
	*seed = *seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
	return (uint32_t)(*seed >> 33) % bound;
}

#endif
