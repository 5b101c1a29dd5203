/* Jobs, ids, tube names and timeouts, as each major represents them. */
#ifndef BP_EXT_PHEANSTALK_VALUES_H
#define BP_EXT_PHEANSTALK_VALUES_H

#include "userland.h"

/* Slots. Job and JobId both start with the id. */
enum {
	BP_JOB_ID,
	BP_JOB_DATA
};
enum {
	BP_TUBE_NAME_VALUE
};
enum {
	BP_TIMEOUT_SECONDS,
	BP_TIMEOUT_MICROSECONDS
};

/* The major's Job. */
void bp_facade_job_create(zval *job, uint64_t id, zend_string *data);

/* Copies what the object's getId() returns, without a call if the class is ours. False: it threw. */
bool bp_facade_job_id(zend_object *job, zval *id);

/* The rest are for 5 and up. */
void bp_job_id_create(zval *job_id, uint64_t id);
void bp_tube_name_create(zval *tube_name, bp_span name);

/* Takes over the list of TubeName objects. */
void bp_tube_list_create(zval *tube_list, zval *names);

/* False: it threw. */
bool bp_timeout_seconds(zend_object *timeout, double *seconds);

/* The case of an enum that strings back. False, with nothing thrown, if there is none. */
bool bp_enum_case(zval *found, zend_class_entry *enumeration, bp_span value);

#endif
