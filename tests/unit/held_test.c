#include "check.h"

#include "src/client/held.h"

static void reserve(bp_held *held, uint64_t id, const char *body)
{
	bp_reply reply = {.status = BP_RESERVED, .number = id, .data = span_of(body)};

	bp_held_observe(held, &(bp_answer){.request.verb = BP_RESERVE, .reply = reply});
}

static void answer(bp_held *held, bp_verb verb, uint64_t id, bp_status status)
{
	bp_held_observe(held, &(bp_answer){.request = {.verb = verb, .id = id}, .reply.status = status});
}

static void a_job_is_held_until_it_is_settled(void)
{
	static const struct {
		bp_verb verb;
		bp_status status;
		bool settles;
	} cases[] = {
	    {BP_DELETE, BP_DELETED, true},
	    {BP_RELEASE, BP_RELEASED, true},
	    {BP_BURY, BP_BURIED, true},
	    {BP_DELETE, BP_NOT_FOUND, true},
	    {BP_RELEASE, BP_OUT_OF_MEMORY, false},
	    {BP_TOUCH, BP_TOUCHED, false},
	    {BP_KICK_JOB, BP_NOT_FOUND, false},
	};

	for (size_t i = 0; i < sizeof(cases) / sizeof(*cases); i++) {
		bp_held held = {0};
		reserve(&held, 1, "a");
		reserve(&held, 1, "a"); /* again, after its TTR */
		answer(&held, cases[i].verb, 2, cases[i].status);
		CHECK(bp_held_any(&held));
		answer(&held, cases[i].verb, 1, cases[i].status);
		CHECK(bp_held_any(&held) != cases[i].settles);
		bp_held_free(&held);
	}
}

static void a_lost_job_is_remembered_until_it_is_deleted_or_held_again(void)
{
	bp_held held = {0};

	reserve(&held, 1, "a");
	reserve(&held, 2, "b");
	CHECK(!bp_held_find_lost(&held, 1));
	bp_held_lose_all(&held);
	CHECK(!bp_held_any(&held));

	answer(&held, BP_RELEASE, 1, BP_NOT_FOUND);
	const bp_held_job *lost = bp_held_find_lost(&held, 1);
	CHECK(lost && lost->fingerprint == bp_body_fingerprint(BP_SPAN("a")));
	reserve(&held, 2, "b");
	CHECK(bp_held_any(&held) && !bp_held_find_lost(&held, 2) && bp_held_find_lost(&held, 1));
	answer(&held, BP_DELETE, 1, BP_DELETED);
	CHECK(bp_held_any(&held) && !bp_held_find_lost(&held, 1) && !bp_held_find_lost(&held, 2));
	bp_held_free(&held);
}

static void past_the_limit_a_connection_never_counts_as_clean(void)
{
	bp_held held = {0};

	for (uint64_t id = 1; id <= 10 * BP_MAX_HELD; id++) {
		reserve(&held, id, "a");
	}
	CHECK(bp_buffer_length(&held.jobs) == BP_MAX_HELD * sizeof(bp_held_job));
	for (uint64_t id = 2; id <= 10 * BP_MAX_HELD; id++) {
		answer(&held, BP_DELETE, id, BP_DELETED);
	}
	CHECK(bp_held_any(&held));
	bp_held_lose_all(&held);
	CHECK(!bp_held_any(&held));
	bp_held_free(&held);
}

static void a_fingerprint_sees_the_length_and_both_ends(void)
{
	static char body[10000];
	uint64_t plain = bp_body_fingerprint((bp_span){body, sizeof(body)});

	CHECK(bp_body_fingerprint((bp_span){body, sizeof(body) - 1}) != plain);
	for (size_t i = 0; i < sizeof(body); i++) {
		body[i] = 1;
		bool is_seen = bp_body_fingerprint((bp_span){body, sizeof(body)}) != plain;
		CHECK(is_seen == (i < 2048 || i >= sizeof(body) - 2048));
		body[i] = 0;
	}
}

int main(void)
{
	RUN(a_job_is_held_until_it_is_settled);
	RUN(a_lost_job_is_remembered_until_it_is_deleted_or_held_again);
	RUN(past_the_limit_a_connection_never_counts_as_clean);
	RUN(a_fingerprint_sees_the_length_and_both_ends);
	return check_finish();
}
