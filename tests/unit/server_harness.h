/* A service with a clock that the test moves, and dialogs that stand in for connections. */
#ifndef BP_TESTS_SERVER_HARNESS_H
#define BP_TESTS_SERVER_HARNESS_H

#include <inttypes.h>
#include <stdarg.h>

#include "check.h"
#include "src/server/dialog.h"

#define DIALOGS 3

/* Sends the commands, and checks all that the dialog has answered since the last look. */
#define SAY(dialog, commands, replies) check_text(converse((dialog), span_of(commands)), (replies), __FILE__, __LINE__)
#define HEAR(dialog, replies) SAY((dialog), "", (replies))

typedef struct {
	bp_service service;
	bp_dialog dialogs[DIALOGS];
} stage;

static stage world;
static bp_dialog *const a = &world.dialogs[0];
static bp_dialog *const b = &world.dialogs[1];
static bp_dialog *const c = &world.dialogs[2];

#define RUN_STAGED(test) (stage_open(1000 * BP_SECOND), RUN(test), stage_close())

static inline void stage_open(bp_instant now)
{
	CHECK(bp_service_init(&world.service, now));
	for (int i = 0; i < DIALOGS; i++) {
		CHECK(bp_dialog_open(&world.dialogs[i], &world.service));
	}
}

static inline void stage_close(void)
{
	for (int i = 0; i < DIALOGS; i++) {
		bp_dialog_close(&world.dialogs[i]);
	}
	bp_service_free(&world.service);
}

static inline void reconnect(bp_dialog *dialog)
{
	bp_service *service = dialog->service;

	bp_dialog_close(dialog);
	CHECK(bp_dialog_open(dialog, service));
}

static inline void pass(uint64_t microseconds)
{
	bp_queue_advance(&world.service.queue, world.service.queue.now + microseconds);
}

/* The replies are valid until the dialog next answers. */
static inline bp_span converse(bp_dialog *dialog, bp_span commands)
{
	bp_dialog_feed(dialog, commands);
	while (bp_dialog_can_resume(dialog)) {
		bp_dialog_resume(dialog);
	}
	bp_span replies = bp_buffer_bytes(&dialog->output);
	bp_buffer_consume(&dialog->output, replies.length);
	return replies;
}

__attribute__((format(printf, 2, 3))) static inline bp_span ask(bp_dialog *dialog, const char *format, ...)
{
	char commands[512];
	va_list arguments;

	va_start(arguments, format);
	int length = vsnprintf(commands, sizeof(commands), format, arguments);
	va_end(arguments);
	return converse(dialog, (bp_span){commands, (size_t)length});
}

static inline bool starts_with(bp_span text, const char *start)
{
	return text.length >= strlen(start) && memcmp(text.data, start, strlen(start)) == 0;
}

/* A number in the answer to a stats command; UINT64_MAX if it is not there. */
static inline uint64_t stat_of(bp_dialog *dialog, const char *command, const char *key)
{
	char label[64];
	uint64_t number = UINT64_MAX;

	(void)snprintf(label, sizeof(label), "\n%s: ", key);
	for (bp_span rest = ask(dialog, "%s\r\n", command); rest.length > 0; rest = bp_span_after(rest, 1)) {
		if (starts_with(rest, label)) {
			rest = bp_span_after(rest, strlen(label));
			bp_number_take(&rest, &number);
			break;
		}
	}
	return number;
}

#endif
