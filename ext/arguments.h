/* Checks on the native classes' arguments, made before a byte is sent.
 * Each takes the argument's position, and returns false after it has thrown an error that names the value. */
#ifndef BP_EXT_ARGUMENTS_H
#define BP_EXT_ARGUMENTS_H

#include "connection.h"

#define BP_MAX_NESTING 512 /* levels in a job's payload */

bool bp_check_range(uint32_t position, zend_long value, zend_long least, uint64_t most);
bool bp_check_seconds(uint32_t position, double seconds, bool zero_allowed, double most, bp_nanos *length);
bool bp_check_tube(uint32_t position, const zend_string *tube);

/* The caller releases the address's name. */
bool bp_check_address(uint32_t position, bp_span text, bp_server_address *address);

/* Returns an emalloc()ed list without repeats, or NULL. The caller releases the names. */
bp_server_address *bp_check_addresses(uint32_t position, HashTable *texts, size_t *count);

/* A constructor's arguments 2 to 4. */
typedef struct {
	double connect_timeout;
	double io_timeout;
	bool persistent;
	bool persistent_is_null;
} bp_option_arguments;

#define BP_DEFAULT_OPTION_ARGUMENTS \
	{ \
		bp_in_seconds(BP_DEFAULT_CONNECT_TIMEOUT), bp_in_seconds(BP_DEFAULT_IO_TIMEOUT), false, true \
	}

bool bp_check_options(const bp_option_arguments *arguments, bp_options *options);

/* These parse the whole call, for the methods that Client and Pool share. The command borrows its body. */
bool bp_parse_tube(zend_execute_data *execute_data, bp_span *tube);
bool bp_parse_put(zend_execute_data *execute_data, bp_command *command, zend_string **body);
bool bp_parse_put_many(zend_execute_data *execute_data, bp_command *command, zval **bodies);

/* The caller releases `body`. */
bool bp_parse_dispatch(zend_execute_data *execute_data, bp_command *command, zend_string **body);

#endif
