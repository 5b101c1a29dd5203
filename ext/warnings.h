/* Catches the warnings by which PHP's own functions report a failure, unseen by the script and its error handler. */
#ifndef BP_EXT_WARNINGS_H
#define BP_EXT_WARNINGS_H

#include "php_beanpole.h"

/* The script's error state, set aside. */
typedef struct {
	zval handler;
	int reporting;
	int last_type;
	int last_line;
	zend_string *last_message;
	zend_string *last_file;
} bp_warnings;

void bp_warnings_begin(bp_warnings *saved);

/* Returns the last warning since the beginning, without its "function(): ", for the caller to release. Or NULL. */
zend_string *bp_warnings_end(bp_warnings *saved);

#endif
