#include "journal.h"

#include "tube.h"

#define VISIT_COST 32 /* what passing a bucket takes from a sweep's budget */

void bp_journal_free(bp_journal *journal)
{
	bp_buffer_free(&journal->pending);
	bp_buffer_free(&journal->files);
}

bp_journal_file *bp_journal_file_at(const bp_journal *journal, uint32_t number)
{
	return (bp_journal_file *)(void *)(journal->files.data + journal->files.start) + (number - journal->oldest);
}

bool bp_journal_add_file(bp_journal *journal, uint32_t number)
{
	const bp_journal_file file = {0};

	if (!bp_buffer_append(&journal->files, (bp_span){(const char *)&file, sizeof(file)})) {
		return false;
	}
	if (journal->current == 0) {
		journal->oldest = number;
	}
	journal->current = number;
	return true;
}

/* Where the next `size` bytes go. NULL: a change is now in memory that the log can never hold. */
static char *extend(bp_journal *journal, size_t size)
{
	char *room = bp_buffer_reserve(&journal->pending, size);

	if (!room) {
		journal->condition = BP_JOURNAL_BROKEN;
		return NULL;
	}
	bp_buffer_commit(&journal->pending, size);
	bp_journal_file_at(journal, journal->current)->size += size;
	journal->file_bytes += size;
	journal->appended += size;
	return room;
}

static void append(bp_journal *journal, const bp_record *record)
{
	char *room = extend(journal, bp_record_size(record));

	if (room) {
		bp_record_write(room, record);
		journal->records++;
	}
}

void bp_journal_add_header(bp_journal *journal, uint64_t last_id)
{
	bp_log_header header = {.version = BP_LOG_VERSION, .number = journal->current, .last_id = last_id};
	char *room = extend(journal, BP_LOG_HEADER_SIZE);

	if (journal->current > journal->oldest) {
		header.previous_size = bp_journal_file_at(journal, journal->current - 1)->size;
	}
	if (room) {
		bp_log_header_write(room, &header);
	}
}

static void add_lease(bp_journal *journal, uint64_t last_id, uint64_t lease)
{
	journal->lease = lease;
	append(journal, &(bp_record){.type = BP_RECORD_LEASE, .id = lease + 1, .last_id = last_id, .boot = journal->boot});
	journal->awaited = journal->appended;
}

void bp_journal_renew_lease(bp_journal *journal, uint64_t last_id)
{
	add_lease(journal, last_id, last_id + BP_LEASE_IDS);
}

void bp_journal_end_lease(bp_journal *journal, uint64_t last_id)
{
	add_lease(journal, last_id, last_id);
}

void bp_journal_attest_sync(bp_journal *journal)
{
	uint64_t size = bp_journal_current_size(journal);
	uint64_t unsynced = journal->appended - journal->synced;

	if (unsynced < size && bp_buffer_reserve(&journal->pending, BP_SHORT_RECORD_SIZE)) {
		journal->attested = journal->synced;
		append(journal, &(bp_record){.type = BP_RECORD_SYNCED, .id = size - unsynced});
	}
}

/* A write that outgrew the space held back would stall on a full disk, and with it the deletes that could make room. */
static bool has_disk_space(bp_journal *journal, size_t size)
{
	size_t write_size = bp_buffer_length(&journal->pending) + size;

	return write_size <= BP_USUAL_WRITE || journal->condition != BP_JOURNAL_HEALTHY ||
	    journal->hold_space(journal, write_size);
}

bool bp_journal_admits(bp_journal *journal, const bp_job *draft)
{
	/* Room for a second record too, as the change may hand the job to a waiting reserve. */
	size_t size = BP_STATE_RECORD_SIZE + bp_job_record_size(BP_MAX_TUBE_NAME, draft ? draft->size : 0);

	return journal->condition <= (draft ? BP_JOURNAL_HEALTHY : BP_JOURNAL_FULL) &&
	    (!draft || has_disk_space(journal, size)) && bp_buffer_reserve(&journal->pending, size);
}

void bp_journal_house(bp_journal *journal, bp_job *job)
{
	job->file = journal->current;
	bp_journal_file_at(journal, job->file)->jobs++;
	journal->live_bytes += bp_job_record_size(job->tube->name.length, job->size);
}

void bp_journal_evict(bp_journal *journal, bp_job *job)
{
	bp_journal_file_at(journal, job->file)->jobs--;
	journal->live_bytes -= bp_job_record_size(job->tube->name.length, job->size);
	job->file = 0;
}

static void describe(const bp_journal *journal, const bp_job *job, bp_record *record)
{
	if (job->state == BP_JOB_DELAYED || job->state == BP_JOB_BURIED) {
		record->state = job->state;
		record->due = job->due + (job->state == BP_JOB_DELAYED ? (uint64_t)journal->clock_skew : 0);
	}
	record->priority = job->priority;
	record->delay = job->delay;
	memcpy(record->counters, job->counters, sizeof(record->counters));
	/* A job from before a clock was set far back would otherwise seem to be from before 1970. */
	int64_t created = (int64_t)job->created + journal->clock_skew;
	record->created = created > 0 ? (uint64_t)created : 0;
	record->ttr = job->ttr;
	record->tube = job->tube->name;
	record->body = (bp_span){job->body, job->size};
}

void bp_journal_add(bp_journal *journal, bp_record_type type, bp_job *job)
{
	if (!journal) {
		return;
	}
	bp_record record = {.type = type, .id = job->id};
	if (type == BP_RECORD_JOB || type == BP_RECORD_STATE) {
		describe(journal, job, &record);
	}
	append(journal, &record);
	if (type == BP_RECORD_DELETE) {
		bp_journal_evict(journal, job);
	} else if (type == BP_RECORD_JOB) {
		bp_journal_house(journal, job);
	}
}

void bp_journal_add_oldest(bp_journal *journal)
{
	append(journal, &(bp_record){.type = BP_RECORD_OLDEST, .id = journal->oldest});
}

void bp_journal_retire_files(bp_journal *journal)
{
	uint32_t oldest = journal->oldest;

	/* Only from the front: a later file holds the deletes of jobs in earlier ones. */
	while (journal->oldest < journal->current && bp_journal_file_at(journal, journal->oldest)->jobs == 0) {
		journal->file_bytes -= bp_journal_file_at(journal, journal->oldest)->size;
		bp_buffer_consume(&journal->files, sizeof(bp_journal_file));
		journal->oldest++;
	}
	if (journal->oldest != oldest) {
		bp_journal_add_oldest(journal);
	}
}

void bp_journal_start_sweep(bp_journal *journal)
{
	journal->sweep_below = journal->current;
}

/* False: there is no room for it now. */
static bool migrate(bp_journal *journal, bp_job *job)
{
	size_t size = bp_job_record_size(job->tube->name.length, job->size);

	if (!has_disk_space(journal, size) || !bp_buffer_reserve(&journal->pending, size)) {
		return false;
	}
	bp_journal_evict(journal, job);
	bp_journal_add(journal, BP_RECORD_JOB, job);
	journal->migrated++;
	return true;
}

/* It walks the id table, round and round until the old files are empty, so a job needs no link to its file. */
void bp_journal_sweep(bp_journal *journal, const bp_job_table *jobs, uint64_t budget)
{
	uint64_t start = journal->appended;

	for (size_t visits = 0; visits < jobs->width && journal->appended - start + visits * VISIT_COST < budget;
	     visits++) {
		journal->sweep_bucket = journal->sweep_bucket + 1 < jobs->width ? journal->sweep_bucket + 1 : 0;
		for (bp_job *job = jobs->buckets[journal->sweep_bucket]; job; job = job->next_in_bucket) {
			if (job->file < journal->sweep_below && !migrate(journal, job)) {
				return;
			}
		}
	}
}
