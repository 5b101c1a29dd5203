/* The protocol over a socket object that the app wrote, mocked, or took from the package.
 * A function that returns false has thrown. */
#ifndef BP_EXT_PHEANSTALK_APP_SOCKET_H
#define BP_EXT_PHEANSTALK_APP_SOCKET_H

#include "dispatcher.h"

/* A reply as the package's commands want it. */
typedef struct {
	bp_status status;  /* of the line's first word; BP_STATUS_COUNT if that is none */
	zend_string *line; /* without its CRLF */
	zend_string *data; /* NULL unless the status has data */
} bp_raw_reply;

void bp_raw_reply_release(bp_raw_reply *reply);

/* BP_STATUS_COUNT if the line does not start with a status. */
bp_status bp_status_of_line(const zend_string *line);

/* Asks the factory for a socket, unless there is one. */
bool bp_app_socket_open(bp_dispatcher *dispatcher);

/* Disconnects the socket, if there is one, and forgets it. An exception may be pending. */
void bp_app_socket_close(bp_dispatcher *dispatcher);

/* Writes a whole command and reads its reply. `timeout` is 8's argument to getLine(), or NULL.
 * A socket that fails in between is closed, and the next one is told the tubes first. */
bool bp_app_socket_exchange(bp_dispatcher *dispatcher, bp_span request, zval *timeout, bp_raw_reply *reply);

/* As bp_dispatcher_call(). */
bool bp_app_socket_call(bp_dispatcher *dispatcher, const bp_command *command, bp_result *result);

#endif
