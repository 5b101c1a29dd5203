/* What each command does to the queue, and its reply. Only dialog.c calls this. */
#ifndef BP_SERVER_EXECUTE_H
#define BP_SERVER_EXECUTE_H

#include "dialog.h"

/* A put or a kick only begins here: it moves the dialog to the phase that the next two functions end. */
void bp_execute_line(bp_dialog *dialog, bp_span line);
void bp_execute_end_put(bp_dialog *dialog, bool has_crlf);

/* Goes on with the kick, and returns how many jobs it moved: at most `budget`. */
uint32_t bp_execute_kick(bp_dialog *dialog, uint32_t budget);

void bp_execute_refuse(bp_dialog *dialog, bp_status status);

bp_reserve_answer bp_execute_answer;

#endif
