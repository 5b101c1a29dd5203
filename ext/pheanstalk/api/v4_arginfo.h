/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 2bf81c8701500034159b3f25f780978ddbdfd662 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Connection___construct, 0, 0, 1)
	ZEND_ARG_OBJ_INFO(0, factory, Pheanstalk\\Contract\\SocketFactoryInterface, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Connection_disconnect, 0, 0, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_Connection_dispatchCommand, 0, 1, Pheanstalk\\Response\\ArrayResponse, 0)
	ZEND_ARG_OBJ_INFO(0, command, Pheanstalk\\Contract\\CommandInterface, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Job___construct, 0, 0, 2)
	ZEND_ARG_TYPE_INFO(0, id, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, data, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Job_getId, 0, 0, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Job_getData, 0, 0, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_JobId___construct, 0, 0, 1)
	ZEND_ARG_TYPE_INFO(0, id, IS_LONG, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_JobId_getId arginfo_class_Pheanstalk_Job_getId

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk___construct, 0, 0, 1)
	ZEND_ARG_OBJ_INFO(0, connection, Pheanstalk\\Connection, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_create, 0, 0, 1)
	ZEND_ARG_TYPE_INFO(0, host, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, port, IS_LONG, 0, "11300")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, connectTimeout, IS_LONG, 0, "10")
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Pheanstalk_createWithFactory arginfo_class_Pheanstalk_Connection___construct

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_bury, 0, 1, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, job, Pheanstalk\\Contract\\JobIdInterface, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, priority, IS_LONG, 0, "1024")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_delete, 0, 1, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, job, Pheanstalk\\Contract\\JobIdInterface, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_ignore, 0, 1, Pheanstalk\\Contract\\PheanstalkInterface, 0)
	ZEND_ARG_TYPE_INFO(0, tube, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_kick, 0, 1, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, max, IS_LONG, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Pheanstalk_kickJob arginfo_class_Pheanstalk_Pheanstalk_delete

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_listTubes, 0, 0, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_listTubesWatched, 0, 0, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, askServer, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_listTubeUsed, 0, 0, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, askServer, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_pauseTube, 0, 2, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, tube, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, delay, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_resumeTube, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, tube, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_peek, 0, 1, Pheanstalk\\Job, 0)
	ZEND_ARG_OBJ_INFO(0, job, Pheanstalk\\Contract\\JobIdInterface, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_peekReady, 0, 0, Pheanstalk\\Job, 1)
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Pheanstalk_peekDelayed arginfo_class_Pheanstalk_Pheanstalk_peekReady

#define arginfo_class_Pheanstalk_Pheanstalk_peekBuried arginfo_class_Pheanstalk_Pheanstalk_peekReady

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_put, 0, 1, Pheanstalk\\Job, 0)
	ZEND_ARG_TYPE_INFO(0, data, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, priority, IS_LONG, 0, "1024")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, delay, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, ttr, IS_LONG, 0, "60")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_release, 0, 1, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, job, Pheanstalk\\Contract\\JobIdInterface, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, priority, IS_LONG, 0, "1024")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, delay, IS_LONG, 0, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_reserve, 0, 0, Pheanstalk\\Job, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_reserveWithTimeout, 0, 1, Pheanstalk\\Job, 1)
	ZEND_ARG_TYPE_INFO(0, timeout, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_statsJob, 0, 1, Pheanstalk\\Contract\\ResponseInterface, 0)
	ZEND_ARG_OBJ_INFO(0, job, Pheanstalk\\Contract\\JobIdInterface, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_statsTube, 0, 1, Pheanstalk\\Contract\\ResponseInterface, 0)
	ZEND_ARG_TYPE_INFO(0, tube, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_stats, 0, 0, Pheanstalk\\Contract\\ResponseInterface, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Pheanstalk_touch arginfo_class_Pheanstalk_Pheanstalk_delete

#define arginfo_class_Pheanstalk_Pheanstalk_useTube arginfo_class_Pheanstalk_Pheanstalk_ignore

#define arginfo_class_Pheanstalk_Pheanstalk_watch arginfo_class_Pheanstalk_Pheanstalk_ignore

#define arginfo_class_Pheanstalk_Pheanstalk_watchOnly arginfo_class_Pheanstalk_Pheanstalk_ignore

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_withUsedTube, 0, 0, 2)
	ZEND_ARG_TYPE_INFO(0, tube, IS_STRING, 0)
	ZEND_ARG_OBJ_INFO(0, closure, Closure, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Pheanstalk_withWatchedTube arginfo_class_Pheanstalk_Pheanstalk_withUsedTube

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_SocketFactory___construct, 0, 0, 2)
	ZEND_ARG_TYPE_INFO(0, host, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, port, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, timeout, IS_LONG, 0, "10")
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, implementation, "0")
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_SocketFactory_getImplementation arginfo_class_Pheanstalk_Job_getId

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_SocketFactory_setImplementation, 0, 0, 1)
	ZEND_ARG_TYPE_INFO(0, implementation, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_SocketFactory_create, 0, 0, Pheanstalk\\Contract\\SocketInterface, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Contract_JobIdInterface_getId arginfo_class_Pheanstalk_Job_getId

#define arginfo_class_Pheanstalk_Contract_PheanstalkInterface_bury arginfo_class_Pheanstalk_Pheanstalk_bury

#define arginfo_class_Pheanstalk_Contract_PheanstalkInterface_delete arginfo_class_Pheanstalk_Pheanstalk_delete

#define arginfo_class_Pheanstalk_Contract_PheanstalkInterface_ignore arginfo_class_Pheanstalk_Pheanstalk_ignore

#define arginfo_class_Pheanstalk_Contract_PheanstalkInterface_kick arginfo_class_Pheanstalk_Pheanstalk_kick

#define arginfo_class_Pheanstalk_Contract_PheanstalkInterface_kickJob arginfo_class_Pheanstalk_Pheanstalk_delete

#define arginfo_class_Pheanstalk_Contract_PheanstalkInterface_listTubes arginfo_class_Pheanstalk_Pheanstalk_listTubes

#define arginfo_class_Pheanstalk_Contract_PheanstalkInterface_listTubesWatched arginfo_class_Pheanstalk_Pheanstalk_listTubesWatched

#define arginfo_class_Pheanstalk_Contract_PheanstalkInterface_listTubeUsed arginfo_class_Pheanstalk_Pheanstalk_listTubeUsed

#define arginfo_class_Pheanstalk_Contract_PheanstalkInterface_pauseTube arginfo_class_Pheanstalk_Pheanstalk_pauseTube

#define arginfo_class_Pheanstalk_Contract_PheanstalkInterface_resumeTube arginfo_class_Pheanstalk_Pheanstalk_resumeTube

#define arginfo_class_Pheanstalk_Contract_PheanstalkInterface_peek arginfo_class_Pheanstalk_Pheanstalk_peek

#define arginfo_class_Pheanstalk_Contract_PheanstalkInterface_peekReady arginfo_class_Pheanstalk_Pheanstalk_peekReady

#define arginfo_class_Pheanstalk_Contract_PheanstalkInterface_peekDelayed arginfo_class_Pheanstalk_Pheanstalk_peekReady

#define arginfo_class_Pheanstalk_Contract_PheanstalkInterface_peekBuried arginfo_class_Pheanstalk_Pheanstalk_peekReady

#define arginfo_class_Pheanstalk_Contract_PheanstalkInterface_put arginfo_class_Pheanstalk_Pheanstalk_put

#define arginfo_class_Pheanstalk_Contract_PheanstalkInterface_release arginfo_class_Pheanstalk_Pheanstalk_release

#define arginfo_class_Pheanstalk_Contract_PheanstalkInterface_reserve arginfo_class_Pheanstalk_Pheanstalk_peekReady

#define arginfo_class_Pheanstalk_Contract_PheanstalkInterface_reserveWithTimeout arginfo_class_Pheanstalk_Pheanstalk_reserveWithTimeout

#define arginfo_class_Pheanstalk_Contract_PheanstalkInterface_statsJob arginfo_class_Pheanstalk_Pheanstalk_statsJob

#define arginfo_class_Pheanstalk_Contract_PheanstalkInterface_statsTube arginfo_class_Pheanstalk_Pheanstalk_statsTube

#define arginfo_class_Pheanstalk_Contract_PheanstalkInterface_stats arginfo_class_Pheanstalk_Pheanstalk_stats

#define arginfo_class_Pheanstalk_Contract_PheanstalkInterface_touch arginfo_class_Pheanstalk_Pheanstalk_delete

#define arginfo_class_Pheanstalk_Contract_PheanstalkInterface_useTube arginfo_class_Pheanstalk_Pheanstalk_ignore

#define arginfo_class_Pheanstalk_Contract_PheanstalkInterface_watch arginfo_class_Pheanstalk_Pheanstalk_ignore

#define arginfo_class_Pheanstalk_Contract_PheanstalkInterface_watchOnly arginfo_class_Pheanstalk_Pheanstalk_ignore

#define arginfo_class_Pheanstalk_Contract_ResponseInterface_getResponseName arginfo_class_Pheanstalk_Job_getData

#define arginfo_class_Pheanstalk_Contract_SocketFactoryInterface_create arginfo_class_Pheanstalk_SocketFactory_create

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Contract_SocketInterface_write, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, data, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Contract_SocketInterface_read, 0, 1, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, length, IS_LONG, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Contract_SocketInterface_getLine arginfo_class_Pheanstalk_Job_getData

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Contract_SocketInterface_disconnect, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Exception_ConnectionException___construct, 0, 0, 2)
	ZEND_ARG_INFO(0, errno)
	ZEND_ARG_INFO(0, errstr)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Response_ArrayResponse___construct, 0, 0, 2)
	ZEND_ARG_TYPE_INFO(0, name, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, data, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Response_ArrayResponse_getResponseName arginfo_class_Pheanstalk_Job_getData

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Response_ArrayResponse___get, 0, 0, 1)
	ZEND_ARG_INFO(0, property)
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Response_ArrayResponse___isset arginfo_class_Pheanstalk_Response_ArrayResponse___get


ZEND_METHOD(Pheanstalk_Connection, __construct);
ZEND_METHOD(Pheanstalk_Connection, disconnect);
ZEND_METHOD(Pheanstalk_Connection, dispatchCommand);
ZEND_METHOD(Pheanstalk_Job, __construct);
ZEND_METHOD(Pheanstalk_Job, getId);
ZEND_METHOD(Pheanstalk_Job, getData);
ZEND_METHOD(Pheanstalk_JobId, __construct);
ZEND_METHOD(Pheanstalk_JobId, getId);
ZEND_METHOD(Pheanstalk_Pheanstalk, __construct);
ZEND_METHOD(Pheanstalk_Pheanstalk, create);
ZEND_METHOD(Pheanstalk_Pheanstalk, createWithFactory);
ZEND_METHOD(Pheanstalk_Pheanstalk, bury);
ZEND_METHOD(Pheanstalk_Pheanstalk, delete);
ZEND_METHOD(Pheanstalk_Pheanstalk, ignore);
ZEND_METHOD(Pheanstalk_Pheanstalk, kick);
ZEND_METHOD(Pheanstalk_Pheanstalk, kickJob);
ZEND_METHOD(Pheanstalk_Pheanstalk, listTubes);
ZEND_METHOD(Pheanstalk_Pheanstalk, listTubesWatched);
ZEND_METHOD(Pheanstalk_Pheanstalk, listTubeUsed);
ZEND_METHOD(Pheanstalk_Pheanstalk, pauseTube);
ZEND_METHOD(Pheanstalk_Pheanstalk, resumeTube);
ZEND_METHOD(Pheanstalk_Pheanstalk, peek);
ZEND_METHOD(Pheanstalk_Pheanstalk, peekReady);
ZEND_METHOD(Pheanstalk_Pheanstalk, peekDelayed);
ZEND_METHOD(Pheanstalk_Pheanstalk, peekBuried);
ZEND_METHOD(Pheanstalk_Pheanstalk, put);
ZEND_METHOD(Pheanstalk_Pheanstalk, release);
ZEND_METHOD(Pheanstalk_Pheanstalk, reserve);
ZEND_METHOD(Pheanstalk_Pheanstalk, reserveWithTimeout);
ZEND_METHOD(Pheanstalk_Pheanstalk, statsJob);
ZEND_METHOD(Pheanstalk_Pheanstalk, statsTube);
ZEND_METHOD(Pheanstalk_Pheanstalk, stats);
ZEND_METHOD(Pheanstalk_Pheanstalk, touch);
ZEND_METHOD(Pheanstalk_Pheanstalk, useTube);
ZEND_METHOD(Pheanstalk_Pheanstalk, watch);
ZEND_METHOD(Pheanstalk_Pheanstalk, watchOnly);
ZEND_METHOD(Pheanstalk_Pheanstalk, withUsedTube);
ZEND_METHOD(Pheanstalk_Pheanstalk, withWatchedTube);
ZEND_METHOD(Pheanstalk_SocketFactory, __construct);
ZEND_METHOD(Pheanstalk_SocketFactory, getImplementation);
ZEND_METHOD(Pheanstalk_SocketFactory, setImplementation);
ZEND_METHOD(Pheanstalk_SocketFactory, create);
ZEND_METHOD(Pheanstalk_Exception_ConnectionException, __construct);
ZEND_METHOD(Pheanstalk_Response_ArrayResponse, __construct);
ZEND_METHOD(Pheanstalk_Response_ArrayResponse, getResponseName);
ZEND_METHOD(Pheanstalk_Response_ArrayResponse, __get);
ZEND_METHOD(Pheanstalk_Response_ArrayResponse, __isset);


static const zend_function_entry class_Pheanstalk_Connection_methods[] = {
	ZEND_ME(Pheanstalk_Connection, __construct, arginfo_class_Pheanstalk_Connection___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Connection, disconnect, arginfo_class_Pheanstalk_Connection_disconnect, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Connection, dispatchCommand, arginfo_class_Pheanstalk_Connection_dispatchCommand, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Exception_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Job_methods[] = {
	ZEND_ME(Pheanstalk_Job, __construct, arginfo_class_Pheanstalk_Job___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Job, getId, arginfo_class_Pheanstalk_Job_getId, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Job, getData, arginfo_class_Pheanstalk_Job_getData, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_JobId_methods[] = {
	ZEND_ME(Pheanstalk_JobId, __construct, arginfo_class_Pheanstalk_JobId___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_JobId, getId, arginfo_class_Pheanstalk_JobId_getId, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Pheanstalk_methods[] = {
	ZEND_ME(Pheanstalk_Pheanstalk, __construct, arginfo_class_Pheanstalk_Pheanstalk___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, create, arginfo_class_Pheanstalk_Pheanstalk_create, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Pheanstalk_Pheanstalk, createWithFactory, arginfo_class_Pheanstalk_Pheanstalk_createWithFactory, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Pheanstalk_Pheanstalk, bury, arginfo_class_Pheanstalk_Pheanstalk_bury, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, delete, arginfo_class_Pheanstalk_Pheanstalk_delete, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, ignore, arginfo_class_Pheanstalk_Pheanstalk_ignore, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, kick, arginfo_class_Pheanstalk_Pheanstalk_kick, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, kickJob, arginfo_class_Pheanstalk_Pheanstalk_kickJob, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, listTubes, arginfo_class_Pheanstalk_Pheanstalk_listTubes, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, listTubesWatched, arginfo_class_Pheanstalk_Pheanstalk_listTubesWatched, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, listTubeUsed, arginfo_class_Pheanstalk_Pheanstalk_listTubeUsed, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, pauseTube, arginfo_class_Pheanstalk_Pheanstalk_pauseTube, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, resumeTube, arginfo_class_Pheanstalk_Pheanstalk_resumeTube, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, peek, arginfo_class_Pheanstalk_Pheanstalk_peek, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, peekReady, arginfo_class_Pheanstalk_Pheanstalk_peekReady, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, peekDelayed, arginfo_class_Pheanstalk_Pheanstalk_peekDelayed, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, peekBuried, arginfo_class_Pheanstalk_Pheanstalk_peekBuried, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, put, arginfo_class_Pheanstalk_Pheanstalk_put, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, release, arginfo_class_Pheanstalk_Pheanstalk_release, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, reserve, arginfo_class_Pheanstalk_Pheanstalk_reserve, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, reserveWithTimeout, arginfo_class_Pheanstalk_Pheanstalk_reserveWithTimeout, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, statsJob, arginfo_class_Pheanstalk_Pheanstalk_statsJob, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, statsTube, arginfo_class_Pheanstalk_Pheanstalk_statsTube, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, stats, arginfo_class_Pheanstalk_Pheanstalk_stats, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, touch, arginfo_class_Pheanstalk_Pheanstalk_touch, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, useTube, arginfo_class_Pheanstalk_Pheanstalk_useTube, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, watch, arginfo_class_Pheanstalk_Pheanstalk_watch, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, watchOnly, arginfo_class_Pheanstalk_Pheanstalk_watchOnly, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, withUsedTube, arginfo_class_Pheanstalk_Pheanstalk_withUsedTube, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, withWatchedTube, arginfo_class_Pheanstalk_Pheanstalk_withWatchedTube, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_SocketFactory_methods[] = {
	ZEND_ME(Pheanstalk_SocketFactory, __construct, arginfo_class_Pheanstalk_SocketFactory___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_SocketFactory, getImplementation, arginfo_class_Pheanstalk_SocketFactory_getImplementation, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_SocketFactory, setImplementation, arginfo_class_Pheanstalk_SocketFactory_setImplementation, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_SocketFactory, create, arginfo_class_Pheanstalk_SocketFactory_create, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Contract_JobIdInterface_methods[] = {
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_JobIdInterface, getId, arginfo_class_Pheanstalk_Contract_JobIdInterface_getId, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Contract_PheanstalkInterface_methods[] = {
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkInterface, bury, arginfo_class_Pheanstalk_Contract_PheanstalkInterface_bury, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkInterface, delete, arginfo_class_Pheanstalk_Contract_PheanstalkInterface_delete, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkInterface, ignore, arginfo_class_Pheanstalk_Contract_PheanstalkInterface_ignore, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkInterface, kick, arginfo_class_Pheanstalk_Contract_PheanstalkInterface_kick, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkInterface, kickJob, arginfo_class_Pheanstalk_Contract_PheanstalkInterface_kickJob, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkInterface, listTubes, arginfo_class_Pheanstalk_Contract_PheanstalkInterface_listTubes, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkInterface, listTubesWatched, arginfo_class_Pheanstalk_Contract_PheanstalkInterface_listTubesWatched, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkInterface, listTubeUsed, arginfo_class_Pheanstalk_Contract_PheanstalkInterface_listTubeUsed, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkInterface, pauseTube, arginfo_class_Pheanstalk_Contract_PheanstalkInterface_pauseTube, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkInterface, resumeTube, arginfo_class_Pheanstalk_Contract_PheanstalkInterface_resumeTube, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkInterface, peek, arginfo_class_Pheanstalk_Contract_PheanstalkInterface_peek, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkInterface, peekReady, arginfo_class_Pheanstalk_Contract_PheanstalkInterface_peekReady, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkInterface, peekDelayed, arginfo_class_Pheanstalk_Contract_PheanstalkInterface_peekDelayed, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkInterface, peekBuried, arginfo_class_Pheanstalk_Contract_PheanstalkInterface_peekBuried, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkInterface, put, arginfo_class_Pheanstalk_Contract_PheanstalkInterface_put, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkInterface, release, arginfo_class_Pheanstalk_Contract_PheanstalkInterface_release, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkInterface, reserve, arginfo_class_Pheanstalk_Contract_PheanstalkInterface_reserve, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkInterface, reserveWithTimeout, arginfo_class_Pheanstalk_Contract_PheanstalkInterface_reserveWithTimeout, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkInterface, statsJob, arginfo_class_Pheanstalk_Contract_PheanstalkInterface_statsJob, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkInterface, statsTube, arginfo_class_Pheanstalk_Contract_PheanstalkInterface_statsTube, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkInterface, stats, arginfo_class_Pheanstalk_Contract_PheanstalkInterface_stats, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkInterface, touch, arginfo_class_Pheanstalk_Contract_PheanstalkInterface_touch, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkInterface, useTube, arginfo_class_Pheanstalk_Contract_PheanstalkInterface_useTube, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkInterface, watch, arginfo_class_Pheanstalk_Contract_PheanstalkInterface_watch, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkInterface, watchOnly, arginfo_class_Pheanstalk_Contract_PheanstalkInterface_watchOnly, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Contract_ResponseInterface_methods[] = {
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_ResponseInterface, getResponseName, arginfo_class_Pheanstalk_Contract_ResponseInterface_getResponseName, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Contract_SocketFactoryInterface_methods[] = {
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_SocketFactoryInterface, create, arginfo_class_Pheanstalk_Contract_SocketFactoryInterface_create, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Contract_SocketInterface_methods[] = {
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_SocketInterface, write, arginfo_class_Pheanstalk_Contract_SocketInterface_write, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_SocketInterface, read, arginfo_class_Pheanstalk_Contract_SocketInterface_read, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_SocketInterface, getLine, arginfo_class_Pheanstalk_Contract_SocketInterface_getLine, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_SocketInterface, disconnect, arginfo_class_Pheanstalk_Contract_SocketInterface_disconnect, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Exception_ClientBadFormatException_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Exception_ClientException_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Exception_CommandException_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Exception_ConnectionException_methods[] = {
	ZEND_ME(Pheanstalk_Exception_ConnectionException, __construct, arginfo_class_Pheanstalk_Exception_ConnectionException___construct, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Exception_DeadlineSoonException_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Exception_JobNotFoundException_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Exception_JobTooBigException_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Exception_ServerBadFormatException_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Exception_ServerDrainingException_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Exception_ServerException_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Exception_ServerInternalErrorException_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Exception_ServerOutOfMemoryException_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Exception_ServerUnknownCommandException_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Exception_SocketException_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Response_ArrayResponse_methods[] = {
	ZEND_ME(Pheanstalk_Response_ArrayResponse, __construct, arginfo_class_Pheanstalk_Response_ArrayResponse___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Response_ArrayResponse, getResponseName, arginfo_class_Pheanstalk_Response_ArrayResponse_getResponseName, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Response_ArrayResponse, __get, arginfo_class_Pheanstalk_Response_ArrayResponse___get, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Response_ArrayResponse, __isset, arginfo_class_Pheanstalk_Response_ArrayResponse___isset, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Pheanstalk_Connection(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk", "Connection", class_Pheanstalk_Connection_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);

	zval const_CRLF_LENGTH_value;
	ZVAL_LONG(&const_CRLF_LENGTH_value, 2);
	zend_string *const_CRLF_LENGTH_name = zend_string_init_interned("CRLF_LENGTH", sizeof("CRLF_LENGTH") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CRLF_LENGTH_name, &const_CRLF_LENGTH_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CRLF_LENGTH_name);

	zval const_DEFAULT_CONNECT_TIMEOUT_value;
	ZVAL_LONG(&const_DEFAULT_CONNECT_TIMEOUT_value, 2);
	zend_string *const_DEFAULT_CONNECT_TIMEOUT_name = zend_string_init_interned("DEFAULT_CONNECT_TIMEOUT", sizeof("DEFAULT_CONNECT_TIMEOUT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_DEFAULT_CONNECT_TIMEOUT_name, &const_DEFAULT_CONNECT_TIMEOUT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_DEFAULT_CONNECT_TIMEOUT_name);

	zend_string *property_socket_class_Pheanstalk_Contract_SocketInterface = zend_string_init("Pheanstalk\\Contract\\SocketInterface", sizeof("Pheanstalk\\Contract\\SocketInterface")-1, 1);
	zval property_socket_default_value;
	ZVAL_NULL(&property_socket_default_value);
	zend_string *property_socket_name = zend_string_init("socket", sizeof("socket") - 1, 1);
	zend_declare_typed_property(class_entry, property_socket_name, &property_socket_default_value, ZEND_ACC_PRIVATE, NULL, (zend_type) ZEND_TYPE_INIT_CLASS(property_socket_class_Pheanstalk_Contract_SocketInterface, 0, MAY_BE_NULL));
	zend_string_release(property_socket_name);

	zend_string *property_factory_class_Pheanstalk_Contract_SocketFactoryInterface = zend_string_init("Pheanstalk\\Contract\\SocketFactoryInterface", sizeof("Pheanstalk\\Contract\\SocketFactoryInterface")-1, 1);
	zval property_factory_default_value;
	ZVAL_UNDEF(&property_factory_default_value);
	zend_string *property_factory_name = zend_string_init("factory", sizeof("factory") - 1, 1);
	zend_declare_typed_property(class_entry, property_factory_name, &property_factory_default_value, ZEND_ACC_PRIVATE, NULL, (zend_type) ZEND_TYPE_INIT_CLASS(property_factory_class_Pheanstalk_Contract_SocketFactoryInterface, 0, 0));
	zend_string_release(property_factory_name);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception(zend_class_entry *class_entry_Exception)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk", "Exception", class_Pheanstalk_Exception_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Exception);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Job(zend_class_entry *class_entry_Pheanstalk_Contract_JobIdInterface)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk", "Job", class_Pheanstalk_Job_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	zend_class_implements(class_entry, 1, class_entry_Pheanstalk_Contract_JobIdInterface);

	zval const_STATUS_READY_value;
	zend_string *const_STATUS_READY_value_str = zend_string_init("ready", strlen("ready"), 1);
	ZVAL_STR(&const_STATUS_READY_value, const_STATUS_READY_value_str);
	zend_string *const_STATUS_READY_name = zend_string_init_interned("STATUS_READY", sizeof("STATUS_READY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_STATUS_READY_name, &const_STATUS_READY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_STATUS_READY_name);

	zval const_STATUS_RESERVED_value;
	zend_string *const_STATUS_RESERVED_value_str = zend_string_init("reserved", strlen("reserved"), 1);
	ZVAL_STR(&const_STATUS_RESERVED_value, const_STATUS_RESERVED_value_str);
	zend_string *const_STATUS_RESERVED_name = zend_string_init_interned("STATUS_RESERVED", sizeof("STATUS_RESERVED") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_STATUS_RESERVED_name, &const_STATUS_RESERVED_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_STATUS_RESERVED_name);

	zval const_STATUS_DELAYED_value;
	zend_string *const_STATUS_DELAYED_value_str = zend_string_init("delayed", strlen("delayed"), 1);
	ZVAL_STR(&const_STATUS_DELAYED_value, const_STATUS_DELAYED_value_str);
	zend_string *const_STATUS_DELAYED_name = zend_string_init_interned("STATUS_DELAYED", sizeof("STATUS_DELAYED") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_STATUS_DELAYED_name, &const_STATUS_DELAYED_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_STATUS_DELAYED_name);

	zval const_STATUS_BURIED_value;
	zend_string *const_STATUS_BURIED_value_str = zend_string_init("buried", strlen("buried"), 1);
	ZVAL_STR(&const_STATUS_BURIED_value, const_STATUS_BURIED_value_str);
	zend_string *const_STATUS_BURIED_name = zend_string_init_interned("STATUS_BURIED", sizeof("STATUS_BURIED") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_STATUS_BURIED_name, &const_STATUS_BURIED_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_STATUS_BURIED_name);

	zval property_id_default_value;
	ZVAL_UNDEF(&property_id_default_value);
	zend_string *property_id_name = zend_string_init("id", sizeof("id") - 1, 1);
	zend_declare_typed_property(class_entry, property_id_name, &property_id_default_value, ZEND_ACC_PRIVATE, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_id_name);

	zval property_data_default_value;
	ZVAL_UNDEF(&property_data_default_value);
	zend_string *property_data_name = zend_string_init("data", sizeof("data") - 1, 1);
	zend_declare_typed_property(class_entry, property_data_name, &property_data_default_value, ZEND_ACC_PRIVATE, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_STRING));
	zend_string_release(property_data_name);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_JobId(zend_class_entry *class_entry_Pheanstalk_Contract_JobIdInterface)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk", "JobId", class_Pheanstalk_JobId_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	zend_class_implements(class_entry, 1, class_entry_Pheanstalk_Contract_JobIdInterface);

	zval property_id_default_value;
	ZVAL_UNDEF(&property_id_default_value);
	zend_string *property_id_name = zend_string_init("id", sizeof("id") - 1, 1);
	zend_declare_typed_property(class_entry, property_id_name, &property_id_default_value, ZEND_ACC_PRIVATE, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_id_name);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Pheanstalk(zend_class_entry *class_entry_Pheanstalk_Contract_PheanstalkInterface)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk", "Pheanstalk", class_Pheanstalk_Pheanstalk_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	zend_class_implements(class_entry, 1, class_entry_Pheanstalk_Contract_PheanstalkInterface);

	zend_string *property_connection_class_Pheanstalk_Connection = zend_string_init("Pheanstalk\\Connection", sizeof("Pheanstalk\\Connection")-1, 1);
	zval property_connection_default_value;
	ZVAL_UNDEF(&property_connection_default_value);
	zend_string *property_connection_name = zend_string_init("connection", sizeof("connection") - 1, 1);
	zend_declare_typed_property(class_entry, property_connection_name, &property_connection_default_value, ZEND_ACC_PRIVATE, NULL, (zend_type) ZEND_TYPE_INIT_CLASS(property_connection_class_Pheanstalk_Connection, 0, 0));
	zend_string_release(property_connection_name);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_SocketFactory(zend_class_entry *class_entry_Pheanstalk_Contract_SocketFactoryInterface)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk", "SocketFactory", class_Pheanstalk_SocketFactory_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	zend_class_implements(class_entry, 1, class_entry_Pheanstalk_Contract_SocketFactoryInterface);

	zval const_AUTODETECT_value;
	ZVAL_LONG(&const_AUTODETECT_value, 0);
	zend_string *const_AUTODETECT_name = zend_string_init_interned("AUTODETECT", sizeof("AUTODETECT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_AUTODETECT_name, &const_AUTODETECT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_AUTODETECT_name);

	zval const_STREAM_value;
	ZVAL_LONG(&const_STREAM_value, 1);
	zend_string *const_STREAM_name = zend_string_init_interned("STREAM", sizeof("STREAM") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_STREAM_name, &const_STREAM_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_STREAM_name);

	zval const_SOCKET_value;
	ZVAL_LONG(&const_SOCKET_value, 2);
	zend_string *const_SOCKET_name = zend_string_init_interned("SOCKET", sizeof("SOCKET") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_SOCKET_name, &const_SOCKET_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_SOCKET_name);

	zval const_FSOCKOPEN_value;
	ZVAL_LONG(&const_FSOCKOPEN_value, 3);
	zend_string *const_FSOCKOPEN_name = zend_string_init_interned("FSOCKOPEN", sizeof("FSOCKOPEN") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_FSOCKOPEN_name, &const_FSOCKOPEN_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_FSOCKOPEN_name);

	zval property_host_default_value;
	ZVAL_UNDEF(&property_host_default_value);
	zend_string *property_host_name = zend_string_init("host", sizeof("host") - 1, 1);
	zend_declare_typed_property(class_entry, property_host_name, &property_host_default_value, ZEND_ACC_PRIVATE, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_STRING));
	zend_string_release(property_host_name);

	zval property_port_default_value;
	ZVAL_UNDEF(&property_port_default_value);
	zend_string *property_port_name = zend_string_init("port", sizeof("port") - 1, 1);
	zend_declare_typed_property(class_entry, property_port_name, &property_port_default_value, ZEND_ACC_PRIVATE, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_port_name);

	zval property_implementation_default_value;
	ZVAL_UNDEF(&property_implementation_default_value);
	zend_string *property_implementation_name = zend_string_init("implementation", sizeof("implementation") - 1, 1);
	zend_declare_typed_property(class_entry, property_implementation_name, &property_implementation_default_value, ZEND_ACC_PRIVATE, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_implementation_name);

	zval property_timeout_default_value;
	ZVAL_UNDEF(&property_timeout_default_value);
	zend_string *property_timeout_name = zend_string_init("timeout", sizeof("timeout") - 1, 1);
	zend_declare_typed_property(class_entry, property_timeout_name, &property_timeout_default_value, ZEND_ACC_PRIVATE, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_timeout_name);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Contract_JobIdInterface(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Contract", "JobIdInterface", class_Pheanstalk_Contract_JobIdInterface_methods);
	class_entry = zend_register_internal_interface(&ce);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Contract_PheanstalkInterface(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Contract", "PheanstalkInterface", class_Pheanstalk_Contract_PheanstalkInterface_methods);
	class_entry = zend_register_internal_interface(&ce);

	zval const_DEFAULT_PORT_value;
	ZVAL_LONG(&const_DEFAULT_PORT_value, 11300);
	zend_string *const_DEFAULT_PORT_name = zend_string_init_interned("DEFAULT_PORT", sizeof("DEFAULT_PORT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_DEFAULT_PORT_name, &const_DEFAULT_PORT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_DEFAULT_PORT_name);

	zval const_DEFAULT_DELAY_value;
	ZVAL_LONG(&const_DEFAULT_DELAY_value, 0);
	zend_string *const_DEFAULT_DELAY_name = zend_string_init_interned("DEFAULT_DELAY", sizeof("DEFAULT_DELAY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_DEFAULT_DELAY_name, &const_DEFAULT_DELAY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_DEFAULT_DELAY_name);

	zval const_DEFAULT_PRIORITY_value;
	ZVAL_LONG(&const_DEFAULT_PRIORITY_value, 1024);
	zend_string *const_DEFAULT_PRIORITY_name = zend_string_init_interned("DEFAULT_PRIORITY", sizeof("DEFAULT_PRIORITY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_DEFAULT_PRIORITY_name, &const_DEFAULT_PRIORITY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_DEFAULT_PRIORITY_name);

	zval const_DEFAULT_TTR_value;
	ZVAL_LONG(&const_DEFAULT_TTR_value, 60);
	zend_string *const_DEFAULT_TTR_name = zend_string_init_interned("DEFAULT_TTR", sizeof("DEFAULT_TTR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_DEFAULT_TTR_name, &const_DEFAULT_TTR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_DEFAULT_TTR_name);

	zval const_DEFAULT_TUBE_value;
	zend_string *const_DEFAULT_TUBE_value_str = zend_string_init("default", strlen("default"), 1);
	ZVAL_STR(&const_DEFAULT_TUBE_value, const_DEFAULT_TUBE_value_str);
	zend_string *const_DEFAULT_TUBE_name = zend_string_init_interned("DEFAULT_TUBE", sizeof("DEFAULT_TUBE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_DEFAULT_TUBE_name, &const_DEFAULT_TUBE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_DEFAULT_TUBE_name);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Contract_ResponseInterface(zend_class_entry *class_entry_ArrayAccess, zend_class_entry *class_entry_Traversable)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Contract", "ResponseInterface", class_Pheanstalk_Contract_ResponseInterface_methods);
	class_entry = zend_register_internal_interface(&ce);
	zend_class_implements(class_entry, 2, class_entry_ArrayAccess, class_entry_Traversable);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Contract_SocketFactoryInterface(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Contract", "SocketFactoryInterface", class_Pheanstalk_Contract_SocketFactoryInterface_methods);
	class_entry = zend_register_internal_interface(&ce);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Contract_SocketInterface(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Contract", "SocketInterface", class_Pheanstalk_Contract_SocketInterface_methods);
	class_entry = zend_register_internal_interface(&ce);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_ClientBadFormatException(zend_class_entry *class_entry_Pheanstalk_Exception_ClientException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "ClientBadFormatException", class_Pheanstalk_Exception_ClientBadFormatException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception_ClientException);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_ClientException(zend_class_entry *class_entry_Pheanstalk_Exception)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "ClientException", class_Pheanstalk_Exception_ClientException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_CommandException(zend_class_entry *class_entry_Pheanstalk_Exception_ClientException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "CommandException", class_Pheanstalk_Exception_CommandException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception_ClientException);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_ConnectionException(zend_class_entry *class_entry_Pheanstalk_Exception_ClientException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "ConnectionException", class_Pheanstalk_Exception_ConnectionException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception_ClientException);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_DeadlineSoonException(zend_class_entry *class_entry_Pheanstalk_Exception_ClientException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "DeadlineSoonException", class_Pheanstalk_Exception_DeadlineSoonException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception_ClientException);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_JobNotFoundException(zend_class_entry *class_entry_Pheanstalk_Exception_ServerException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "JobNotFoundException", class_Pheanstalk_Exception_JobNotFoundException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception_ServerException);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_JobTooBigException(zend_class_entry *class_entry_Pheanstalk_Exception_ClientException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "JobTooBigException", class_Pheanstalk_Exception_JobTooBigException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception_ClientException);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_ServerBadFormatException(zend_class_entry *class_entry_Pheanstalk_Exception_ServerException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "ServerBadFormatException", class_Pheanstalk_Exception_ServerBadFormatException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception_ServerException);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_ServerDrainingException(zend_class_entry *class_entry_Pheanstalk_Exception_ServerException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "ServerDrainingException", class_Pheanstalk_Exception_ServerDrainingException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception_ServerException);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_ServerException(zend_class_entry *class_entry_Pheanstalk_Exception)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "ServerException", class_Pheanstalk_Exception_ServerException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_ServerInternalErrorException(zend_class_entry *class_entry_Pheanstalk_Exception_ServerException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "ServerInternalErrorException", class_Pheanstalk_Exception_ServerInternalErrorException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception_ServerException);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_ServerOutOfMemoryException(zend_class_entry *class_entry_Pheanstalk_Exception_ServerException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "ServerOutOfMemoryException", class_Pheanstalk_Exception_ServerOutOfMemoryException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception_ServerException);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_ServerUnknownCommandException(zend_class_entry *class_entry_Pheanstalk_Exception_ServerException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "ServerUnknownCommandException", class_Pheanstalk_Exception_ServerUnknownCommandException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception_ServerException);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_SocketException(zend_class_entry *class_entry_Pheanstalk_Exception_ClientException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "SocketException", class_Pheanstalk_Exception_SocketException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception_ClientException);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Response_ArrayResponse(zend_class_entry *class_entry_ArrayObject, zend_class_entry *class_entry_Pheanstalk_Contract_ResponseInterface)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Response", "ArrayResponse", class_Pheanstalk_Response_ArrayResponse_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_ArrayObject);
	zend_class_implements(class_entry, 1, class_entry_Pheanstalk_Contract_ResponseInterface);

	zval property_name_default_value;
	ZVAL_UNDEF(&property_name_default_value);
	zend_string *property_name_name = zend_string_init("name", sizeof("name") - 1, 1);
	zend_declare_typed_property(class_entry, property_name_name, &property_name_default_value, ZEND_ACC_PRIVATE, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_STRING));
	zend_string_release(property_name_name);

	return class_entry;
}
