/* One client's conversation with the queue: bytes in, bytes out, and no socket. */
#ifndef BP_SERVER_DIALOG_H
#define BP_SERVER_DIALOG_H

#include "service.h"

#define BP_DIALOG_INPUT_LIMIT 65536   /* with this much that it cannot run yet, a dialog wants no more */
#define BP_DIALOG_OUTPUT_LIMIT 262144 /* with this much unsent, it runs no further command */

typedef enum {
	BP_DIALOG_AT_LINE,
	BP_DIALOG_IN_LONG_LINE, /* dropping bytes up to a CRLF */
	BP_DIALOG_IN_BODY,
	BP_DIALOG_IN_KICK,
	BP_DIALOG_OVER, /* after quit, or with no memory for a reply: send the output, then close */
} bp_dialog_phase;

typedef struct {
	bp_peer peer;
	bp_service *service;
	bp_list active;
	bp_buffer input;  /* what has come and could not be run yet */
	bp_buffer output; /* the owner consumes what it sends */
	uint64_t number;  /* 1 for the server's first connection */
	bp_dialog_phase phase;
	struct {
		bp_job *draft;     /* NULL while a refused body is dropped */
		bp_status refusal; /* why it was */
		uint32_t left;     /* bytes still to come, without the CRLF */
	} body;
	struct {
		bp_job_state from;
		uint32_t left;
		uint32_t done;
	} kick;
	/* The output may be sent once the journal is written, and synced, up to these positions. */
	uint64_t needs_written;
	uint64_t needs_synced;
	bool held;    /* set by the owner while the output waits for a sync: more commands would only prolong that */
	bool starved; /* the input is too short for the next step */
	bool hung_up; /* the client has shut its side, so no reserve waits */
	bool is_producer;
	bool is_worker;
} bp_dialog;

/* False: out of memory. The service can be freed either way, once its dialogs are closed. It must not move. */
bool bp_service_init(bp_service *service, bp_instant now);
void bp_service_free(bp_service *service);

/* False: out of memory, and there is nothing to close. */
bool bp_dialog_open(bp_dialog *dialog, bp_service *service);
void bp_dialog_close(bp_dialog *dialog);

/* Runs as many commands as it can, and keeps the rest of the bytes for bp_dialog_resume(). */
void bp_dialog_feed(bp_dialog *dialog, bp_span bytes);
void bp_dialog_resume(bp_dialog *dialog);

/* Would bp_dialog_resume() get any further? */
bool bp_dialog_can_resume(const bp_dialog *dialog);

void bp_dialog_hang_up(bp_dialog *dialog);

#endif
