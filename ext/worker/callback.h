/* A callable that is kept for later. Zeroed memory is none. */
#ifndef BP_EXT_WORKER_CALLBACK_H
#define BP_EXT_WORKER_CALLBACK_H

#include "../php_beanpole.h"

typedef struct {
	zval callable;
	zend_fcall_info_cache cache;
} bp_callback;

static inline bool bp_callback_is_set(const bp_callback *callback)
{
	return !Z_ISUNDEF(callback->callable);
}

/* Takes what Z_PARAM_FUNC gave. */
static inline void bp_callback_set(bp_callback *callback, zend_fcall_info *call, const zend_fcall_info_cache *cache)
{
	zval replaced = callback->callable;

	ZVAL_COPY(&callback->callable, &call->function_name);
	callback->cache = *cache;
	zval_ptr_dtor(&replaced);
}

/* `result` is undefined if it threw. The callback may be replaced while it runs. */
static inline void bp_callback_call(const bp_callback *callback, uint32_t count, zval *arguments, zval *result)
{
	zend_fcall_info_cache cache = callback->cache;
	zend_fcall_info call = {.size = sizeof(call), .retval = result, .params = arguments, .param_count = count};

	ZVAL_COPY(&call.function_name, &callback->callable);
	zend_call_function(&call, &cache);
	zval_ptr_dtor(&call.function_name);
}

static inline void bp_callback_notify(const bp_callback *callback, uint32_t count, zval *arguments)
{
	zval ignored;

	bp_callback_call(callback, count, arguments, &ignored);
	zval_ptr_dtor(&ignored);
}

#endif
