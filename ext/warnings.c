#include "warnings.h"

void bp_warnings_begin(bp_warnings *saved)
{
	ZVAL_COPY_VALUE(&saved->handler, &EG(user_error_handler));
	saved->reporting = EG(error_reporting);
	saved->last_type = PG(last_error_type);
	saved->last_line = PG(last_error_lineno);
	saved->last_message = PG(last_error_message);
	saved->last_file = PG(last_error_file);

	ZVAL_UNDEF(&EG(user_error_handler));
	EG(error_reporting) &= E_FATAL_ERRORS;
	PG(last_error_message) = NULL;
	PG(last_error_file) = NULL;
}

static zend_string *without_function(zend_string *message)
{
	static const char separator[] = "(): ";
	const char *end = ZSTR_VAL(message) + ZSTR_LEN(message);
	const char *text = zend_memnstr(ZSTR_VAL(message), separator, sizeof(separator) - 1, end);

	text = text ? text + sizeof(separator) - 1 : ZSTR_VAL(message);
	zend_string *rest = zend_string_init(text, (size_t)(end - text), false);
	zend_string_release(message);
	return rest;
}

zend_string *bp_warnings_end(bp_warnings *saved)
{
	zend_string *message = PG(last_error_message);

	if (PG(last_error_file)) {
		zend_string_release(PG(last_error_file));
	}
	zval_ptr_dtor(&EG(user_error_handler));
	ZVAL_COPY_VALUE(&EG(user_error_handler), &saved->handler);
	EG(error_reporting) = saved->reporting;
	PG(last_error_type) = saved->last_type;
	PG(last_error_lineno) = saved->last_line;
	PG(last_error_message) = saved->last_message;
	PG(last_error_file) = saved->last_file;
	return message ? without_function(message) : NULL;
}
