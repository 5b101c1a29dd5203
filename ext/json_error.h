#ifndef BP_EXT_JSON_ERROR_H
#define BP_EXT_JSON_ERROR_H

#include "php_beanpole.h"

#include "ext/json/php_json.h"

/* ext/json keeps its own messages private. */
static inline const char *bp_json_error_text(php_json_error_code error)
{
	switch (error) {
		case PHP_JSON_ERROR_DEPTH:
			return "it nests more than 512 levels deep";
		case PHP_JSON_ERROR_CTRL_CHAR:
			return "a string is not closed, or holds a raw control character";
		case PHP_JSON_ERROR_UTF8:
			return "a string is not valid UTF-8";
		case PHP_JSON_ERROR_UTF16:
			return "a string holds half of a UTF-16 surrogate pair";
		case PHP_JSON_ERROR_RECURSION:
			return "it contains itself";
		case PHP_JSON_ERROR_INF_OR_NAN:
			return "it holds INF or NAN";
		case PHP_JSON_ERROR_UNSUPPORTED_TYPE:
			return "it holds a resource";
		case PHP_JSON_ERROR_NON_BACKED_ENUM:
			return "it holds an enum that has no value";
		default:
			return "it has a syntax error";
	}
}

#endif
