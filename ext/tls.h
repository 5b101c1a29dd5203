/* TLS over a connected socket, by way of PHP's own ssl streams, so that the extension links to no TLS library.
 * Nothing here blocks, and all of it must run on PHP's thread. A failure leaves its reason in `cause`. */
#ifndef BP_EXT_TLS_H
#define BP_EXT_TLS_H

#include "php_beanpole.h"

#include "../src/platform/socket.h"

#define BP_CAUSE_SIZE 320

/* The stream owns the socket from here on, and outlives the request. NULL: it failed, and owns nothing. */
php_stream *bp_tls_open(bp_socket socket, const bp_address *address, char cause[BP_CAUSE_SIZE]);

bp_io bp_tls_handshake(php_stream *stream, char cause[BP_CAUSE_SIZE]);
bp_io bp_tls_write(php_stream *stream, bp_span bytes, size_t *size, char cause[BP_CAUSE_SIZE]);
bp_io bp_tls_read(php_stream *stream, char *room, size_t *size, char cause[BP_CAUSE_SIZE]);
void bp_tls_close(php_stream *stream, bp_socket socket);

#endif
