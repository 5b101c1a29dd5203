#include "tls.h"

#include "ext/standard/file.h"
#include "php_network.h"

#include "warnings.h"

#define KEY_SIZE 48

/* Its name in the engine's list of persistent streams. */
static size_t name_stream(char key[KEY_SIZE], bp_socket socket)
{
	return (size_t)snprintf(key, KEY_SIZE, "beanpole:tls:%" PRIdPTR, socket);
}

static void set_option(php_stream_context *context, const char *name, bp_span text)
{
	zval value;

	ZVAL_STR(&value, bp_string_of(text));
	php_stream_context_set_option(context, "ssl", name, &value);
	zval_ptr_dtor(&value);
}

/* A context of its own, so that an application's default context cannot turn verification off. */
static void attach_context(php_stream *stream, const bp_address *address)
{
	php_stream_context *context = php_stream_context_alloc();

	set_option(context, "peer_name", address->host);
	for (size_t i = 0; i < BP_TLS_OPTION_COUNT; i++) {
		if (address->tls_options[i].length > 0) {
			set_option(context, bp_tls_option_names[i], address->tls_options[i]);
		}
	}
	php_stream_context_set(stream, context);
	zend_list_delete(context->res);
}

/* Returns whether there was a warning, which is then the cause. */
static bool end_capture(bp_warnings *warnings, char cause[BP_CAUSE_SIZE])
{
	zend_string *warning = bp_warnings_end(warnings);

	if (warning) {
		size_t used = strlcpy(cause, "TLS: ", BP_CAUSE_SIZE);
		for (size_t i = 0; i < ZSTR_LEN(warning) && used + 1 < BP_CAUSE_SIZE; i++) {
			unsigned char c = (unsigned char)ZSTR_VAL(warning)[i];
			cause[used++] = (char)(c < ' ' || c > '~' ? ' ' : c);
		}
		cause[used] = '\0';
		zend_string_release(warning);
	}
	return warning != NULL;
}

php_stream *bp_tls_open(bp_socket socket, const bp_address *address, char cause[BP_CAUSE_SIZE])
{
	static const char url[] = "tcp://unconnected";
	char key[KEY_SIZE];
	bp_warnings warnings;

	if (!zend_hash_str_exists(php_stream_xport_get_hash(), ZEND_STRL("tls"))) {
		strlcpy(cause, "TLS needs PHP's openssl extension", BP_CAUSE_SIZE);
		return NULL;
	}
	name_stream(key, socket);
	php_stream *stream =
	    php_stream_xport_create(url, sizeof(url) - 1, 0, STREAM_XPORT_CLIENT, key, NULL, NULL, NULL, NULL);
	if (!stream) {
		strlcpy(cause, "PHP could not create a stream for TLS", BP_CAUSE_SIZE);
		return NULL;
	}
	php_netstream_data_t *network = stream->abstract;
	network->socket = (php_socket_t)socket;
	php_stream_set_option(stream, PHP_STREAM_OPTION_BLOCKING, 0, NULL);
	attach_context(stream, address);

	strlcpy(cause, "TLS could not be set up", BP_CAUSE_SIZE);
	bp_warnings_begin(&warnings);
	bool ready = php_stream_xport_crypto_setup(stream, STREAM_CRYPTO_METHOD_TLS_CLIENT, NULL) >= 0;
	end_capture(&warnings, cause);

	/* Without a resource, no script can reach the stream, and the end of the request passes it by. */
	zend_list_delete(stream->res);
	stream->res = NULL;
	if (!ready) {
		network->socket = SOCK_ERR;
		bp_tls_close(stream, socket);
		return NULL;
	}
	return stream;
}

bp_io bp_tls_handshake(php_stream *stream, char cause[BP_CAUSE_SIZE])
{
	bp_warnings warnings;

	strlcpy(cause, "the TLS handshake failed", BP_CAUSE_SIZE);
	bp_warnings_begin(&warnings);
	int progress = php_stream_xport_crypto_enable(stream, 1);
	end_capture(&warnings, cause);
	if (progress == 0) {
		return BP_IO_AGAIN;
	}
	php_stream_context_set(stream, NULL);
	return progress > 0 ? BP_IO_DONE : BP_IO_FAILED;
}

/* Calls the stream's own operations, since its buffering would hide bytes from a poll. */
static bp_io transfer(php_stream *stream, char *room, const char *bytes, size_t *size, char cause[BP_CAUSE_SIZE])
{
	bp_warnings warnings;

	bp_warnings_begin(&warnings);
	errno = 0;
	ssize_t count = room ? stream->ops->read(stream, room, *size) : stream->ops->write(stream, bytes, *size);
	bool again = errno == EAGAIN && !stream->eof;
	bool warned = end_capture(&warnings, cause);

	*size = count > 0 ? (size_t)count : 0;
	if (count > 0 || again) {
		return count > 0 ? BP_IO_DONE : BP_IO_AGAIN;
	}
	return warned ? BP_IO_FAILED : BP_IO_CLOSED;
}

bp_io bp_tls_write(php_stream *stream, bp_span bytes, size_t *size, char cause[BP_CAUSE_SIZE])
{
	*size = bytes.length;
	return transfer(stream, NULL, bytes.data, size, cause);
}

bp_io bp_tls_read(php_stream *stream, char *room, size_t *size, char cause[BP_CAUSE_SIZE])
{
	return transfer(stream, room, NULL, size, cause);
}

void bp_tls_close(php_stream *stream, bp_socket socket)
{
	char key[KEY_SIZE];

	/* Closing makes OpenSSL write: it would finish a record that we have reported as not sent. */
	if (((php_netstream_data_t *)stream->abstract)->socket != SOCK_ERR) {
		bp_socket_detach(socket);
	}
	if (EG(flags) & EG_FLAGS_IN_RESOURCE_SHUTDOWN) {
		stream->ctx = NULL; /* the engine has freed it, or is about to */
	}
	zend_hash_str_del(&EG(persistent_list), key, name_stream(key, socket));
}
