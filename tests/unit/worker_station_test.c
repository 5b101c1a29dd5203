/* A station works against the real queue, with random verdicts, hand-backs, expiries, cuts and a rival worker. */

/* The server and the client each have a type of this name, and meet only here. */
#define bp_tube bp_server_tube
#include "server_harness.h"
#undef bp_tube

#include "src/worker/station.h"

#define SEEDS 400
#define STEPS 400
#define JOBS 24
#define PRIORITY(id) (100 + (id) % 3)

typedef enum {
	CALM,   /* no reservation is ever lost, so every count must be exact */
	STORMY, /* expiries and cuts */
	CROWDED /* and a rival, who reserves jobs and drops them */
} weather;

typedef struct {
	unsigned runs;
	bp_intent verdict; /* the last */
	bool may_be_deleted;
	bool may_be_buried;
	bool was_reported_lost;
} record;

typedef struct {
	uint64_t seed;
	weather weather;
	uint32_t backoff;
	bp_policy policy;
	bp_station station;
	bp_session session;
	bp_task *running;
	uint64_t put;
	record records[JOBS + 1];
} scene;

static bp_dialog *const line = &world.dialogs[0], *const observer = &world.dialogs[1], *const rival = &world.dialogs[2];
static unsigned hand_backs, last_chances, losses;

static bp_nanos now(void)
{
	return BP_MICROSECONDS(world.service.queue.now);
}

static uint64_t job_stat(uint64_t id, const char *key)
{
	char command[32];

	(void)snprintf(command, sizeof(command), "stats-job %" PRIu64, id);
	return stat_of(observer, command, key);
}

static bool is_buried(uint64_t id)
{
	bp_span stats = ask(observer, "stats-job %" PRIu64 "\r\n", id);

	while (stats.length > 0 && !starts_with(stats, "state: buried")) {
		stats = bp_span_after(stats, 1);
	}
	return stats.length > 0;
}

static void connect_station(scene *s)
{
	if (!s->station.session) {
		CHECK(bp_session_init(&s->session));
		bp_station_attach(&s->station, &s->session, now());
	}
}

static void cut(scene *s)
{
	if (s->station.session) {
		bp_station_detach(&s->station);
		bp_session_free(&s->session);
		reconnect(line);
	}
}

static bp_span at_most(const bp_buffer *buffer, size_t most)
{
	bp_span bytes = bp_buffer_bytes(buffer);

	return (bp_span){bytes.data, bytes.length < most ? bytes.length : most};
}

static void send_requests(scene *s, size_t most)
{
	if (s->station.session) {
		bp_span bytes = at_most(&s->session.output, most);
		bp_dialog_feed(line, bytes);
		bp_session_sent(&s->session, bytes.length);
	}
	while (bp_dialog_can_resume(line)) {
		bp_dialog_resume(line);
	}
}

static void read_replies(scene *s, size_t most)
{
	bp_span bytes = at_most(&line->output, most);
	bp_session_step step;
	bp_answer answer;

	if (bytes.length == 0) {
		return;
	}
	CHECK(bp_buffer_append(&s->session.input, bytes));
	bp_buffer_consume(&line->output, bytes.length);
	while ((step = bp_session_next(&s->session, &answer)) == BP_SESSION_ANSWER) {
		hand_backs += answer.request.verb == BP_KICK_JOB;
		bp_station_receive(&s->station, &answer, now());
	}
	CHECK(step == BP_SESSION_PENDING);
}

static void collect_lost(scene *s)
{
	for (bp_task *task; (task = bp_station_next_lost(&s->station)); losses++) {
		CHECK(s->weather != CALM);
		s->records[task->id].was_reported_lost = true;
		free(task);
	}
}

/* What the keeper does, for long enough to finish a hand-back. */
static void talk(scene *s)
{
	for (int i = 0; i < 6; i++) {
		bp_station_tend(&s->station, now());
		send_requests(s, SIZE_MAX);
		read_replies(s, SIZE_MAX);
	}
}

static void start_job(scene *s)
{
	bp_station_refill(&s->station, UINT64_MAX, now());
	if (!(s->running = bp_station_take(&s->station, now()))) {
		return;
	}
	record *job = &s->records[s->running->id];
	job->runs++;
	last_chances += s->running->hold == BP_HOLD_BURIED;
	if (s->weather == CALM) {
		CHECK(!job->may_be_deleted && !job->may_be_buried);
		CHECK(!s->running->has_facts || bp_job_attempt(&s->running->facts) == job->runs);
	}
}

static void end_job(scene *s, bp_intent verdict)
{
	record *job = &s->records[s->running->id];

	job->verdict = verdict;
	job->may_be_deleted |= verdict == BP_INTENT_DELETE;
	job->may_be_buried |= verdict == BP_INTENT_BURY || (verdict == BP_INTENT_FAIL && job->runs >= s->policy.tries);
	bp_station_settle(&s->station, s->running, verdict, now());
	s->running = NULL;
}

static void disturb(scene *s)
{
	uint32_t dice = check_random(&s->seed, s->weather == CROWDED ? 6 : 3);

	if (dice == 0) {
		pass(1500000);
	} else if (dice <= 2) {
		cut(s);
	} else if (dice <= 4) {
		ask(rival, "reserve-with-timeout 0\r\n");
	} else {
		reconnect(rival);
	}
}

/* The server sits on whatever follows a reserve that waits. */
static void check_that_no_task_waits_behind_a_reserve(const scene *s)
{
	bool is_waiting = s->station.session && s->session.waiting > 0;

	for (const bp_task *task = s->station.started.first; task && is_waiting; task = task->next) {
		CHECK(task->is_asking && task->asked == BP_DELETE);
	}
}

static void take_a_step(scene *s)
{
	static const bp_intent verdicts[] = {BP_INTENT_DELETE, BP_INTENT_DELETE, BP_INTENT_FAIL, BP_INTENT_FAIL,
	    BP_INTENT_FAIL, BP_INTENT_RETRY, BP_INTENT_BURY};
	uint32_t dice = check_random(&s->seed, 40), piece = check_random(&s->seed, 2) ? 9999 : check_random(&s->seed, 30);

	if (dice < 9) {
		send_requests(s, piece);
	} else if (dice < 18) {
		read_replies(s, piece);
	} else if (dice < 28 && s->running) {
		end_job(s, verdicts[check_random(&s->seed, sizeof(verdicts) / sizeof(*verdicts))]);
	} else if (dice < 28) {
		start_job(s);
	} else if (dice < 31 && s->put < JOBS) {
		s->put++;
		ask(observer, "put %d 0 %d 2\r\n%02d\r\n", (int)PRIORITY(s->put), s->put % 2 ? 1 : 60, (int)s->put);
	} else if (dice < 33) {
		for (uint32_t ticks = check_random(&s->seed, 30); ticks > 0; ticks--) {
			talk(s);
			pass(50000);
		}
		talk(s);
	} else if (dice < 35) {
		bp_station_hand_back(&s->station, now());
	} else if (dice < 38) {
		connect_station(s);
	} else if (s->weather != CALM) {
		disturb(s);
	}
	collect_lost(s);
}

/* The weather clears, and every job that still comes succeeds. */
static void drain(scene *s)
{
	reconnect(rival);
	connect_station(s);
	for (int i = 0; i < JOBS * 4; i++) {
		if (s->running) {
			end_job(s, BP_INTENT_DELETE);
		}
		talk(s);
		pass(100000);
		bp_station_doubt_emptiness(&s->station);
		start_job(s);
	}
	collect_lost(s);
}

static void check_job(const scene *s, uint64_t id)
{
	const record *job = &s->records[id];

	if (job_stat(id, "id") != id) {
		CHECK(job->may_be_deleted);
		return;
	}
	CHECK(is_buried(id) && job_stat(id, "pri") == PRIORITY(id));
	CHECK(job->runs > 0 && (job->verdict != BP_INTENT_DELETE || job->was_reported_lost));
	if (s->weather == CALM) {
		CHECK(job->may_be_buried);
		CHECK(job_stat(id, "reserves") - job_stat(id, "kicks") == job->runs);
	}
}

static void play(uint64_t seed, weather weather)
{
	scene s = {.seed = seed, .weather = weather};

	s.backoff = check_random(&s.seed, 2);
	s.policy = (bp_policy){.backoff = &s.backoff, .backoff_count = 1, .keep_alive = true};
	s.policy.tries = 1 + check_random(&s.seed, 3);
	s.policy.prefetch = check_random(&s.seed, 2) ? 1 : 5;
	s.policy.stop_when_empty = check_random(&s.seed, 4) == 0;
	s.station.policy = &s.policy;
	CHECK(bp_watch_list_add(&s.policy.tubes, BP_SPAN("default")));

	stage_open(1000 * BP_SECOND);
	for (int i = 0; i < STEPS; i++) {
		take_a_step(&s);
		check_that_no_task_waits_behind_a_reserve(&s);
	}
	drain(&s);
	CHECK(!s.running && !bp_station_has_tasks(&s.station));
	CHECK(weather != CALM || stat_of(observer, "stats", "job-timeouts") == 0);
	for (uint64_t id = 1; id <= s.put; id++) {
		check_job(&s, id);
	}
	cut(&s);
	bp_station_abandon(&s.station);
	bp_station_free(&s.station);
	bp_watch_list_free(&s.policy.tubes);
	stage_close();
}

static void play_all(weather weather)
{
	hand_backs = last_chances = losses = 0;
	for (uint64_t seed = 1; seed <= SEEDS && !check_faults; seed++) {
		play(seed, weather);
		if (check_faults) {
			printf("with the seed %" PRIu64 "\n", seed);
		}
	}
}

static void each_verdict_is_carried_out_once_and_hand_backs_use_no_try(void)
{
	play_all(CALM);
	CHECK(hand_backs > 0 && last_chances == 0);
}

static void no_job_is_dropped_or_stuck_after_cuts_and_expiries(void)
{
	play_all(STORMY);
	CHECK(last_chances > 0 && losses > 0);
}

static void nor_when_a_rival_takes_jobs(void)
{
	play_all(CROWDED);
	CHECK(last_chances > 0 && losses > 0);
}

int main(void)
{
	RUN(each_verdict_is_carried_out_once_and_hand_backs_use_no_try);
	RUN(no_job_is_dropped_or_stuck_after_cuts_and_expiries);
	RUN(nor_when_a_rival_takes_jobs);
	return check_finish();
}
