/* A callable that is kept for later. Zeroed memory is none. */
#ifndef BP_EXT_WORKER_CALLBACK_H
#define BP_EXT_WORKER_CALLBACK_H

#include "../php_beanpole.h"

typedef struct {
	zval callable;
	zend_fcall_info_cache cache; /* it holds `object`, which [self::class, 'method'] binds without naming it */
} bp_callback;

static inline bool bp_callback_is_set(const bp_callback *callback)
{
	return !Z_ISUNDEF(callback->callable);
}

static inline bp_callback bp_callback_copy(const bp_callback *callback)
{
	bp_callback copy = *callback;

	Z_TRY_ADDREF(copy.callable);
	if (copy.cache.object) {
		GC_ADDREF(copy.cache.object);
	}
	return copy;
}

static inline void bp_callback_release(bp_callback *callback)
{
	zval_ptr_dtor(&callback->callable);
	if (callback->cache.object) {
		OBJ_RELEASE(callback->cache.object);
	}
}

static inline void bp_callback_show_to_gc(bp_callback *callback, zend_get_gc_buffer *buffer)
{
	zend_get_gc_buffer_add_zval(buffer, &callback->callable);
	if (callback->cache.object) {
		zend_get_gc_buffer_add_obj(buffer, callback->cache.object);
	}
}

/* Takes what Z_PARAM_FUNC gave. */
static inline void bp_callback_set(bp_callback *callback, zend_fcall_info *call, const zend_fcall_info_cache *cache)
{
	bp_callback replaced = *callback;

	*callback = bp_callback_copy(&(bp_callback){call->function_name, *cache});
	bp_callback_release(&replaced);
}

/* `result` is undefined if it threw. The callback may be replaced while it runs. */
static inline void bp_callback_call(const bp_callback *callback, uint32_t count, zval *arguments, zval *result)
{
	bp_callback held = bp_callback_copy(callback);
	zend_fcall_info_cache cache = held.cache;
	zend_fcall_info call = {.size = sizeof(call), .retval = result, .params = arguments, .param_count = count};

	ZVAL_COPY_VALUE(&call.function_name, &held.callable);
	zend_call_function(&call, &cache);
	bp_callback_release(&held);
}

static inline void bp_callback_notify(const bp_callback *callback, uint32_t count, zval *arguments)
{
	zval ignored;

	bp_callback_call(callback, count, arguments, &ignored);
	zval_ptr_dtor(&ignored);
}

#endif
