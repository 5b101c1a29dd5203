#include "check.h"

#include "src/protocol/command.h"

static void each_verb_is_written_with_its_own_arguments(void)
{
	static const char *const lines[BP_VERB_COUNT] = {
	    [BP_PUT] = "put 1 2 3 4\r\na\r\nb\r\n",
	    [BP_USE] = "use mail\r\n",
	    [BP_RESERVE] = "reserve\r\n",
	    [BP_RESERVE_WITH_TIMEOUT] = "reserve-with-timeout 5\r\n",
	    [BP_RESERVE_JOB] = "reserve-job 7\r\n",
	    [BP_DELETE] = "delete 7\r\n",
	    [BP_RELEASE] = "release 7 1 2\r\n",
	    [BP_BURY] = "bury 7 1\r\n",
	    [BP_TOUCH] = "touch 7\r\n",
	    [BP_WATCH] = "watch mail\r\n",
	    [BP_IGNORE] = "ignore mail\r\n",
	    [BP_PEEK] = "peek 7\r\n",
	    [BP_PEEK_READY] = "peek-ready\r\n",
	    [BP_PEEK_DELAYED] = "peek-delayed\r\n",
	    [BP_PEEK_BURIED] = "peek-buried\r\n",
	    [BP_KICK] = "kick 6\r\n",
	    [BP_KICK_JOB] = "kick-job 7\r\n",
	    [BP_STATS] = "stats\r\n",
	    [BP_STATS_JOB] = "stats-job 7\r\n",
	    [BP_STATS_TUBE] = "stats-tube mail\r\n",
	    [BP_LIST_TUBES] = "list-tubes\r\n",
	    [BP_LIST_TUBE_USED] = "list-tube-used\r\n",
	    [BP_LIST_TUBES_WATCHED] = "list-tubes-watched\r\n",
	    [BP_PAUSE_TUBE] = "pause-tube mail 2\r\n",
	    [BP_QUIT] = "quit\r\n",
	};
	bp_command command = {.priority = 1, .delay = 2, .ttr = 3, .timeout = 5, .bound = 6, .id = 7};

	command.tube = BP_SPAN("mail");
	command.body = BP_SPAN("a\r\nb");
	for (command.verb = 0; command.verb < BP_VERB_COUNT; command.verb++) {
		bp_buffer output = {0};
		CHECK(bp_command_write(&output, &command));
		CHECK_TEXT(bp_buffer_bytes(&output), lines[command.verb]);
		bp_buffer_free(&output);
	}
}

static void the_largest_arguments_fit_in_a_line(void)
{
	char tube[BP_MAX_TUBE_NAME];
	bp_command command = {.id = UINT64_MAX, .tube = {memset(tube, 'a', sizeof(tube)), sizeof(tube)}};

	command.priority = command.delay = command.ttr = command.timeout = command.bound = UINT32_MAX;
	for (command.verb = 0; command.verb < BP_VERB_COUNT; command.verb++) {
		bp_buffer output = {0};
		CHECK(bp_command_write(&output, &command) && bp_buffer_length(&output) <= BP_MAX_LINE);
		bp_buffer_free(&output);
	}
}

static void commands_queue_up_and_a_body_may_be_empty(void)
{
	bp_buffer output = {0};

	CHECK(bp_command_write(&output, &(bp_command){.verb = BP_PUT}));
	CHECK(bp_command_write(&output, &(bp_command){.verb = BP_RESERVE}));
	CHECK_TEXT(bp_buffer_bytes(&output), "put 0 0 0 0\r\n\r\nreserve\r\n");
	bp_buffer_free(&output);
}

int main(void)
{
	RUN(each_verb_is_written_with_its_own_arguments);
	RUN(the_largest_arguments_fit_in_a_line);
	RUN(commands_queue_up_and_a_body_may_be_empty);
	return check_finish();
}
