/* Three clients talk to one queue with a journal. Byte 0xff and the next one switch clients, pass time or hang up;
 * all else is sent. At the end, replaying the journal must give the jobs that the queue has. */
#include <stdlib.h>

#include "src/server/dialog.h"
#include "src/server/replay.h"

#define DIALOGS 3
#define ESCAPE 0xff

static void require(bool condition)
{
	if (!condition) {
		abort();
	}
}

static void drain(bp_dialog *dialog)
{
	do {
		bp_dialog_resume(dialog);
		bp_span output = bp_buffer_bytes(&dialog->output);
		require(output.length == 0 || memcmp(output.data + output.length - 2, "\r\n", 2) == 0);
		bp_buffer_consume(&dialog->output, output.length);
	} while (bp_dialog_can_resume(dialog));
	require(!dialog->peer.waiting || !bp_peer_next_job(&dialog->peer, &dialog->service->queue.tubes));
	require(!dialog->starved || bp_buffer_length(&dialog->input) < BP_MAX_LINE);
}

static void control(bp_dialog *dialog, unsigned action)
{
	bp_service *service = dialog->service;

	if (action == 0) {
		bp_dialog_hang_up(dialog);
	} else if (action == 1) {
		bp_dialog_close(dialog);
		require(bp_dialog_open(dialog, service));
	} else if (action > 40) {
		bp_queue_advance(&service->queue, service->queue.now + (action - 40) * BP_SECOND / 4);
	}
}

static void check_replay(const bp_queue *queue)
{
	bp_journal journal = {0};
	bp_queue copy;

	require(bp_queue_init(&copy, queue->now, NULL));
	copy.journal = &journal;
	require(bp_replay_file(&copy, 1, bp_buffer_bytes(&queue->journal->pending), 0).outcome == BP_REPLAY_WHOLE);
	bp_queue_advance(&copy, queue->now);
	require(copy.memory == queue->memory && journal.live_bytes == queue->journal->live_bytes);
	for (size_t i = 0; i < queue->jobs.width; i++) {
		for (const bp_job *job = queue->jobs.buckets[i]; job; job = job->next_in_bucket) {
			const bp_job *twin = bp_job_table_find(&copy.jobs, job->id);
			require(twin && twin->state == job->state && twin->due == job->due && twin->priority == job->priority &&
			    memcmp(twin->counters, job->counters, sizeof(job->counters)) == 0);
		}
	}
	bp_queue_free(&copy);
	bp_journal_free(&journal);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	bp_span input = {(const char *)data, size};
	bp_service service;
	bp_journal journal = {0};
	bp_dialog dialogs[DIALOGS];
	bp_dialog *speaker = dialogs;

	require(bp_service_init(&service, BP_SECOND) && bp_journal_add_file(&journal, 1));
	bp_journal_add_header(&journal, 0);
	service.queue.journal = &journal;
	service.queue.memory_limit = 4096;
	service.max_job_size = 500;
	for (int i = 0; i < DIALOGS; i++) {
		require(bp_dialog_open(&dialogs[i], &service));
	}
	while (input.length > 0) {
		const char *escape = memchr(input.data, ESCAPE, input.length - 1);
		size_t length = escape ? (size_t)(escape - input.data) : input.length;
		bp_dialog_feed(speaker, (bp_span){input.data, length});
		if (escape) {
			speaker = &dialogs[(uint8_t)escape[1] % DIALOGS];
			control(speaker, (uint8_t)escape[1] / DIALOGS);
		}
		input = bp_span_after(input, escape ? length + 2 : length);
		for (int i = 0; i < DIALOGS; i++) {
			drain(&dialogs[i]);
		}
	}
	for (int i = 0; i < DIALOGS; i++) {
		bp_dialog_close(&dialogs[i]);
	}
	require(service.queue.waiting == 0 && service.queue.counts.in_state[BP_JOB_RESERVED] == 0);
	check_replay(&service.queue);
	bp_service_free(&service);
	bp_journal_free(&journal);
	return 0;
}
