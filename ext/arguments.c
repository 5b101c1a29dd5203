#include "arguments.h"

#include "ext/json/php_json.h"
#include "zend_smart_str.h"

#include "json_error.h"

#define SHOWN_TEXT 260

bool bp_check_range(uint32_t position, zend_long value, zend_long least, uint64_t most)
{
	if (value >= least && (uint64_t)value <= most) {
		return true;
	}
	if (most == ZEND_LONG_MAX) {
		zend_argument_value_error(
		    position, "must be at least " ZEND_LONG_FMT ", " ZEND_LONG_FMT " given", least, value);
	} else {
		zend_argument_value_error(
		    position, "must be between " ZEND_LONG_FMT " and %" PRIu64 ", " ZEND_LONG_FMT " given", least, most, value);
	}
	return false;
}

bool bp_check_seconds(uint32_t position, double seconds, bool zero_allowed, double most, bp_nanos *length)
{
	if (!((seconds > 0 || (zero_allowed && seconds == 0)) && seconds <= most)) {
		zend_argument_value_error(position, "must be %s 0 and at most %.0f seconds, %g given",
		    zero_allowed ? "at least" : "above", most, seconds);
		return false;
	}
	*length = (bp_nanos)ceil(seconds * 1e9);
	return true;
}

static bool check_text(uint32_t position, const char *what, bp_span text, const char *fault)
{
	char shown[SHOWN_TEXT];

	if (fault) {
		bp_text_escape(shown, sizeof(shown), text);
		zend_argument_value_error(position, "must be a valid %s: \"%s\" %s", what, shown, fault);
	}
	return !fault;
}

bool bp_check_tube(uint32_t position, const zend_string *tube)
{
	return check_text(position, "tube name", bp_span_of(tube), bp_tube_name_fault(bp_span_of(tube)));
}

bool bp_check_address(uint32_t position, bp_span text, bp_server_address *address)
{
	return check_text(position, "address", text, bp_server_address_init(address, text, BP_DEFAULT_PORT));
}

static bool add_address(uint32_t position, zval *text, bp_server_address *addresses, size_t *count)
{
	ZVAL_DEREF(text);
	if (Z_TYPE_P(text) != IS_STRING) {
		zend_argument_type_error(position, "must hold only strings, %s given", zend_zval_type_name(text));
		return false;
	}
	if (!bp_check_address(position, bp_span_of(Z_STR_P(text)), &addresses[*count])) {
		return false;
	}
	for (size_t i = 0; i < *count; i++) {
		if (zend_string_equals(addresses[i].name, addresses[*count].name)) {
			zend_string_release(addresses[*count].name);
			return true;
		}
	}
	++*count;
	return true;
}

bp_server_address *bp_check_addresses(uint32_t position, HashTable *texts, size_t *count)
{
	uint32_t given = zend_hash_num_elements(texts);
	zval *text;

	if (given == 0 || given > BP_MAX_SERVERS) {
		zend_argument_value_error(position, "must hold from 1 to %d addresses, %u given", BP_MAX_SERVERS, given);
		return NULL;
	}
	bp_server_address *addresses = safe_emalloc(given, sizeof(*addresses), 0);
	*count = 0;
	ZEND_HASH_FOREACH_VAL(texts, text) {
		if (!add_address(position, text, addresses, count)) {
			while (*count > 0) {
				zend_string_release(addresses[--*count].name);
			}
			efree(addresses);
			return NULL;
		}
	}
	ZEND_HASH_FOREACH_END();
	return addresses;
}

bool bp_check_options(const bp_option_arguments *arguments, bp_options *options)
{
	*options =
	    (bp_options){.persistent = arguments->persistent_is_null ? BEANPOLE_G(persistent) : arguments->persistent};
	return bp_check_seconds(2, arguments->connect_timeout, false, BP_MAX_TIMEOUT, &options->connect_timeout) &&
	    bp_check_seconds(3, arguments->io_timeout, false, BP_MAX_TIMEOUT, &options->io_timeout);
}

bool bp_parse_tube(zend_execute_data *execute_data, bp_span *tube)
{
	zend_string *name;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_STR(name)
	ZEND_PARSE_PARAMETERS_END_EX(return false);

	*tube = bp_span_of(name);
	return bp_check_tube(1, name);
}

typedef struct {
	zend_long priority;
	zend_long delay;
	zend_long ttr;
} put_numbers;

static const put_numbers default_numbers = {.priority = 1024, .delay = 0, .ttr = 60};

static bool check_numbers(uint32_t position, const put_numbers *numbers, bp_command *command)
{
	*command = (bp_command){
	    .verb = BP_PUT,
	    .priority = (uint32_t)numbers->priority,
	    .delay = (uint32_t)numbers->delay,
	    .ttr = (uint32_t)numbers->ttr,
	};
	return bp_check_range(position, numbers->priority, 0, UINT32_MAX) &&
	    bp_check_range(position + 1, numbers->delay, 0, UINT32_MAX) &&
	    bp_check_range(position + 2, numbers->ttr, 0, UINT32_MAX);
}

static bool check_body(uint32_t position, const zend_string *body, bp_command *command)
{
	if (ZSTR_LEN(body) > BP_MAX_BODY) {
		zend_argument_value_error(position, "must fit in a job of 1 GiB, %zu bytes given", ZSTR_LEN(body));
		return false;
	}
	command->body = bp_span_of(body);
	return true;
}

bool bp_parse_put(zend_execute_data *execute_data, bp_command *command, zend_string **body)
{
	put_numbers numbers = default_numbers;

	ZEND_PARSE_PARAMETERS_START(1, 4)
		Z_PARAM_STR(*body)
		Z_PARAM_OPTIONAL
		Z_PARAM_LONG(numbers.priority)
		Z_PARAM_LONG(numbers.delay)
		Z_PARAM_LONG(numbers.ttr)
	ZEND_PARSE_PARAMETERS_END_EX(return false);

	return check_numbers(2, &numbers, command) && check_body(1, *body, command);
}

bool bp_parse_put_many(zend_execute_data *execute_data, bp_command *command, zval **bodies)
{
	put_numbers numbers = default_numbers;

	ZEND_PARSE_PARAMETERS_START(1, 4)
		Z_PARAM_ITERABLE(*bodies)
		Z_PARAM_OPTIONAL
		Z_PARAM_LONG(numbers.priority)
		Z_PARAM_LONG(numbers.delay)
		Z_PARAM_LONG(numbers.ttr)
	ZEND_PARSE_PARAMETERS_END_EX(return false);

	return check_numbers(2, &numbers, command);
}

/* The type comes first, which also makes an object of a payload that is a list. */
static zend_string *encode_job(zval *type, HashTable *payload)
{
	const int flags = PHP_JSON_UNESCAPED_SLASHES | PHP_JSON_UNESCAPED_UNICODE | PHP_JSON_PRESERVE_ZERO_FRACTION;
	zval *own_type = zend_hash_str_find_deref(payload, ZEND_STRL("type"));
	smart_str json = {0};
	zval job;

	if (own_type && !zend_is_identical(own_type, type)) {
		zend_argument_value_error(2, "must not have a \"type\" of its own, since that key holds the job's type");
		return NULL;
	}
	array_init_size(&job, zend_hash_num_elements(payload) + 1);
	Z_TRY_ADDREF_P(type);
	zend_hash_str_add_new(Z_ARRVAL(job), ZEND_STRL("type"), type);
	zend_hash_merge(Z_ARRVAL(job), payload, zval_add_ref, false);

	php_json_error_code before = JSON_G(error_code);
	php_json_encode_ex(&json, &job, flags, BP_MAX_NESTING);
	php_json_error_code error = JSON_G(error_code);
	JSON_G(error_code) = before;
	zval_ptr_dtor(&job);

	if (error != PHP_JSON_ERROR_NONE && !EG(exception)) {
		zend_argument_value_error(2, "cannot be encoded as JSON: %s", bp_json_error_text(error));
	}
	if (EG(exception)) {
		smart_str_free(&json);
		return NULL;
	}
	return smart_str_extract(&json);
}

bool bp_parse_dispatch(zend_execute_data *execute_data, bp_command *command, zend_string **body)
{
	HashTable *payload = (HashTable *)&zend_empty_array;
	put_numbers numbers = default_numbers;
	zend_string *type_name;
	zend_long type_number = 0;
	zval type;

	ZEND_PARSE_PARAMETERS_START(1, 5)
		Z_PARAM_STR_OR_LONG(type_name, type_number)
		Z_PARAM_OPTIONAL
		Z_PARAM_ARRAY_HT(payload)
		Z_PARAM_LONG(numbers.priority)
		Z_PARAM_LONG(numbers.delay)
		Z_PARAM_LONG(numbers.ttr)
	ZEND_PARSE_PARAMETERS_END_EX(return false);

	if (type_name) {
		ZVAL_STR(&type, type_name);
	} else {
		ZVAL_LONG(&type, type_number);
	}
	if (!check_numbers(3, &numbers, command) || !(*body = encode_job(&type, payload))) {
		return false;
	}
	if (!check_body(2, *body, command)) {
		zend_string_release(*body);
		return false;
	}
	return true;
}
