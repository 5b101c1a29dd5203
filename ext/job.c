#include "job.h"

#include "job_arginfo.h"

/* In the order of the stub. */
enum {
	SLOT_ID,
	SLOT_DATA,
	SLOT_SERVER,
};

zend_class_entry *bp_job_ce;

void bp_register_job(void)
{
	bp_job_ce = register_class_Beanpole_Job();
}

static zval *initialize_slot(zend_object *job, int index)
{
	zval *slot = OBJ_PROP_NUM(job, index);

	Z_PROP_FLAG_P(slot) = 0;
	return slot;
}

void bp_job_create(zval *job, uint64_t id, zend_string *data, zend_string *server)
{
	zend_object *object = zend_objects_new(bp_job_ce);

	ZVAL_LONG(initialize_slot(object, SLOT_ID), (zend_long)id);
	ZVAL_STR(initialize_slot(object, SLOT_DATA), data);
	ZVAL_STR_COPY(initialize_slot(object, SLOT_SERVER), server);
	GC_ADD_FLAGS(object, GC_NOT_COLLECTABLE); /* it holds no array or object, so the collector need not track it */
	ZVAL_OBJ(job, object);
}

static zval *read_slot(zend_object *job, int index)
{
	zval *slot = OBJ_PROP_NUM(job, index);

	ZVAL_DEREF(slot);
	if (Z_ISUNDEF_P(slot)) {
		zend_throw_error(NULL, "This Beanpole\\Job was never constructed");
		return NULL;
	}
	return slot;
}

bool bp_job_read(zend_object *job, zend_long *id, zend_string **data)
{
	zval *id_slot = read_slot(job, SLOT_ID);
	zval *data_slot = id_slot ? read_slot(job, SLOT_DATA) : NULL;

	if (!data_slot) {
		return false;
	}
	*id = Z_LVAL_P(id_slot);
	*data = Z_STR_P(data_slot);
	return true;
}

static void return_slot(INTERNAL_FUNCTION_PARAMETERS, int index)
{
	ZEND_PARSE_PARAMETERS_NONE();

	zval *slot = read_slot(Z_OBJ_P(ZEND_THIS), index);
	if (slot) {
		RETURN_COPY(slot);
	}
}

PHP_METHOD(Beanpole_Job, __construct)
{
	zend_object *job = Z_OBJ_P(ZEND_THIS);
	zend_long id;
	zend_string *data;
	const char *server = "127.0.0.1:11300";
	size_t server_length = strlen(server);

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "lS|s", &id, &data, &server, &server_length) == FAILURE) {
		RETURN_THROWS();
	}
	zend_update_property_long(bp_job_ce, job, ZEND_STRL("id"), id);
	if (!EG(exception)) {
		zend_update_property_str(bp_job_ce, job, ZEND_STRL("data"), data);
		zend_update_property_stringl(bp_job_ce, job, ZEND_STRL("server"), server, server_length);
	}
}

PHP_METHOD(Beanpole_Job, getId)
{
	return_slot(INTERNAL_FUNCTION_PARAM_PASSTHRU, SLOT_ID);
}

PHP_METHOD(Beanpole_Job, getData)
{
	return_slot(INTERNAL_FUNCTION_PARAM_PASSTHRU, SLOT_DATA);
}

PHP_METHOD(Beanpole_Job, getServer)
{
	return_slot(INTERNAL_FUNCTION_PARAM_PASSTHRU, SLOT_SERVER);
}
