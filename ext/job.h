#ifndef BP_EXT_JOB_H
#define BP_EXT_JOB_H

#include "php_beanpole.h"

extern zend_class_entry *bp_job_ce;

void bp_register_job(void);

/* Takes over `data`, and adds a reference to `server`. */
void bp_job_create(zval *job, uint64_t id, zend_string *data, zend_string *server);

/* False, with an Error thrown, for a job that unserialize() left incomplete. The data is borrowed. */
bool bp_job_read(zend_object *job, zend_long *id, zend_string **data);

#endif
