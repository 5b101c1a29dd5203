#include "object.h"

static int compare(zval *a, zval *b)
{
	ZEND_COMPARE_OBJECTS_FALLBACK(a, b);
	return ZEND_UNCOMPARABLE;
}

void bp_object_init_handlers(zend_object_handlers *handlers, zend_object_free_obj_t free_object)
{
	*handlers = std_object_handlers;
	handlers->offset = offsetof(bp_object, std);
	handlers->free_obj = free_object;
	handlers->clone_obj = NULL;
	handlers->compare = compare;
}

zend_object *bp_object_new(zend_class_entry *class_entry, const zend_object_handlers *handlers)
{
	bp_object *object = zend_object_alloc(sizeof(*object), class_entry);

	zend_object_std_init(&object->std, class_entry);
	object->std.handlers = handlers;
	return &object->std;
}

void *bp_object_state(zval *object)
{
	void *state = bp_object_from(Z_OBJ_P(object))->state;

	if (!state) {
		zend_throw_error(NULL, "This %s was never constructed", ZSTR_VAL(Z_OBJCE_P(object)->name));
	}
	return state;
}

bool bp_object_is_new(zval *object)
{
	if (bp_object_from(Z_OBJ_P(object))->state) {
		zend_throw_error(NULL, "This %s is already constructed", ZSTR_VAL(Z_OBJCE_P(object)->name));
		return false;
	}
	return true;
}
