#include "check.h"

#include "src/client/health.h"

static bool rests_for(const bp_health *health, bp_nanos now, bp_nanos length)
{
	return bp_health_is_resting(health, now + length - 1) && !bp_health_is_resting(health, now + length);
}

static void quick_failures_double_the_rest_up_to_eight_seconds(void)
{
	static const int rests[] = {1, 2, 4, 8, 8};
	bp_health health = {0};
	bp_nanos now = BP_SECONDS(100);

	CHECK(!bp_health_is_resting(&health, now));
	for (size_t i = 0; i < sizeof(rests) / sizeof(*rests); i++) {
		bp_health_fail(&health, now, BP_MICROSECONDS(100));
		CHECK(rests_for(&health, now, BP_SECONDS(rests[i])));
		now += BP_SECONDS(rests[i]);
	}
}

static void a_slow_failure_earns_thirty_times_its_cost_up_to_two_minutes(void)
{
	bp_health health = {0};

	bp_health_fail(&health, 0, BP_SECONDS(2));
	CHECK(rests_for(&health, 0, BP_SECONDS(60)));
	bp_health_fail(&health, 0, BP_SECONDS(86400));
	CHECK(rests_for(&health, 0, BP_SECONDS(120)));
}

static void a_success_wipes_the_record(void)
{
	bp_health health = {0};

	bp_health_fail(&health, 0, BP_SECONDS(2));
	bp_health_succeed(&health, 5);
	CHECK(!bp_health_is_resting(&health, 5) && health.last_used == 5);
	bp_health_fail(&health, 6, 0);
	CHECK(rests_for(&health, 6, BP_SECONDS(1)));
}

int main(void)
{
	RUN(quick_failures_double_the_rest_up_to_eight_seconds);
	RUN(a_slow_failure_earns_thirty_times_its_cost_up_to_two_minutes);
	RUN(a_success_wipes_the_record);
	return check_finish();
}
