#include "server_address.h"

#include "zend_smart_str.h"

static zend_string *canonical_name(const bp_address *address)
{
	static const char *const schemes[] = {[BP_TCP] = "", [BP_TLS] = "tls://", [BP_UNIX] = "unix://"};
	bool bracketed = address->transport != BP_UNIX && memchr(address->host.data, ':', address->host.length);
	smart_str name = {0};

	smart_str_appends(&name, schemes[address->transport]);
	smart_str_appends(&name, bracketed ? "[" : "");
	smart_str_appendl(&name, address->host.data, address->host.length);
	if (address->transport != BP_UNIX) {
		smart_str_appends(&name, bracketed ? "]:" : ":");
		smart_str_append_unsigned(&name, address->port);
		smart_str_appendl(&name, address->query.data, address->query.length);
	}
	return smart_str_extract(&name);
}

const char *bp_server_address_init(bp_server_address *address, bp_span text, uint16_t default_port)
{
	const char *fault = bp_address_parse(text, default_port, &address->parts);

	if (fault) {
		return fault;
	}
	address->name = canonical_name(&address->parts);
	fault = bp_address_parse(bp_span_of(address->name), default_port, &address->parts);
	if (fault) {
		zend_string_release(address->name);
	}
	return fault;
}
