#include "command.h"

#define NAME(literal) .name = {(literal), sizeof(literal) - 1}

const bp_verb_syntax bp_verbs[BP_VERB_COUNT] = {
    [BP_PUT] = {NAME("put"), {BP_ARGUMENT_PRIORITY, BP_ARGUMENT_DELAY, BP_ARGUMENT_TTR, BP_ARGUMENT_BODY}},
    [BP_USE] = {NAME("use"), {BP_ARGUMENT_TUBE}},
    [BP_RESERVE] = {NAME("reserve")},
    [BP_RESERVE_WITH_TIMEOUT] = {NAME("reserve-with-timeout"), {BP_ARGUMENT_TIMEOUT}},
    [BP_RESERVE_JOB] = {NAME("reserve-job"), {BP_ARGUMENT_ID}},
    [BP_DELETE] = {NAME("delete"), {BP_ARGUMENT_ID}},
    [BP_RELEASE] = {NAME("release"), {BP_ARGUMENT_ID, BP_ARGUMENT_PRIORITY, BP_ARGUMENT_DELAY}},
    [BP_BURY] = {NAME("bury"), {BP_ARGUMENT_ID, BP_ARGUMENT_PRIORITY}},
    [BP_TOUCH] = {NAME("touch"), {BP_ARGUMENT_ID}},
    [BP_WATCH] = {NAME("watch"), {BP_ARGUMENT_TUBE}},
    [BP_IGNORE] = {NAME("ignore"), {BP_ARGUMENT_TUBE}},
    [BP_PEEK] = {NAME("peek"), {BP_ARGUMENT_ID}},
    [BP_PEEK_READY] = {NAME("peek-ready")},
    [BP_PEEK_DELAYED] = {NAME("peek-delayed")},
    [BP_PEEK_BURIED] = {NAME("peek-buried")},
    [BP_KICK] = {NAME("kick"), {BP_ARGUMENT_BOUND}},
    [BP_KICK_JOB] = {NAME("kick-job"), {BP_ARGUMENT_ID}},
    [BP_STATS] = {NAME("stats")},
    [BP_STATS_JOB] = {NAME("stats-job"), {BP_ARGUMENT_ID}},
    [BP_STATS_TUBE] = {NAME("stats-tube"), {BP_ARGUMENT_TUBE}},
    [BP_LIST_TUBES] = {NAME("list-tubes")},
    [BP_LIST_TUBE_USED] = {NAME("list-tube-used")},
    [BP_LIST_TUBES_WATCHED] = {NAME("list-tubes-watched")},
    [BP_PAUSE_TUBE] = {NAME("pause-tube"), {BP_ARGUMENT_TUBE, BP_ARGUMENT_DELAY}},
    [BP_QUIT] = {NAME("quit")},
};

static char *write_bytes(char *to, bp_span bytes)
{
	if (bytes.length > 0) {
		memcpy(to, bytes.data, bytes.length);
	}
	return to + bytes.length;
}

static char *write_argument(char *to, bp_argument argument, const bp_command *command)
{
	switch (argument) {
		case BP_ARGUMENT_ID:
			return bp_number_write(to, command->id);
		case BP_ARGUMENT_PRIORITY:
			return bp_number_write(to, command->priority);
		case BP_ARGUMENT_DELAY:
			return bp_number_write(to, command->delay);
		case BP_ARGUMENT_TTR:
			return bp_number_write(to, command->ttr);
		case BP_ARGUMENT_TIMEOUT:
			return bp_number_write(to, command->timeout);
		case BP_ARGUMENT_BOUND:
			return bp_number_write(to, command->bound);
		case BP_ARGUMENT_TUBE:
			return write_bytes(to, command->tube);
		case BP_ARGUMENT_BODY:
			to = bp_number_write(to, command->body.length);
			return write_bytes(write_bytes(to, BP_SPAN("\r\n")), command->body);
		case BP_ARGUMENT_END:
			break;
	}
	return to;
}

bool bp_command_write(bp_buffer *output, const bp_command *command)
{
	const bp_verb_syntax *syntax = &bp_verbs[command->verb];
	char *start = bp_buffer_reserve(output, BP_MAX_LINE + (command->verb == BP_PUT ? command->body.length + 2 : 0));

	if (!start) {
		return false;
	}
	char *end = write_bytes(start, syntax->name);
	for (const bp_argument *argument = syntax->arguments; *argument != BP_ARGUMENT_END; argument++) {
		*end++ = ' ';
		end = write_argument(end, *argument, command);
	}
	end = write_bytes(end, BP_SPAN("\r\n"));
	bp_buffer_commit(output, (size_t)(end - start));
	return true;
}
