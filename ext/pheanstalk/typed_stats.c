#include "typed_stats.h"

#include "ext/spl/spl_exceptions.h"
#include "zend_exceptions.h"

#include "values.h"

#define KEY_SIZE 48

/* The protocol's key is the property's name with hyphens, but for two. */
static const char *key_of(const zend_property_info *property, char key[KEY_SIZE])
{
	char *end = key;

	if (zend_string_equals_literal(property->name, "priority")) {
		return "pri";
	}
	if (zend_string_equals_literal(property->name, "timeToRelease")) {
		return "ttr";
	}
	for (const char *letter = ZSTR_VAL(property->name); *letter; letter++) {
		if (*letter >= 'A' && *letter <= 'Z') {
			*end++ = '-';
			*end++ = (char)(*letter - 'A' + 'a');
		} else {
			*end++ = *letter;
		}
	}
	*end = '\0';
	return key;
}

static bool convert_state(zval *given, zval *state)
{
	if (Z_TYPE_P(given) != IS_STRING || !bp_enum_case(state, bp_profile.job_state, bp_span_of(Z_STR_P(given)))) {
		zend_throw_exception(spl_ce_InvalidArgumentException, "Invalid value given for state", 0);
		return false;
	}
	return true;
}

/* Wraps the value if the property's type is a class. */
static bool convert(const zend_property_info *property, zval *given, zval *value)
{
	if (ZEND_TYPE_HAS_NAME(property->type)) {
		zend_class_entry *class_entry = zend_lookup_class(ZEND_TYPE_NAME(property->type));
		return class_entry == bp_profile.job_state ? convert_state(given, value)
		                                           : bp_construct(value, class_entry, 1, given);
	}
	if (bp_profile.major >= 8 && property->ce == bp_profile.job_stats) {
		ZVAL_LONG(value, zval_get_long(given));
	} else {
		ZVAL_COPY(value, given);
	}
	return true;
}

static bool fill(zend_object *stats, uint32_t slot, HashTable *data)
{
	const zend_property_info *property = stats->ce->properties_info_table[slot];
	char room[KEY_SIZE];
	const char *key = key_of(property, room);
	zval *given = zend_hash_str_find_deref(data, key, strlen(key)), value;

	if (!given || Z_TYPE_P(given) == IS_NULL) {
		zend_throw_exception_ex(spl_ce_InvalidArgumentException, 0, "Data array is missing expected key %s", key);
		return false;
	}
	if (!convert(property, given, &value)) {
		return false;
	}
	/* Pheanstalk's files declare strict types. */
	if (!zend_verify_property_type((zend_property_info *)property, &value, true)) {
		zval_ptr_dtor(&value);
		return false;
	}
	ZVAL_COPY_VALUE(OBJ_PROP_NUM(stats, slot), &value);
	return true;
}

static void create(zval *stats, zend_class_entry *class_entry, HashTable *data)
{
	uint32_t slot = 0;

	object_init_ex(stats, class_entry);
	while (slot < (uint32_t)class_entry->default_properties_count && fill(Z_OBJ_P(stats), slot, data)) {
		slot++;
	}
}

void bp_typed_stats_create(zval *stats, const bp_result *result)
{
	zend_class_entry *of_tube_or_server =
	    result->verb == BP_STATS_TUBE ? bp_profile.tube_stats : bp_profile.server_stats;
	zval data;

	bp_result_to_array(result, &data);
	create(stats, result->verb == BP_STATS_JOB ? bp_profile.job_stats : of_tube_or_server, Z_ARRVAL(data));
	zval_ptr_dtor(&data);
}

#define STATS_CLASS(name) \
	PHP_METHOD(Pheanstalk_Values_##name, __construct) \
	{ \
		bp_promote_arguments(execute_data); \
	} \
\
	PHP_METHOD(Pheanstalk_Values_##name, fromBeanstalkArray) \
	{ \
		if (bp_accept_arguments(execute_data)) { \
			create(return_value, EX(func)->common.scope, Z_ARRVAL_P(bp_given(execute_data, 0))); \
		} \
	}

STATS_CLASS(JobStats)
STATS_CLASS(TubeStats)
STATS_CLASS(ServerStats)
