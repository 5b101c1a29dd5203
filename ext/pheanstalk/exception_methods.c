/* The constructors and factories of the exception classes, for the package's commands and sockets to call. */
#include "errors.h"

#include "zend_enum.h"
#include "zend_exceptions.h"

#include "userland.h"
#include "values.h"

/* Takes over the message. */
static void set_message(zval *exception, zend_string *message)
{
	zend_update_property_str(zend_ce_exception, Z_OBJ_P(exception), ZEND_STRL("message"), message);
	zend_string_release(message);
}

PHP_METHOD(Pheanstalk_Exception_ConnectionException, __construct)
{
	zend_string *cause;

	if (bp_accept_arguments(execute_data) && (cause = zval_try_get_string(bp_given(execute_data, 1)))) {
		zend_long number = zval_get_long(bp_given(execute_data, 0));
		set_message(ZEND_THIS, zend_strpprintf(0, "Socket error " ZEND_LONG_FMT ": %s", number, ZSTR_VAL(cause)));
		zend_string_release(cause);
	}
}

PHP_METHOD(Pheanstalk_Exception_JobBuriedException, __construct)
{
	if (bp_accept_arguments(execute_data)) {
		zend_update_property(Z_OBJCE_P(ZEND_THIS), Z_OBJ_P(ZEND_THIS), ZEND_STRL("jobId"), bp_given(execute_data, 0));
	}
}

PHP_METHOD(Pheanstalk_Exception_ServerBadFormatException, __construct)
{
	if (bp_accept_arguments(execute_data)) {
		set_message(ZEND_THIS, zend_strpprintf(0, "Bad format for command %s", Z_STRVAL_P(bp_given(execute_data, 0))));
	}
}

PHP_METHOD(Pheanstalk_Exception_UnsupportedResponseException, __construct)
{
	zval *type = bp_given(execute_data, 0);

	if (bp_accept_arguments(execute_data) && type && Z_TYPE_P(type) == IS_OBJECT) {
		const char *name = Z_STRVAL_P(zend_enum_fetch_case_name(Z_OBJ_P(type)));
		set_message(ZEND_THIS, zend_strpprintf(0, "Response type %s is not supported for this command", name));
	}
}

PHP_METHOD(Pheanstalk_Exception_TubeNotFoundException, __construct)
{
	zend_object *self = Z_OBJ_P(ZEND_THIS);
	zval *first = bp_given(execute_data, 0), *code = bp_given(execute_data, 1), *previous = bp_given(execute_data, 2);
	const char *tube = "[unknown]";

	if (!bp_accept_arguments(execute_data)) {
		RETURN_THROWS();
	}
	if (first && Z_TYPE_P(first) == IS_OBJECT) {
		const zval *name = bp_property(Z_OBJ_P(first), BP_TUBE_NAME_VALUE);
		if (!name) {
			RETURN_THROWS();
		}
		tube = Z_STRVAL_P(name);
	}
	bool has_message = first && Z_TYPE_P(first) == IS_STRING && Z_STRLEN_P(first) > 0;
	set_message(
	    ZEND_THIS, has_message ? zend_string_copy(Z_STR_P(first)) : zend_strpprintf(0, "Tube \"%s\" not found.", tube));
	if (code) {
		zend_update_property(zend_ce_exception, self, ZEND_STRL("code"), code);
	}
	if (previous) {
		zend_update_property(zend_ce_exception, self, ZEND_STRL("previous"), previous);
	}
	zend_update_property_string(self->ce, self, ZEND_STRL("tube"), tube);
}

#define MALFORMED(method, message) \
	PHP_METHOD(Pheanstalk_Exception_MalformedResponseException, method) \
	{ \
		object_init_ex(return_value, EX(func)->common.scope); \
		set_message(return_value, zend_string_init(ZEND_STRL(message), false)); \
	}

MALFORMED(expectedDataAndIntegerArgument, "Expected the response to contain data and an integer argument")
MALFORMED(negativeDataLength, "Data length cannot be negative")
MALFORMED(expectedData, "Expected the response to contain data")
MALFORMED(expectedIntegerArgument, "Argument should be of type integer")
MALFORMED(expectedStringArgument, "Argument should be of type string")
MALFORMED(expectedArgument, "Argument the response to contain an argument")
