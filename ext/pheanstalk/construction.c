/* How a client comes by its Connection, and lets go of it. */
#include "call.h"

/* Borrows the arguments, and leaves the rest of `to` as it is. */
static void copy_given(zend_execute_data *call, uint32_t first, zval *to)
{
	for (const zval *given; (given = bp_given(call, first)); first++, to++) {
		ZVAL_COPY_VALUE(to, given);
	}
}

PHP_METHOD(Pheanstalk_Pheanstalk, __construct)
{
	zval settings[4], connection;

	if (bp_profile.major > 3) {
		bp_promote_arguments(execute_data);
		return;
	}
	if (!bp_accept_arguments(execute_data)) {
		RETURN_THROWS();
	}
	ZVAL_LONG(&settings[1], BP_DEFAULT_PORT);
	ZVAL_NULL(&settings[2]);
	ZVAL_FALSE(&settings[3]);
	copy_given(execute_data, 0, settings);
	if (bp_construct(&connection, bp_profile.connection, 4, settings)) {
		bp_call_method(Z_OBJ_P(ZEND_THIS), "setConnection", NULL, 1, &connection);
		zval_ptr_dtor(&connection);
	}
}

static void create_with_factory(zend_execute_data *call, zval *factory, zval *client)
{
	zval connection;

	if (bp_construct(&connection, bp_profile.connection, 1, factory)) {
		bp_construct(client, call->func->common.scope, 1, &connection);
		zval_ptr_dtor(&connection);
	}
}

PHP_METHOD(Pheanstalk_Pheanstalk, createWithFactory)
{
	if (bp_accept_arguments(execute_data)) {
		create_with_factory(execute_data, bp_given(execute_data, 0), return_value);
	}
}

PHP_METHOD(Pheanstalk_Pheanstalk, create)
{
	zval settings[5], factory;

	if (!bp_accept_arguments(execute_data)) {
		RETURN_THROWS();
	}
	uint32_t count = MAX(2, MIN(ZEND_NUM_ARGS(), EX(func)->common.num_args));
	ZVAL_LONG(&settings[1], BP_DEFAULT_PORT);
	copy_given(execute_data, 0, settings);
	if (bp_profile.major >= 5) {
		/* The factory takes an implementation before the timeouts. */
		ZVAL_NULL(&settings[2]);
		copy_given(execute_data, 2, &settings[3]);
		count++;
	}
	if (bp_construct(&factory, bp_profile.socket_factory, count, settings)) {
		create_with_factory(execute_data, &factory, return_value);
		zval_ptr_dtor(&factory);
	}
}

PHP_METHOD(Pheanstalk_Pheanstalk, setConnection)
{
	zval *new = bp_given(execute_data, 0), *old = OBJ_PROP_NUM(Z_OBJ_P(ZEND_THIS), BP_CLIENT_CONNECTION);

	if (!bp_accept_arguments(execute_data)) {
		RETURN_THROWS();
	}
	ZVAL_DEREF(old);
	if (Z_TYPE_P(old) == IS_OBJECT) {
		bp_dispatcher_inherit_tubes(bp_dispatcher_from(Z_OBJ_P(new)), bp_dispatcher_from(Z_OBJ_P(old)));
	}
	if (bp_assign(Z_OBJ_P(ZEND_THIS), BP_CLIENT_CONNECTION, new)) {
		RETURN_OBJ_COPY(Z_OBJ_P(ZEND_THIS));
	}
}

PHP_METHOD(Pheanstalk_Pheanstalk, getConnection)
{
	if (!Z_ISUNDEF_P(OBJ_PROP_NUM(Z_OBJ_P(ZEND_THIS), BP_CLIENT_CONNECTION))) {
		bp_return_property(execute_data, BP_CLIENT_CONNECTION, return_value);
	}
}

PHP_METHOD(Pheanstalk_Pheanstalk, disconnect)
{
	bp_dispatcher *dispatcher = bp_client_dispatcher(Z_OBJ_P(ZEND_THIS));

	if (dispatcher) {
		bp_call_method(&dispatcher->std, "disconnect", NULL, 0, NULL);
	}
}
