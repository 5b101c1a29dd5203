#include "execute.h"

#include "../protocol/command_reader.h"
#include "document.h"

static char *write_bytes(char *to, bp_span bytes)
{
	memcpy(to, bytes.data, bytes.length);
	return to + bytes.length;
}

/* Writes the status, then the number and the data where they are given. */
static void reply_with(bp_dialog *dialog, bp_status status, const uint64_t *number, const bp_span *data)
{
	size_t size = BP_MAX_LINE + (data ? data->length : 0);
	char *start = bp_buffer_reserve(&dialog->output, size);

	if (!start) {
		bp_queue_spend_cushion(&dialog->service->queue);
		start = bp_buffer_reserve(&dialog->output, size);
	}
	if (!start) {
		dialog->phase = BP_DIALOG_OVER;
		return;
	}
	char *end = write_bytes(start, bp_status_names[status]);
	if (number) {
		*end++ = ' ';
		end = bp_number_write(end, *number);
	}
	if (data) {
		*end++ = ' ';
		if (status != BP_USING) {
			end = write_bytes(bp_number_write(end, data->length), BP_SPAN("\r\n"));
		}
		end = write_bytes(end, *data);
	}
	end = write_bytes(end, BP_SPAN("\r\n"));
	bp_buffer_commit(&dialog->output, (size_t)(end - start));
}

static void reply(bp_dialog *dialog, bp_status status)
{
	reply_with(dialog, status, NULL, NULL);
}

static void reply_number(bp_dialog *dialog, bp_status status, uint64_t number)
{
	reply_with(dialog, status, &number, NULL);
}

static void reply_job(bp_dialog *dialog, bp_status status, const bp_job *job)
{
	reply_with(dialog, status, &job->id, &(bp_span){job->body, job->size});
}

static uint64_t log_position(const bp_dialog *dialog)
{
	const bp_journal *journal = dialog->service->queue.journal;

	return journal ? journal->appended : 0;
}

/* Holds the dialog's replies back until all that has been logged so far is written, and synced if that is asked. */
static void await_log(bp_dialog *dialog, bool deserves_sync)
{
	const bp_queue *queue = &dialog->service->queue;
	bp_journal *journal = queue->journal;

	if (journal) {
		dialog->needs_written = journal->appended;
		if ((deserves_sync && journal->replies_are_synced) || queue->last_id > journal->synced_lease) {
			dialog->needs_synced = journal->awaited = journal->appended;
		}
	}
}

static bool log_admits(const bp_dialog *dialog, const bp_job *draft)
{
	bp_queue *queue = &dialog->service->queue;

	if (!queue->journal || bp_journal_admits(queue->journal, draft)) {
		return true;
	}
	if (queue->journal->condition == BP_JOURNAL_HEALTHY) {
		bp_queue_spend_cushion(queue); /* what it lacks may be memory */
	}
	return false;
}

void bp_execute_refuse(bp_dialog *dialog, bp_status status)
{
	reply(dialog, status);
}

void bp_execute_answer(bp_peer *peer, bp_status status, const bp_job *job)
{
	bp_dialog *dialog = BP_OWNER(peer, bp_dialog, peer);
	const bp_journal *journal = dialog->service->queue.journal;

	if (job) {
		/* A reservation does not outlast a restart, so it needs no sync; but the job's put does. */
		await_log(dialog, journal && job->id > journal->synced_id);
		reply_job(dialog, status, job);
	} else {
		reply(dialog, status);
	}
	bp_list_append(&dialog->service->active, &dialog->active);
}

static void take_role(bool *has_role, size_t *count)
{
	*count += !*has_role;
	*has_role = true;
}

static void begin_put(bp_dialog *dialog, const bp_command *put, bool has_excess)
{
	bp_service *service = dialog->service;

	if (put->body.length > service->max_job_size) {
		dialog->body.refusal = BP_JOB_TOO_BIG;
	} else if (has_excess) {
		reply(dialog, BP_BAD_FORMAT);
		return;
	} else {
		take_role(&dialog->is_producer, &service->producers);
		dialog->body.draft = bp_queue_draft(&service->queue, put);
		dialog->body.refusal = service->draining ? BP_DRAINING : BP_OUT_OF_MEMORY;
	}
	dialog->body.left = (uint32_t)put->body.length;
	dialog->phase = BP_DIALOG_IN_BODY;
}

void bp_execute_end_put(bp_dialog *dialog, bool has_crlf)
{
	bp_queue *queue = &dialog->service->queue;
	bp_job *draft = dialog->body.draft;

	dialog->phase = BP_DIALOG_AT_LINE;
	dialog->body.draft = NULL;
	if (!draft) {
		reply(dialog, dialog->body.refusal);
	} else if (!has_crlf) {
		queue->last_id++; /* beanstalkd spends an id on it */
		bp_queue_discard(queue, draft);
		reply(dialog, BP_EXPECTED_CRLF);
	} else if (dialog->service->draining || !log_admits(dialog, draft)) {
		bp_queue_discard(queue, draft);
		reply(dialog, dialog->service->draining ? BP_DRAINING : BP_OUT_OF_MEMORY);
	} else {
		bp_queue_put(queue, dialog->peer.used, draft);
		await_log(dialog, true);
		reply_number(dialog, BP_INSERTED, draft->id);
	}
}

static void begin_kick(bp_dialog *dialog, uint32_t bound)
{
	const bp_tree *jobs = dialog->peer.used->jobs;
	bp_job_state from = jobs[BP_JOB_BURIED].count > 0 ? BP_JOB_BURIED : BP_JOB_DELAYED;

	/* Counted now, or workers that bury as fast as we kick could keep it going for ever. */
	dialog->kick.left = jobs[from].count < bound ? (uint32_t)jobs[from].count : bound;
	dialog->kick.from = from;
	dialog->kick.done = 0;
	dialog->phase = BP_DIALOG_IN_KICK;
}

uint32_t bp_execute_kick(bp_dialog *dialog, uint32_t budget)
{
	uint32_t asked = dialog->kick.left < budget ? dialog->kick.left : budget;
	uint32_t kicked = bp_queue_kick(&dialog->service->queue, dialog->peer.used, dialog->kick.from, asked);

	if (kicked > 0) {
		await_log(dialog, true);
	}
	dialog->kick.left -= kicked;
	dialog->kick.done += kicked;
	if (dialog->kick.left == 0 || kicked < asked) {
		dialog->phase = BP_DIALOG_AT_LINE;
		reply_number(dialog, BP_KICKED, dialog->kick.done);
	}
	return kicked;
}

static void reserve(bp_dialog *dialog, const bp_command *command)
{
	bp_queue *queue = &dialog->service->queue;
	bp_instant until = command->verb == BP_RESERVE ? BP_NEVER : queue->now + command->timeout * BP_SECOND;

	take_role(&dialog->is_worker, &dialog->service->workers);
	bp_queue_reserve(queue, &dialog->peer, dialog->hung_up ? queue->now : until);
}

static void reserve_job(bp_dialog *dialog, uint64_t id)
{
	bp_queue *queue = &dialog->service->queue;
	bp_status status = bp_queue_reserve_job(queue, &dialog->peer, id);

	if (status == BP_RESERVED) {
		take_role(&dialog->is_worker, &dialog->service->workers);
		reply_job(dialog, status, bp_job_table_find(&queue->jobs, id));
	} else {
		reply(dialog, status);
	}
}

static void peek(bp_dialog *dialog, const bp_job *job)
{
	if (job) {
		reply_job(dialog, BP_FOUND, job);
	} else {
		reply(dialog, BP_NOT_FOUND);
	}
}

static void reply_tubes(bp_dialog *dialog, bp_status status)
{
	uint64_t watching = dialog->peer.watch_index.count;

	reply_with(
	    dialog, status, status == BP_WATCHING ? &watching : NULL, status == BP_USING ? &dialog->peer.used->name : NULL);
}

static void reply_document(bp_dialog *dialog, const bp_command *command)
{
	bp_status status = bp_document_write(dialog->service, &dialog->peer, command);
	bp_span document = bp_buffer_bytes(&dialog->service->document);

	reply_with(dialog, status, NULL, status == BP_OK ? &document : NULL);
}

static void execute(bp_dialog *dialog, const bp_command *command)
{
	bp_queue *queue = &dialog->service->queue;
	bp_peer *peer = &dialog->peer;

	switch (command->verb) {
		case BP_PUT:
			begin_put(dialog, command, false);
			break;
		case BP_RESERVE:
		case BP_RESERVE_WITH_TIMEOUT:
			reserve(dialog, command);
			break;
		case BP_RESERVE_JOB:
			reserve_job(dialog, command->id);
			break;
		case BP_DELETE:
			reply(dialog, bp_queue_delete(queue, peer, command->id));
			break;
		case BP_RELEASE:
			reply(dialog, bp_queue_release(queue, peer, command));
			break;
		case BP_BURY:
			reply(dialog, bp_queue_bury(queue, peer, command));
			break;
		case BP_TOUCH:
			reply(dialog, bp_queue_touch(queue, peer, command->id));
			break;
		case BP_KICK:
			begin_kick(dialog, command->bound);
			break;
		case BP_KICK_JOB:
			reply(dialog, bp_queue_kick_job(queue, command->id));
			break;
		case BP_PAUSE_TUBE:
			reply(dialog, bp_queue_pause(queue, command->tube, command->delay));
			break;
		case BP_USE:
			reply_tubes(dialog, bp_peer_use(peer, &queue->tubes, command->tube));
			break;
		case BP_WATCH:
			reply_tubes(dialog, bp_peer_watch(peer, &queue->tubes, command->tube));
			break;
		case BP_IGNORE:
			reply_tubes(dialog, bp_peer_ignore(peer, &queue->tubes, command->tube));
			break;
		case BP_LIST_TUBE_USED:
			reply_tubes(dialog, BP_USING);
			break;
		case BP_PEEK:
			peek(dialog, bp_job_table_find(&queue->jobs, command->id));
			break;
		case BP_PEEK_READY:
			peek(dialog, bp_job_first(&peer->used->jobs[BP_JOB_READY]));
			break;
		case BP_PEEK_DELAYED:
			peek(dialog, bp_job_first(&peer->used->jobs[BP_JOB_DELAYED]));
			break;
		case BP_PEEK_BURIED:
			peek(dialog, bp_job_first(&peer->used->jobs[BP_JOB_BURIED]));
			break;
		case BP_STATS:
		case BP_STATS_JOB:
		case BP_STATS_TUBE:
		case BP_LIST_TUBES:
		case BP_LIST_TUBES_WATCHED:
			reply_document(dialog, command);
			break;
		case BP_QUIT:
		case BP_VERB_COUNT:
			dialog->phase = BP_DIALOG_OVER;
			break;
	}
}

static void execute_logged(bp_dialog *dialog, const bp_command *command)
{
	static const bool changes_jobs[BP_VERB_COUNT] = {[BP_RESERVE] = true,
	    [BP_RESERVE_WITH_TIMEOUT] = true,
	    [BP_RESERVE_JOB] = true,
	    [BP_DELETE] = true,
	    [BP_RELEASE] = true,
	    [BP_BURY] = true,
	    [BP_KICK] = true,
	    [BP_KICK_JOB] = true};
	bool is_change = command->verb < BP_VERB_COUNT && changes_jobs[command->verb];
	uint64_t position = log_position(dialog);

	if (is_change && !log_admits(dialog, NULL)) {
		reply(dialog, BP_OUT_OF_MEMORY);
		return;
	}
	execute(dialog, command);
	if (is_change && log_position(dialog) != position) {
		await_log(dialog, command->verb != BP_RESERVE && command->verb != BP_RESERVE_WITH_TIMEOUT);
	}
}

void bp_execute_line(bp_dialog *dialog, bp_span line)
{
	bp_command command;

	switch (bp_command_read(line, &command)) {
		case BP_LINE_COMMAND:
			dialog->service->commands[command.verb]++;
			execute_logged(dialog, &command);
			break;
		case BP_LINE_PUT_WITH_EXCESS:
			dialog->service->commands[BP_PUT]++;
			begin_put(dialog, &command, true);
			break;
		case BP_LINE_MALFORMED:
			reply(dialog, BP_BAD_FORMAT);
			break;
		case BP_LINE_UNKNOWN:
			reply(dialog, BP_UNKNOWN_COMMAND);
			break;
	}
}
