#include "policy.h"

#include "../protocol/stats.h"

#define FIRST_RECONNECT_PAUSE BP_MILLISECONDS(100)
#define LONGEST_RECONNECT_PAUSE BP_SECONDS(3)

/* A proxy closes a connection that is quiet for long, and the reservation ends with it. */
#define LONGEST_TOUCH_INTERVAL BP_SECONDS(10)

void bp_job_facts_read(bp_span document, bp_job_facts *facts)
{
	bp_stat stat;

	*facts = (bp_job_facts){0};
	while (bp_stats_next(&document, BP_STATS_JOB, &stat) == BP_STATS_ENTRY) {
		if (bp_span_equals(stat.key, BP_SPAN("tube")) && !bp_tube_name_fault(stat.text)) {
			bp_tube_set(&facts->tube, stat.text);
		} else if (bp_span_equals(stat.key, BP_SPAN("pri"))) {
			facts->priority = (uint32_t)stat.number;
		} else if (bp_span_equals(stat.key, BP_SPAN("ttr"))) {
			facts->ttr = (uint32_t)stat.number;
		} else if (bp_span_equals(stat.key, BP_SPAN("reserves"))) {
			facts->reserves = stat.number;
		} else if (bp_span_equals(stat.key, BP_SPAN("releases"))) {
			facts->releases = stat.number;
		} else if (bp_span_equals(stat.key, BP_SPAN("buries"))) {
			facts->buries = stat.number;
		} else if (bp_span_equals(stat.key, BP_SPAN("kicks"))) {
			facts->kicks = stat.number;
		}
	}
}

static uint64_t less(uint64_t a, uint64_t b)
{
	return a > b ? a - b : 0;
}

/* A job is handed back by a release with a delay and a kick, which sets it apart from a retry: it is a kick that
 * answers no burial. */
static uint64_t hand_backs(const bp_job_facts *facts)
{
	return less(facts->kicks, facts->buries);
}

static uint64_t failed_runs(const bp_job_facts *facts)
{
	return less(facts->releases, hand_backs(facts)) + facts->buries;
}

uint64_t bp_job_lost_deliveries(const bp_job_facts *facts)
{
	return less(facts->reserves, 1 + facts->releases + facts->buries);
}

uint64_t bp_job_attempt(const bp_job_facts *facts)
{
	return failed_runs(facts) + bp_job_lost_deliveries(facts) + 1;
}

bool bp_policy_is_last_chance(const bp_policy *policy, const bp_job_facts *facts)
{
	uint64_t lost = bp_job_lost_deliveries(facts);

	return lost > 0 && lost + 1 >= policy->tries;
}

bool bp_policy_retries(const bp_policy *policy, const bp_job_facts *facts)
{
	return failed_runs(facts) + 1 < policy->tries && !bp_policy_is_last_chance(policy, facts);
}

uint32_t bp_policy_backoff(const bp_policy *policy, const bp_job_facts *facts)
{
	uint64_t step = failed_runs(facts);

	return policy->backoff[step < policy->backoff_count ? step : policy->backoff_count - 1];
}

bp_nanos bp_touch_interval(uint32_t ttr)
{
	return bp_sooner(BP_SECONDS(ttr > 0 ? ttr : 1) / 3, LONGEST_TOUCH_INTERVAL);
}

bp_nanos bp_reconnect_pause(unsigned failures, uint32_t random)
{
	if (failures == 0) {
		return 0;
	}
	bp_nanos longest = bp_sooner(FIRST_RECONNECT_PAUSE << (failures < 8 ? failures - 1 : 7), LONGEST_RECONNECT_PAUSE);
	return longest / 2 + longest / 2 / 1024 * (random % 1024);
}

bp_stop bp_limits_check(const bp_limits *limits, const bp_limits *used)
{
	if (limits->memory && used->memory > limits->memory) {
		return BP_STOP_MEMORY;
	}
	if (limits->rss && used->rss > limits->rss) {
		return BP_STOP_RSS;
	}
	if (limits->jobs && used->jobs >= limits->jobs) {
		return BP_STOP_JOBS;
	}
	return limits->time && used->time >= limits->time ? BP_STOP_TIME : BP_GO_ON;
}

int bp_stop_status(bp_stop stop)
{
	switch (stop) {
		case BP_STOP_MEMORY:
		case BP_STOP_RSS:
			return 12;
		case BP_STOP_JOBS:
		case BP_STOP_TIME:
			return 13;
		case BP_STOP_STUCK:
			return 14;
		default:
			return 0;
	}
}

static bool take_one_of(bp_span *text, const char *set)
{
	bool found = text->length > 0 && text->data[0] != '\0' && strchr(set, text->data[0]);

	*text = bp_span_after(*text, found ? 1 : 0);
	return found;
}

static void take_blanks(bp_span *text)
{
	while (take_one_of(text, " \t\r\n")) {
	}
}

bool bp_size_read(bp_span text, uint64_t *bytes)
{
	uint64_t whole, fraction = 0, scale = 1;

	take_blanks(&text);
	if (!bp_number_take(&text, &whole)) {
		return false;
	}
	if (take_one_of(&text, ".")) {
		size_t before = text.length;
		/* Three digits may be a thousands separator, as in 1.024M. */
		if (!bp_number_take(&text, &fraction) || before - text.length > 2) {
			return false;
		}
		scale = before - text.length == 1 ? 10 : 100;
	}
	take_blanks(&text);
	unsigned shift = take_one_of(&text, "kK") ? 10 : take_one_of(&text, "mM") ? 20 : take_one_of(&text, "gG") ? 30 : 0;
	if (shift > 0) {
		take_one_of(&text, "i");
	}
	take_one_of(&text, "bB");
	take_blanks(&text);
	if (text.length > 0 || (shift == 0 && scale > 1) || whole >= (uint64_t)INT64_MAX >> shift) {
		return false;
	}
	*bytes = (whole << shift) + (fraction << shift) / scale;
	return true;
}
