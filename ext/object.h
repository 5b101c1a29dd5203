/* What Client, Pool and Worker share: each is a handle on C state that its constructor makes, once. */
#ifndef BP_EXT_OBJECT_H
#define BP_EXT_OBJECT_H

#include "php_beanpole.h"

typedef struct {
	void *state; /* NULL until it is constructed */
	zend_object std;
} bp_object;

static inline bp_object *bp_object_from(zend_object *object)
{
	return (bp_object *)(void *)((char *)object - offsetof(bp_object, std));
}

/* Such an object cannot be cloned, and is equal only to itself. */
void bp_object_init_handlers(zend_object_handlers *handlers, zend_object_free_obj_t free_object);

zend_object *bp_object_new(zend_class_entry *class_entry, const zend_object_handlers *handlers);

/* NULL, with an Error thrown, before the constructor has run. */
void *bp_object_state(zval *object);

/* False, with an Error thrown, after the constructor has run. */
bool bp_object_is_new(zval *object);

#endif
