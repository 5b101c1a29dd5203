/* The log as the queue sees it, with no I/O: records on their way to the disk, and which files still matter. */
#ifndef BP_SERVER_JOURNAL_H
#define BP_SERVER_JOURNAL_H

#include "../protocol/buffer.h"
#include "record.h"

#define BP_LEASE_IDS 1000000  /* how far a lease reaches beyond the last id */
#define BP_USUAL_WRITE 524288 /* the disk space for a write of this size is always held back */

typedef enum {
	BP_JOURNAL_HEALTHY,
	BP_JOURNAL_FULL,    /* the disk has room only for what drains the queue: no puts */
	BP_JOURNAL_STALLED, /* a write has failed and is being tried again: no changes */
	BP_JOURNAL_BROKEN,  /* what the disk holds can no longer be known: the server must end */
} bp_journal_condition;

typedef struct {
	uint64_t size; /* bytes, the pending ones included */
	uint64_t jobs; /* live jobs whose body is here */
} bp_journal_file;

/* Zeroed memory is a journal with no file yet. */
typedef struct bp_journal {
	bp_journal_condition condition;
	bp_buffer pending; /* for the end of the current file */
	/* Positions in the stream of all bytes since the start: synced <= written <= appended. */
	uint64_t appended;
	uint64_t written;
	uint64_t synced;
	uint64_t attested;       /* the log itself says that it is synced up to here */
	uint64_t awaited;        /* the sync up to here is not to wait for its interval */
	uint64_t synced_id;      /* the put of every job up to this one is synced */
	bool replies_are_synced; /* a reply waits for the sync, and not only for the write */
	int64_t clock_skew;      /* the time of day less the queue's time */
	bp_buffer files;         /* of bp_journal_file, from `oldest` to `current` */
	uint32_t oldest;
	uint32_t current;
	uint64_t file_bytes;  /* in those files */
	uint64_t live_bytes;  /* that the live jobs would take in fresh files */
	uint32_t sweep_below; /* compaction is emptying the files before this one, if any are left */
	size_t sweep_bucket;
	uint64_t records;
	uint64_t migrated;
	/* A client learns of an id only once a synced lease covers it, so a restart knows which ids lost puts can have had.
	 */
	uint64_t lease; /* the highest id covered */
	uint64_t synced_lease;
	uint64_t boot; /* of the machine, when the lease was taken */
	/* Holds back the space for an unusually large write, or returns false. Needed only to admit changes. */
	bool (*hold_space)(struct bp_journal *journal, size_t write_size);
} bp_journal;

void bp_journal_free(bp_journal *journal);

bp_journal_file *bp_journal_file_at(const bp_journal *journal, uint32_t number);

static inline uint64_t bp_journal_current_size(const bp_journal *journal)
{
	return bp_journal_file_at(journal, journal->current)->size;
}

/* Makes file `number` current: the next after the last, or any as the first. False: out of memory. */
bool bp_journal_add_file(bp_journal *journal, uint32_t number);

/* Begins the current file, which is empty. */
void bp_journal_add_header(bp_journal *journal, uint64_t last_id);

/* Records that ids may be given out up to BP_LEASE_IDS beyond the last. */
void bp_journal_renew_lease(bp_journal *journal, uint64_t last_id);

/* Records that no further id is given out, as the last word of a run. */
void bp_journal_end_lease(bp_journal *journal, uint64_t last_id);

/* Records how far the current file is synced, if any of it is. By that a start-up tells damage from a lost write. */
void bp_journal_attest_sync(bp_journal *journal);

/* Whether a client may now put this job; or, for NULL, change one. */
bool bp_journal_admits(bp_journal *journal, const bp_job *draft);

/* Records a change that has been made, except that a delete comes first. `journal` may be NULL. */
void bp_journal_add(bp_journal *journal, bp_record_type type, bp_job *job);

/* Counts the job as living in the current file, or no longer in its own. bp_journal_add() does both by itself. */
void bp_journal_house(bp_journal *journal, bp_job *job);
void bp_journal_evict(bp_journal *journal, bp_job *job);

/* Records which file is the oldest, by which a start-up can tell that one has gone missing. */
void bp_journal_add_oldest(bp_journal *journal);

/* Drops the oldest files that hold no live job, and records that. They may be removed once the record is synced. */
void bp_journal_retire_files(bp_journal *journal);

/* Compaction: a sweep copies the jobs of all older files to the current one, about `budget` bytes a call. */
void bp_journal_start_sweep(bp_journal *journal);
void bp_journal_sweep(bp_journal *journal, const bp_job_table *jobs, uint64_t budget);

/* Whether the last lease is known to have been taken in that boot of the machine. */
static inline bool bp_journal_is_from_boot(const bp_journal *journal, uint64_t boot)
{
	return boot != 0 && boot == journal->boot;
}

static inline bool bp_journal_is_sweeping(const bp_journal *journal)
{
	return journal->oldest < journal->sweep_below;
}

#endif
