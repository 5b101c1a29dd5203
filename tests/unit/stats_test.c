#include "check.h"

#include "src/protocol/stats.h"

/* Each entry as key=value, the value marked by its type: <text>, a bare integer, seconds with "s", a flag with "?". */
static bp_span describe(bp_verb verb, const char *text)
{
	static char description[1000];
	bp_span document = span_of(text);
	bp_stats_step step;
	bp_stat stat;
	FILE *to = fmemopen(description, sizeof(description), "w");

	while ((step = bp_stats_next(&document, verb, &stat)) == BP_STATS_ENTRY) {
		fprintf(to, "%.*s=", (int)stat.key.length, stat.key.data);
		if (stat.type == BP_STAT_TEXT || stat.type == BP_STAT_SECONDS) {
			fprintf(to, stat.type == BP_STAT_TEXT ? "<%.*s> " : "%.*ss ", (int)stat.text.length, stat.text.data);
		} else {
			fprintf(to, stat.type == BP_STAT_FLAG ? "%llu? " : "%llu ", (unsigned long long)stat.number);
		}
	}
	fputs(step == BP_STATS_END ? "end" : "malformed", to);
	fclose(to);
	return span_of(description);
}

#define SERVER_STATS \
	"---\ncurrent-jobs-ready: 3\ncmd-put: 18446744073709551615\npid: 77\nrusage-utime: 0.004000\n" \
	"binlog-max-size: 10485760\ndraining: false\nid: 1234567890123456\n"

static void a_servers_stats_read_alike_from_1_12_and_1_13(void)
{
	static const char expected[] =
	    "current-jobs-ready=3 cmd-put=18446744073709551615 pid=77 rusage-utime=0.004000s binlog-max-size=10485760 "
	    "draining=0? id=<1234567890123456> version=<1.10> hostname=<42> os=<#1 SMP Mon 10:00:00> end";

	CHECK_TEXT(describe(BP_STATS, SERVER_STATS "version: \"1.10\"\nhostname: 42\nos: #1 SMP Mon 10:00:00\n"), expected);
	CHECK_TEXT(describe(BP_STATS, SERVER_STATS "version: \"1.10\"\nhostname: \"42\"\nos: \"#1 SMP Mon 10:00:00\"\n"),
	    expected);
}

static void a_tubes_name_is_text_whatever_it_looks_like(void)
{
	CHECK_TEXT(describe(BP_STATS_TUBE, "---\nname: 007\npause: 0\n"), "name=<007> pause=0 end");
	CHECK_TEXT(describe(BP_STATS_TUBE, "---\nname: \"true\"\n"), "name=<true> end");
	CHECK_TEXT(describe(BP_STATS_JOB, "---\nid: 12\ntube: 1e3\nstate: ready\n"), "id=12 tube=<1e3> state=<ready> end");
	CHECK_TEXT(describe(BP_LIST_TUBES, "---\n- default\n- 007\n- \"null\"\n"), "=<default> =<007> =<null> end");
}

static void odd_but_real_values_are_read(void)
{
	CHECK_TEXT(describe(BP_STATS_JOB, "---\ntime-left: -1\n"), "time-left=0 end");
	CHECK_TEXT(describe(BP_STATS, "---\nos: \nplatform:\ndraining: true"), "os=<> platform=<> draining=1? end");
	CHECK_TEXT(describe(BP_STATS, "---\r\nnew-key: 5\r\n\r\n"), "new-key=<5> end");
	CHECK_TEXT(describe(BP_STATS, ""), "end");
}

static void a_value_of_the_wrong_type_is_malformed(void)
{
	CHECK_TEXT(describe(BP_STATS, "---\npid: many\n"), "malformed");
	CHECK_TEXT(describe(BP_STATS, "---\npid: 1.5\n"), "malformed");
	CHECK_TEXT(describe(BP_STATS, "---\npid: 18446744073709551616\n"), "malformed");
	CHECK_TEXT(describe(BP_STATS, "---\ndraining: 1\n"), "malformed");
	CHECK_TEXT(describe(BP_STATS, "---\npid: 1\n<html>\n"), "pid=1 malformed");
	CHECK_TEXT(describe(BP_STATS, ": 1\n"), "malformed");
	CHECK_TEXT(describe(BP_LIST_TUBES, "---\npid: 1\n"), "malformed");
}

int main(void)
{
	RUN(a_servers_stats_read_alike_from_1_12_and_1_13);
	RUN(a_tubes_name_is_text_whatever_it_looks_like);
	RUN(odd_but_real_values_are_read);
	RUN(a_value_of_the_wrong_type_is_malformed);
	return check_finish();
}
