#include "link.h"

#include "../src/platform/process.h"

bp_link *bp_link_new(const zend_string *name)
{
	bp_link *link = pecalloc(1, sizeof(*link) + ZSTR_LEN(name) + 1, true);

	memcpy(link->name, ZSTR_VAL(name), ZSTR_LEN(name));
	link->socket = BP_NO_SOCKET;
	link->next = BEANPOLE_G(links);
	if (link->next) {
		link->next->previous = link;
	}
	BEANPOLE_G(links) = link;
	bp_require_memory(bp_session_init(&link->session));
	return link;
}

static void close_socket(bp_link *link)
{
	if (link->tls) {
		bp_tls_close(link->tls, link->socket);
	} else if (link->socket != BP_NO_SOCKET) {
		bp_socket_close(link->socket);
	}
	link->tls = NULL;
	link->socket = BP_NO_SOCKET;
}

static void free_link(bp_link *link)
{
	bp_session_free(&link->session);
	pefree(link->endpoints, true);
	pefree(link, true);
}

void bp_link_close(bp_link *link)
{
	*(link->previous ? &link->previous->next : &BEANPOLE_G(links)) = link->next;
	if (link->next) {
		link->next->previous = link->previous;
	}
	close_socket(link);
	free_link(link);
}

void bp_links_detach_all(void)
{
	for (bp_link *link = BEANPOLE_G(links); link; link = link->next) {
		if (link->socket != BP_NO_SOCKET) {
			bp_socket_detach(link->socket);
		}
		link->state = BP_LINK_INHERITED;
	}
}

void bp_links_shutdown(zend_beanpole_globals *globals)
{
	while (globals->links) {
		bp_link *link = globals->links;
		globals->links = link->next;
		if (!link->tls) {
			close_socket(link);
		}
		free_link(link);
	}
}

bp_io bp_link_fail(bp_link *link, int error_number, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(link->cause, sizeof(link->cause), format, arguments);
	va_end(arguments);
	link->error_number = error_number;
	return BP_IO_FAILED;
}

static bp_io fail_with(bp_link *link, int error_number)
{
	link->error_number = error_number;
	bp_socket_describe_error(error_number, link->cause, sizeof(link->cause));
	return BP_IO_FAILED;
}

static bp_io resolve(bp_link *link, const bp_address *address)
{
	const char *fault = NULL;
	bp_nanos start = bp_now();

	link->endpoints = safe_pemalloc(BP_MAX_ENDPOINTS, sizeof(bp_endpoint), 0, true);
	link->endpoint_count = bp_resolve(address, link->endpoints, &fault);
	link->lookup_time = bp_now() - start;
	link->state = BP_LINK_CONNECTING;
	return link->endpoint_count ? BP_IO_DONE : bp_link_fail(link, 0, "the host's name did not resolve: %s", fault);
}

static bp_io try_endpoint(bp_link *link, bp_nanos deadline)
{
	bp_nanos now = bp_now();

	if (link->socket == BP_NO_SOCKET) {
		link->attempt_ends = now + (deadline - now) / (bp_nanos)(link->endpoint_count - link->endpoint_index);
		link->socket = bp_socket_connect(&link->endpoints[link->endpoint_index]);
	}
	bp_io io = link->socket == BP_NO_SOCKET ? BP_IO_FAILED : bp_socket_finish_connect(link->socket);
	if (io == BP_IO_FAILED) {
		return fail_with(link, bp_socket_error());
	}
	return io == BP_IO_AGAIN && now >= link->attempt_ends ? fail_with(link, bp_socket_timeout_error()) : io;
}

static bp_io try_endpoints(bp_link *link, const bp_address *address, bp_nanos deadline)
{
	bp_io io;

	while ((io = try_endpoint(link, deadline)) == BP_IO_FAILED && ++link->endpoint_index < link->endpoint_count) {
		close_socket(link);
	}
	if (io != BP_IO_DONE) {
		return io;
	}
	pefree(link->endpoints, true);
	link->endpoints = NULL;
	link->error_number = 0;
	if (address->transport != BP_UNIX) {
		bp_socket_tune(link->socket);
	}
	if (address->transport == BP_TLS) {
		link->state = BP_LINK_HANDSHAKING;
		link->attempt_ends = deadline;
		link->tls = bp_tls_open(link->socket, address, link->cause);
		return link->tls ? BP_IO_DONE : BP_IO_FAILED;
	}
	link->state = BP_LINK_OPEN;
	return bp_socket_allow_lingering(link->socket) ? BP_IO_DONE : fail_with(link, bp_socket_error());
}

static bp_io shake_hands(bp_link *link)
{
	bp_io io = bp_tls_handshake(link->tls, link->cause);

	if (io == BP_IO_DONE) {
		link->state = BP_LINK_OPEN;
	} else if (io == BP_IO_AGAIN && bp_now() >= link->attempt_ends) {
		return bp_link_fail(link, bp_socket_timeout_error(), "the TLS handshake timed out");
	}
	return io;
}

bp_io bp_link_connect(bp_link *link, const bp_address *address, bp_nanos deadline)
{
	bp_io io = link->state == BP_LINK_NEW ? resolve(link, address) : BP_IO_DONE;

	if (io == BP_IO_DONE && link->state == BP_LINK_CONNECTING) {
		io = try_endpoints(link, address, deadline + link->lookup_time);
	}
	if (io == BP_IO_DONE && link->state == BP_LINK_HANDSHAKING) {
		io = shake_hands(link);
	}
	return io;
}

static bool has_output(const bp_link *link)
{
	return bp_buffer_length(&link->session.output) > 0;
}

bp_poll_entry bp_link_poll_entry(const bp_link *link)
{
	return (bp_poll_entry){
	    .socket = link->socket,
	    .writing = link->state == BP_LINK_CONNECTING || (link->state == BP_LINK_OPEN && has_output(link)),
	};
}

static bp_io conclude(bp_link *link, bp_io io, size_t size)
{
	link->moved += size;
	if (io == BP_IO_CLOSED) {
		return bp_link_fail(link, 0, "the server closed it");
	}
	return io == BP_IO_FAILED && !link->tls ? fail_with(link, bp_socket_error()) : io;
}

/* A system call that switches processes wipes the processor's record of return addresses, and then each frame that
 * was on the stack costs a misprediction. So the functions between a method and the socket are inlined. */
static zend_always_inline bp_io write_output(bp_link *link)
{
	bp_io io = BP_IO_DONE;

	while (io == BP_IO_DONE && has_output(link)) {
		bp_span bytes = bp_buffer_bytes(&link->session.output);
		size_t size;
		io = link->tls ? bp_tls_write(link->tls, bytes, &size, link->cause)
		               : bp_socket_write(link->socket, bytes, &size);
		io = conclude(link, io, size);
		bp_session_sent(&link->session, size);
	}
	return io;
}

bp_io bp_link_write(bp_link *link)
{
	return write_output(link);
}

static zend_always_inline bp_io read_input(bp_link *link, bool linger)
{
	size_t size;
	char *room = bp_session_room(&link->session, &size);

	if (!room) {
		return bp_link_fail(link, 0, "there is no memory for the reply");
	}
	bp_io io = link->tls ? bp_tls_read(link->tls, room, &size, link->cause)
	                     : bp_socket_read(link->socket, room, &size, linger);
	bp_buffer_commit(&link->session.input, size);
	return conclude(link, io, size);
}

bp_io bp_link_read(bp_link *link)
{
	return read_input(link, false);
}

bp_io bp_link_exchange(bp_link *link, bp_nanos timeout, bool expecting)
{
	bp_io io = write_output(link);

	if (io == BP_IO_FAILED) {
		/* Replies that came before the end still say what became of their commands. */
		return bp_link_read(link) == BP_IO_DONE ? BP_IO_DONE : BP_IO_FAILED;
	}
	if (link->tls) {
		/* A poll cannot see what OpenSSL has read ahead. */
		if ((io = bp_link_read(link)) != BP_IO_AGAIN) {
			return io;
		}
	} else if (expecting && io == BP_IO_DONE && timeout >= BP_LINGER) {
		return read_input(link, true);
	}

	bp_poll_entry entry = bp_link_poll_entry(link);
	if ((io = bp_socket_poll(&entry, 1, timeout)) != BP_IO_DONE) {
		return io == BP_IO_FAILED ? fail_with(link, bp_socket_error()) : io;
	}
	return bp_link_read(link) == BP_IO_FAILED ? BP_IO_FAILED : BP_IO_DONE;
}

bool bp_link_is_alive(bp_link *link)
{
	return bp_link_read(link) == BP_IO_AGAIN;
}
