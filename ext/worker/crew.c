#include "crew.h"

#include "../../src/platform/process.h"
#include "../connection.h"

/* A link that lasted this long was a recovery, and not one more failure. */
#define STEADY_AFTER BP_SECONDS(1)

/* How long the other servers' jobs wait, after a long job, for one that was passed over to offer its job again.
 * A server that needed longer would never get a turn. */
#define TURN_HELD_FOR BP_SECONDS(1)

void bp_crew_init(bp_crew *crew, const bp_worker *worker)
{
	*crew = (bp_crew){.servers = ecalloc(worker->address_count, sizeof(bp_server)), .count = worker->address_count};
	for (size_t i = 0; i < crew->count; i++) {
		crew->servers[i].address = &worker->addresses[i];
		crew->servers[i].station.policy = &worker->policy;
	}
}

static void dismiss(bp_server *server)
{
	bp_station_abandon(&server->station);
	server->is_broken = false;
	if (server->link) {
		bp_link_close(server->link);
		server->link = NULL;
	}
}

void bp_crew_free(bp_crew *crew)
{
	for (bp_server *server = crew->servers; server < crew->servers + crew->count; server++) {
		dismiss(server);
		bp_station_free(&server->station);
	}
	efree(crew->servers);
}

static bool is_up(const bp_server *server)
{
	return server->station.session != NULL;
}

static void connect_server(bp_server *server, bp_nanos now)
{
	if (!server->link) {
		server->link = bp_link_new(server->address->name);
		server->station.has_answered = false;
		server->opened_at = now;
	}
	bp_io io = bp_link_connect(server->link, &server->address->parts, server->opened_at + BP_DEFAULT_CONNECT_TIMEOUT);
	server->is_broken = io == BP_IO_FAILED;
	if (io == BP_IO_DONE) {
		server->heard_at = now;
		bp_station_attach(&server->station, &server->link->session, now);
	}
}

static bp_news close_broken_link(bp_server *server, bp_nanos now)
{
	bool had_answered = server->station.has_answered;

	memcpy(server->cause, server->link->cause, sizeof(server->cause));
	bp_link_close(server->link);
	server->link = NULL;
	server->is_broken = false;
	server->failures = had_answered && now - server->opened_at >= STEADY_AFTER ? 0 : server->failures + 1;
	/* The clock's low digits differ enough between processes to serve as jitter. */
	server->retry_at = now + bp_reconnect_pause(server->failures, (uint32_t)(bp_now() / 97));
	if (server->is_down) {
		return BP_NO_NEWS;
	}
	server->is_down = true;
	server->down_since = now;
	return had_answered ? BP_NEWS_LOST : BP_NEWS_UNREACHABLE;
}

bp_news bp_server_mend(bp_server *server, bp_nanos now)
{
	if (is_up(server)) {
		bool is_back = server->is_down && server->station.has_answered;
		server->is_down &= !is_back;
		return is_back ? BP_NEWS_BACK : BP_NO_NEWS;
	}
	if (!server->is_broken && (server->link || now >= server->retry_at)) {
		connect_server(server, now);
	}
	return server->is_broken ? close_broken_link(server, now) : BP_NO_NEWS;
}

static bp_io deliver_answers(bp_server *server, bp_nanos now)
{
	bp_link *link = server->link;
	bp_session_step step;
	bp_answer answer;

	while (
	    !server->station.is_out_of_memory && (step = bp_session_next(&link->session, &answer)) == BP_SESSION_ANSWER) {
		bp_station_receive(&server->station, &answer, now);
	}
	if (server->station.is_out_of_memory) {
		return bp_link_fail(link, 0, "the worker is out of memory");
	}
	if (step != BP_SESSION_PENDING) {
		bp_session_explain(&link->session, step, &answer, link->cause, sizeof(link->cause));
		return BP_IO_FAILED;
	}
	return BP_IO_DONE;
}

static bp_io check_silence(bp_server *server, bp_nanos now)
{
	bp_link *link = server->link;
	bp_nanos allowed = BP_DEFAULT_IO_TIMEOUT + (link->session.waiting ? BP_SECONDS(BP_IDLE_RESERVE_SECONDS) : 0);

	if (link->moved != server->moved || bp_session_owed(&link->session) == 0) {
		server->moved = link->moved;
		server->heard_at = now;
	}
	if (now - server->heard_at > allowed) {
		return bp_link_fail(link, bp_socket_timeout_error(), "no reply came for %d s", (int)(allowed / BP_SECONDS(1)));
	}
	return BP_IO_DONE;
}

/* `io` is how the link's last read or write ended. */
static void digest(bp_server *server, bp_io io, bp_nanos now)
{
	if (deliver_answers(server, now) == BP_IO_FAILED || io == BP_IO_FAILED ||
	    check_silence(server, now) == BP_IO_FAILED) {
		bp_station_detach(&server->station);
		server->is_broken = true;
	}
}

static bool is_polled(const bp_server *server, bp_caller caller)
{
	if (caller == BP_ON_KEEPER) {
		return is_up(server) && server->address->parts.transport != BP_TLS;
	}
	return server->link && !server->is_broken;
}

static bp_io exchange_with_all(bp_crew *crew, bp_nanos timeout, bp_caller caller)
{
	bp_poll_entry entries[BP_MAX_SERVERS];
	bp_server *polled[BP_MAX_SERVERS];
	size_t count = 0;

	for (bp_server *server = crew->servers; server < crew->servers + crew->count; server++) {
		if (!is_polled(server, caller)) {
			continue;
		}
		if (is_up(server) && bp_link_write(server->link) == BP_IO_FAILED) {
			bp_link_read(server->link);
			digest(server, BP_IO_FAILED, bp_now());
			timeout = 0;
			continue;
		}
		entries[count] = bp_link_poll_entry(server->link);
		polled[count++] = server;
	}

	bp_io io = bp_socket_poll(entries, count, timeout);
	bp_nanos now = bp_now();
	for (size_t i = 0; i < count; i++) {
		if (is_up(polled[i])) {
			digest(polled[i], entries[i].ready ? bp_link_read(polled[i]->link) : BP_IO_AGAIN, now);
		}
	}
	return io;
}

bp_io bp_crew_exchange(bp_crew *crew, bp_nanos timeout, bp_caller caller)
{
	bp_server *only = crew->servers;

	if (crew->count > 1 || caller == BP_ON_KEEPER || !is_up(only)) {
		return exchange_with_all(crew, timeout, caller);
	}
	bool is_asking = bp_buffer_length(&only->link->session.output) > 0;
	bp_io io = bp_link_exchange(only->link, timeout, is_asking || crew->is_expecting);
	crew->is_expecting = io == BP_IO_DONE;
	digest(only, io, bp_now());
	return io;
}

void bp_crew_tend(bp_crew *crew, bp_nanos now)
{
	for (bp_server *server = crew->servers; server < crew->servers + crew->count; server++) {
		bp_station_tend(&server->station, now);
	}
}

bool bp_crew_refill(bp_crew *crew, uint64_t most, bp_nanos now)
{
	bool asked = false;

	for (bp_server *server = crew->servers; server < crew->servers + crew->count; server++) {
		asked |= bp_station_refill(&server->station, most, now);
	}
	return asked;
}

bp_task *bp_crew_take(bp_crew *crew, bp_nanos now, bp_server **server)
{
	for (size_t step = 0, index = crew->turn; step < crew->count; step++) {
		*server = &crew->servers[index];
		index = index + 1 < crew->count ? index + 1 : 0;
		bp_task *task = bp_station_take(&(*server)->station, now);
		if (task) {
			crew->turn = index;
			return task;
		}
		if ((*server)->station.is_passed_over && now < crew->turn_held_until) {
			break;
		}
	}
	return NULL;
}

void bp_crew_after_job(bp_crew *crew)
{
	for (bp_server *server = crew->servers; server < crew->servers + crew->count; server++) {
		bp_station_doubt_emptiness(&server->station);
	}
}

void bp_crew_hand_back(bp_crew *crew, const bp_server *except, bp_nanos now)
{
	crew->turn_held_until = now + TURN_HELD_FOR;
	for (bp_server *server = crew->servers; server < crew->servers + crew->count; server++) {
		if (server != except) {
			bp_station_hand_back(&server->station, now);
		}
	}
}

/* A server with a job to settle gets one new connection. Reserves that answer at once get a moment to, since a job
 * that is handed back keeps a cleaner record than one that a closed connection drops. */
static bool needs_more_time(bp_server *server, bool *has_redialled, bool waits_for_reserves, bp_nanos now)
{
	if (!bp_station_has_tasks(&server->station)) {
		return waits_for_reserves && server->station.reserves_owed > 0 && !server->station.session->waiting;
	}
	if (server->link && server->is_broken && close_broken_link(server, now) != BP_NO_NEWS) {
		server->was_lost_at_the_end = true;
	}
	if (!is_up(server) && (server->link || !*has_redialled)) {
		*has_redialled = true;
		connect_server(server, now);
	}
	return server->link != NULL;
}

void bp_crew_wind_down(bp_crew *crew, bp_nanos deadline)
{
	bool has_redialled[BP_MAX_SERVERS] = {false};
	bp_nanos timeout = 0, reserves_until = bp_now() + BP_LINGER;

	for (bool is_needed = true; is_needed; timeout = BP_MILLISECONDS(10)) {
		exchange_with_all(crew, timeout, BP_ON_PHP_THREAD);
		bp_nanos now = bp_now();
		bp_crew_hand_back(crew, NULL, now);
		is_needed = false;
		for (size_t i = 0; i < crew->count; i++) {
			if (now < deadline && needs_more_time(&crew->servers[i], &has_redialled[i], now < reserves_until, now)) {
				is_needed = true;
			} else {
				dismiss(&crew->servers[i]);
			}
		}
	}
}

bp_nanos bp_crew_next_deadline(const bp_crew *crew, bp_nanos now)
{
	bp_nanos deadline = crew->count > 1 && crew->turn_held_until > now ? crew->turn_held_until : BP_FOREVER;

	for (bp_server *server = crew->servers; server < crew->servers + crew->count; server++) {
		if (server->is_broken) {
			deadline = now;
		} else if (!is_up(server)) {
			deadline = bp_sooner(deadline, server->link ? server->link->attempt_ends : server->retry_at);
		} else if (server->station.pause_ends > now) {
			deadline = bp_sooner(deadline, server->station.pause_ends);
		}
	}
	return deadline;
}

bool bp_crew_has_tasks(const bp_crew *crew)
{
	for (bp_server *server = crew->servers; server < crew->servers + crew->count; server++) {
		if (is_up(server) && bp_station_has_tasks(&server->station)) {
			return true;
		}
	}
	return false;
}

bool bp_crew_has_output(const bp_crew *crew)
{
	for (bp_server *server = crew->servers; server < crew->servers + crew->count; server++) {
		if (is_polled(server, BP_ON_KEEPER) && bp_buffer_length(&server->link->session.output) > 0) {
			return true;
		}
	}
	return false;
}

bool bp_crew_is_idle(const bp_crew *crew)
{
	for (bp_server *server = crew->servers; server < crew->servers + crew->count; server++) {
		if (is_up(server) ? !server->station.session->waiting && !server->is_down : !server->is_down) {
			return false;
		}
	}
	return !bp_crew_has_tasks(crew);
}

bool bp_crew_is_empty(const bp_crew *crew)
{
	bool any = false;

	for (bp_server *server = crew->servers; server < crew->servers + crew->count; server++) {
		if (server->station.is_empty) {
			any = true;
		} else if (!server->is_down) {
			return false;
		}
	}
	return any && !bp_crew_has_tasks(crew);
}
