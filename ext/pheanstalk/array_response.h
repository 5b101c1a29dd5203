/* ArrayResponse, in which 3 and 4 return stats. */
#ifndef BP_EXT_PHEANSTALK_ARRAY_RESPONSE_H
#define BP_EXT_PHEANSTALK_ARRAY_RESPONSE_H

#include "../result.h"

/* Gives the response interface a RESPONSE_ constant for each status. */
void bp_declare_response_names(zend_class_entry *response);

/* From the document that answered one of the three stats commands. */
void bp_array_response_create(zval *response, const bp_result *result);

/* Copies $response[$key], or null. False: it threw. */
bool bp_response_entry(zend_object *response, zend_string *key, zval *entry);

#endif
