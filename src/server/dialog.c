/* Cuts the input into lines and bodies, and decides when the next may run. What each one does is in execute.c. */
#include "dialog.h"

#include <inttypes.h>

#include "../protocol/command_reader.h"
#include "execute.h"
#include "message.h"

bool bp_service_init(bp_service *service, bp_instant now)
{
	*service = (bp_service){
	    .max_job_size = BP_DEFAULT_MAX_JOB_SIZE, .log_file_size = BP_DEFAULT_LOG_FILE_SIZE, .started = now};
	bp_list_init(&service->active);
	return bp_queue_init(&service->queue, now, bp_execute_answer);
}

void bp_service_free(bp_service *service)
{
	bp_queue_free(&service->queue);
	bp_buffer_free(&service->document);
}

bool bp_dialog_open(bp_dialog *dialog, bp_service *service)
{
	*dialog = (bp_dialog){.service = service, .starved = true};
	bp_list_init(&dialog->active);
	if (!bp_peer_init(&dialog->peer, &service->queue.tubes)) {
		return false;
	}
	service->connections++;
	dialog->number = ++service->total_connections;
	return true;
}

void bp_dialog_close(bp_dialog *dialog)
{
	bp_service *service = dialog->service;

	if (dialog->body.draft) {
		bp_queue_recount(&service->queue, dialog->body.left);
		bp_queue_discard(&service->queue, dialog->body.draft);
	}
	bp_queue_leave(&service->queue, &dialog->peer);
	service->connections--;
	service->producers -= dialog->is_producer;
	service->workers -= dialog->is_worker;
	bp_list_remove(&dialog->active);
	bp_buffer_free(&dialog->input);
	bp_buffer_free(&dialog->output);
}

/* Each take_ function returns how many bytes it used. 0: it needs more. */
static size_t take_long_line(bp_dialog *dialog, bp_span input)
{
	size_t length = bp_line_length(input);

	if (length == 0) {
		return input.length - 1; /* the last byte may be the CR */
	}
	dialog->phase = BP_DIALOG_AT_LINE;
	bp_execute_refuse(dialog, BP_BAD_FORMAT);
	return length;
}

static size_t take_line(bp_dialog *dialog, bp_span input)
{
	size_t length = bp_line_length((bp_span){input.data, input.length < BP_MAX_LINE ? input.length : BP_MAX_LINE});

	if (length == 0) {
		if (input.length < BP_MAX_LINE) {
			return 0;
		}
		dialog->phase = BP_DIALOG_IN_LONG_LINE;
		return BP_MAX_LINE - 1;
	}
	bp_span line = {input.data, length - 2};
	if (dialog->service->traces_commands) {
		char shown[2 * BP_MAX_LINE];
		bp_text_escape(shown, sizeof(shown), line);
		bp_message("connection %" PRIu64 ": %s", dialog->number, shown);
	}
	bp_execute_line(dialog, line);
	return length;
}

static size_t take_body(bp_dialog *dialog, bp_span input)
{
	bp_job *draft = dialog->body.draft;
	size_t length = input.length < dialog->body.left ? input.length : dialog->body.left;

	if (draft) {
		memcpy(draft->body + (draft->size - dialog->body.left), input.data, length);
	}
	dialog->body.left -= (uint32_t)length;
	if (input.length - length < 2) {
		return length;
	}
	bp_execute_end_put(dialog, memcmp(input.data + length, "\r\n", 2) == 0);
	return length + 2;
}

static bool may_run(const bp_dialog *dialog)
{
	return dialog->phase != BP_DIALOG_OVER && !dialog->peer.waiting && !dialog->held &&
	    bp_buffer_length(&dialog->output) < BP_DIALOG_OUTPUT_LIMIT;
}

static size_t take(bp_dialog *dialog, bp_span input)
{
	if (input.length == 0) {
		return 0;
	}
	if (dialog->phase == BP_DIALOG_AT_LINE) {
		return take_line(dialog, input);
	}
	return dialog->phase == BP_DIALOG_IN_BODY ? take_body(dialog, input) : take_long_line(dialog, input);
}

/* Returns what is left of the input. */
static bp_span run(bp_dialog *dialog, bp_span input)
{
	bp_queue *queue = &dialog->service->queue;
	uint32_t kick_budget = BP_QUEUE_STEP;

	if (dialog->body.draft && !bp_queue_recount(queue, dialog->body.left)) {
		bp_queue_discard(queue, dialog->body.draft);
		dialog->body.draft = NULL;
	}
	dialog->starved = false;
	while (!dialog->starved && kick_budget > 0 && may_run(dialog)) {
		if (dialog->phase == BP_DIALOG_IN_KICK) {
			kick_budget -= bp_execute_kick(dialog, kick_budget);
		} else {
			size_t taken = take(dialog, input);
			dialog->starved = taken == 0;
			input = bp_span_after(input, taken);
		}
	}
	if (dialog->body.draft) {
		bp_queue_uncount(queue, dialog->body.left);
	}
	return input;
}

bool bp_dialog_can_resume(const bp_dialog *dialog)
{
	return !dialog->starved && may_run(dialog);
}

void bp_dialog_resume(bp_dialog *dialog)
{
	if (bp_dialog_can_resume(dialog)) {
		bp_span input = bp_buffer_bytes(&dialog->input);
		bp_buffer_consume(&dialog->input, input.length - run(dialog, input).length);
	}
}

void bp_dialog_feed(bp_dialog *dialog, bp_span bytes)
{
	/* Most reads are whole commands, which run straight from the caller's bytes. */
	bool is_behind = bp_buffer_length(&dialog->input) > 0;

	if (!bp_buffer_append(&dialog->input, is_behind ? bytes : run(dialog, bytes))) {
		dialog->phase = BP_DIALOG_OVER;
	} else if (is_behind) {
		dialog->starved = false;
		bp_dialog_resume(dialog);
	}
}

void bp_dialog_hang_up(bp_dialog *dialog)
{
	dialog->hung_up = true;
	bp_queue_end_wait(&dialog->service->queue, &dialog->peer);
	bp_dialog_resume(dialog);
}
