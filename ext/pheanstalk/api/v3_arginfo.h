/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 32d5bad9cfd8c512f09e73f438823d01d9e45ebf */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Connection___construct, 0, 0, 2)
	ZEND_ARG_INFO(0, hostname)
	ZEND_ARG_INFO(0, port)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, connectTimeout, "null")
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, connectPersistent, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Connection_setSocket, 0, 0, 1)
	ZEND_ARG_OBJ_INFO(0, socket, Pheanstalk\\Socket, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Connection_hasSocket, 0, 0, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Connection_disconnect arginfo_class_Pheanstalk_Connection_hasSocket

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Connection_dispatchCommand, 0, 0, 1)
	ZEND_ARG_INFO(0, command)
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Connection_getConnectTimeout arginfo_class_Pheanstalk_Connection_hasSocket

#define arginfo_class_Pheanstalk_Connection_getHost arginfo_class_Pheanstalk_Connection_hasSocket

#define arginfo_class_Pheanstalk_Connection_getPort arginfo_class_Pheanstalk_Connection_hasSocket

#define arginfo_class_Pheanstalk_Connection_isServiceListening arginfo_class_Pheanstalk_Connection_hasSocket

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Job___construct, 0, 0, 2)
	ZEND_ARG_INFO(0, id)
	ZEND_ARG_INFO(0, data)
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Job_getId arginfo_class_Pheanstalk_Connection_hasSocket

#define arginfo_class_Pheanstalk_Job_getData arginfo_class_Pheanstalk_Connection_hasSocket

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk___construct, 0, 0, 1)
	ZEND_ARG_INFO(0, host)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, port, "11300")
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, connectTimeout, "null")
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, connectPersistent, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_setConnection, 0, 0, 1)
	ZEND_ARG_OBJ_INFO(0, connection, Pheanstalk\\Connection, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Pheanstalk_getConnection arginfo_class_Pheanstalk_Connection_hasSocket

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_bury, 0, 0, 1)
	ZEND_ARG_INFO(0, job)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, priority, "1024")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_delete, 0, 0, 1)
	ZEND_ARG_INFO(0, job)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_ignore, 0, 0, 1)
	ZEND_ARG_INFO(0, tube)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_kick, 0, 0, 1)
	ZEND_ARG_INFO(0, max)
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Pheanstalk_kickJob arginfo_class_Pheanstalk_Pheanstalk_delete

#define arginfo_class_Pheanstalk_Pheanstalk_listTubes arginfo_class_Pheanstalk_Connection_hasSocket

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_listTubesWatched, 0, 0, 0)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, askServer, "false")
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Pheanstalk_listTubeUsed arginfo_class_Pheanstalk_Pheanstalk_listTubesWatched

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_pauseTube, 0, 0, 2)
	ZEND_ARG_INFO(0, tube)
	ZEND_ARG_INFO(0, delay)
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Pheanstalk_resumeTube arginfo_class_Pheanstalk_Pheanstalk_ignore

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_peek, 0, 0, 1)
	ZEND_ARG_INFO(0, jobId)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_peekReady, 0, 0, 0)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, tube, "null")
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Pheanstalk_peekDelayed arginfo_class_Pheanstalk_Pheanstalk_peekReady

#define arginfo_class_Pheanstalk_Pheanstalk_peekBuried arginfo_class_Pheanstalk_Pheanstalk_peekReady

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_put, 0, 0, 1)
	ZEND_ARG_INFO(0, data)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, priority, "1024")
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, delay, "0")
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, ttr, "60")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_putInTube, 0, 0, 2)
	ZEND_ARG_INFO(0, tube)
	ZEND_ARG_INFO(0, data)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, priority, "1024")
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, delay, "0")
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, ttr, "60")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_release, 0, 0, 1)
	ZEND_ARG_INFO(0, job)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, priority, "1024")
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, delay, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_reserve, 0, 0, 0)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, timeout, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_reserveFromTube, 0, 0, 1)
	ZEND_ARG_INFO(0, tube)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, timeout, "null")
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Pheanstalk_statsJob arginfo_class_Pheanstalk_Pheanstalk_delete

#define arginfo_class_Pheanstalk_Pheanstalk_statsTube arginfo_class_Pheanstalk_Pheanstalk_ignore

#define arginfo_class_Pheanstalk_Pheanstalk_stats arginfo_class_Pheanstalk_Connection_hasSocket

#define arginfo_class_Pheanstalk_Pheanstalk_touch arginfo_class_Pheanstalk_Pheanstalk_delete

#define arginfo_class_Pheanstalk_Pheanstalk_useTube arginfo_class_Pheanstalk_Pheanstalk_ignore

#define arginfo_class_Pheanstalk_Pheanstalk_watch arginfo_class_Pheanstalk_Pheanstalk_ignore

#define arginfo_class_Pheanstalk_Pheanstalk_watchOnly arginfo_class_Pheanstalk_Pheanstalk_ignore

#define arginfo_class_Pheanstalk_PheanstalkInterface_setConnection arginfo_class_Pheanstalk_Pheanstalk_setConnection

#define arginfo_class_Pheanstalk_PheanstalkInterface_getConnection arginfo_class_Pheanstalk_Connection_hasSocket

#define arginfo_class_Pheanstalk_PheanstalkInterface_bury arginfo_class_Pheanstalk_Pheanstalk_bury

#define arginfo_class_Pheanstalk_PheanstalkInterface_delete arginfo_class_Pheanstalk_Pheanstalk_delete

#define arginfo_class_Pheanstalk_PheanstalkInterface_ignore arginfo_class_Pheanstalk_Pheanstalk_ignore

#define arginfo_class_Pheanstalk_PheanstalkInterface_kick arginfo_class_Pheanstalk_Pheanstalk_kick

#define arginfo_class_Pheanstalk_PheanstalkInterface_kickJob arginfo_class_Pheanstalk_Pheanstalk_delete

#define arginfo_class_Pheanstalk_PheanstalkInterface_listTubes arginfo_class_Pheanstalk_Connection_hasSocket

#define arginfo_class_Pheanstalk_PheanstalkInterface_listTubesWatched arginfo_class_Pheanstalk_Pheanstalk_listTubesWatched

#define arginfo_class_Pheanstalk_PheanstalkInterface_listTubeUsed arginfo_class_Pheanstalk_Pheanstalk_listTubesWatched

#define arginfo_class_Pheanstalk_PheanstalkInterface_pauseTube arginfo_class_Pheanstalk_Pheanstalk_pauseTube

#define arginfo_class_Pheanstalk_PheanstalkInterface_resumeTube arginfo_class_Pheanstalk_Pheanstalk_ignore

#define arginfo_class_Pheanstalk_PheanstalkInterface_peek arginfo_class_Pheanstalk_Pheanstalk_peek

#define arginfo_class_Pheanstalk_PheanstalkInterface_peekReady arginfo_class_Pheanstalk_Pheanstalk_peekReady

#define arginfo_class_Pheanstalk_PheanstalkInterface_peekDelayed arginfo_class_Pheanstalk_Pheanstalk_peekReady

#define arginfo_class_Pheanstalk_PheanstalkInterface_peekBuried arginfo_class_Pheanstalk_Pheanstalk_peekReady

#define arginfo_class_Pheanstalk_PheanstalkInterface_put arginfo_class_Pheanstalk_Pheanstalk_put

#define arginfo_class_Pheanstalk_PheanstalkInterface_putInTube arginfo_class_Pheanstalk_Pheanstalk_putInTube

#define arginfo_class_Pheanstalk_PheanstalkInterface_release arginfo_class_Pheanstalk_Pheanstalk_release

#define arginfo_class_Pheanstalk_PheanstalkInterface_reserve arginfo_class_Pheanstalk_Pheanstalk_reserve

#define arginfo_class_Pheanstalk_PheanstalkInterface_reserveFromTube arginfo_class_Pheanstalk_Pheanstalk_reserveFromTube

#define arginfo_class_Pheanstalk_PheanstalkInterface_statsJob arginfo_class_Pheanstalk_Pheanstalk_delete

#define arginfo_class_Pheanstalk_PheanstalkInterface_statsTube arginfo_class_Pheanstalk_Pheanstalk_ignore

#define arginfo_class_Pheanstalk_PheanstalkInterface_stats arginfo_class_Pheanstalk_Connection_hasSocket

#define arginfo_class_Pheanstalk_PheanstalkInterface_touch arginfo_class_Pheanstalk_Pheanstalk_delete

#define arginfo_class_Pheanstalk_PheanstalkInterface_useTube arginfo_class_Pheanstalk_Pheanstalk_ignore

#define arginfo_class_Pheanstalk_PheanstalkInterface_watch arginfo_class_Pheanstalk_Pheanstalk_ignore

#define arginfo_class_Pheanstalk_PheanstalkInterface_watchOnly arginfo_class_Pheanstalk_Pheanstalk_ignore

#define arginfo_class_Pheanstalk_Response_getResponseName arginfo_class_Pheanstalk_Connection_hasSocket

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Socket_write, 0, 0, 1)
	ZEND_ARG_INFO(0, data)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Socket_read, 0, 0, 1)
	ZEND_ARG_INFO(0, length)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Socket_getLine, 0, 0, 0)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, length, "null")
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Socket_disconnect arginfo_class_Pheanstalk_Connection_hasSocket

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Exception_ConnectionException___construct, 0, 0, 2)
	ZEND_ARG_INFO(0, errno)
	ZEND_ARG_INFO(0, errstr)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Response_ArrayResponse___construct, 0, 0, 2)
	ZEND_ARG_INFO(0, name)
	ZEND_ARG_INFO(0, data)
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Response_ArrayResponse_getResponseName arginfo_class_Pheanstalk_Connection_hasSocket

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Response_ArrayResponse___get, 0, 0, 1)
	ZEND_ARG_INFO(0, property)
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Response_ArrayResponse___isset arginfo_class_Pheanstalk_Response_ArrayResponse___get


ZEND_METHOD(Pheanstalk_Connection, __construct);
ZEND_METHOD(Pheanstalk_Connection, setSocket);
ZEND_METHOD(Pheanstalk_Connection, hasSocket);
ZEND_METHOD(Pheanstalk_Connection, disconnect);
ZEND_METHOD(Pheanstalk_Connection, dispatchCommand);
ZEND_METHOD(Pheanstalk_Connection, getConnectTimeout);
ZEND_METHOD(Pheanstalk_Connection, getHost);
ZEND_METHOD(Pheanstalk_Connection, getPort);
ZEND_METHOD(Pheanstalk_Connection, isServiceListening);
ZEND_METHOD(Pheanstalk_Job, __construct);
ZEND_METHOD(Pheanstalk_Job, getId);
ZEND_METHOD(Pheanstalk_Job, getData);
ZEND_METHOD(Pheanstalk_Pheanstalk, __construct);
ZEND_METHOD(Pheanstalk_Pheanstalk, setConnection);
ZEND_METHOD(Pheanstalk_Pheanstalk, getConnection);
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
ZEND_METHOD(Pheanstalk_Pheanstalk, putInTube);
ZEND_METHOD(Pheanstalk_Pheanstalk, release);
ZEND_METHOD(Pheanstalk_Pheanstalk, reserve);
ZEND_METHOD(Pheanstalk_Pheanstalk, reserveFromTube);
ZEND_METHOD(Pheanstalk_Pheanstalk, statsJob);
ZEND_METHOD(Pheanstalk_Pheanstalk, statsTube);
ZEND_METHOD(Pheanstalk_Pheanstalk, stats);
ZEND_METHOD(Pheanstalk_Pheanstalk, touch);
ZEND_METHOD(Pheanstalk_Pheanstalk, useTube);
ZEND_METHOD(Pheanstalk_Pheanstalk, watch);
ZEND_METHOD(Pheanstalk_Pheanstalk, watchOnly);
ZEND_METHOD(Pheanstalk_Exception_ConnectionException, __construct);
ZEND_METHOD(Pheanstalk_Response_ArrayResponse, __construct);
ZEND_METHOD(Pheanstalk_Response_ArrayResponse, getResponseName);
ZEND_METHOD(Pheanstalk_Response_ArrayResponse, __get);
ZEND_METHOD(Pheanstalk_Response_ArrayResponse, __isset);


static const zend_function_entry class_Pheanstalk_Connection_methods[] = {
	ZEND_ME(Pheanstalk_Connection, __construct, arginfo_class_Pheanstalk_Connection___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Connection, setSocket, arginfo_class_Pheanstalk_Connection_setSocket, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Connection, hasSocket, arginfo_class_Pheanstalk_Connection_hasSocket, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Connection, disconnect, arginfo_class_Pheanstalk_Connection_disconnect, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Connection, dispatchCommand, arginfo_class_Pheanstalk_Connection_dispatchCommand, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Connection, getConnectTimeout, arginfo_class_Pheanstalk_Connection_getConnectTimeout, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Connection, getHost, arginfo_class_Pheanstalk_Connection_getHost, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Connection, getPort, arginfo_class_Pheanstalk_Connection_getPort, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Connection, isServiceListening, arginfo_class_Pheanstalk_Connection_isServiceListening, ZEND_ACC_PUBLIC)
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


static const zend_function_entry class_Pheanstalk_Pheanstalk_methods[] = {
	ZEND_ME(Pheanstalk_Pheanstalk, __construct, arginfo_class_Pheanstalk_Pheanstalk___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, setConnection, arginfo_class_Pheanstalk_Pheanstalk_setConnection, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, getConnection, arginfo_class_Pheanstalk_Pheanstalk_getConnection, ZEND_ACC_PUBLIC)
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
	ZEND_ME(Pheanstalk_Pheanstalk, putInTube, arginfo_class_Pheanstalk_Pheanstalk_putInTube, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, release, arginfo_class_Pheanstalk_Pheanstalk_release, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, reserve, arginfo_class_Pheanstalk_Pheanstalk_reserve, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, reserveFromTube, arginfo_class_Pheanstalk_Pheanstalk_reserveFromTube, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, statsJob, arginfo_class_Pheanstalk_Pheanstalk_statsJob, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, statsTube, arginfo_class_Pheanstalk_Pheanstalk_statsTube, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, stats, arginfo_class_Pheanstalk_Pheanstalk_stats, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, touch, arginfo_class_Pheanstalk_Pheanstalk_touch, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, useTube, arginfo_class_Pheanstalk_Pheanstalk_useTube, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, watch, arginfo_class_Pheanstalk_Pheanstalk_watch, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, watchOnly, arginfo_class_Pheanstalk_Pheanstalk_watchOnly, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_PheanstalkInterface_methods[] = {
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_PheanstalkInterface, setConnection, arginfo_class_Pheanstalk_PheanstalkInterface_setConnection, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_PheanstalkInterface, getConnection, arginfo_class_Pheanstalk_PheanstalkInterface_getConnection, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_PheanstalkInterface, bury, arginfo_class_Pheanstalk_PheanstalkInterface_bury, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_PheanstalkInterface, delete, arginfo_class_Pheanstalk_PheanstalkInterface_delete, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_PheanstalkInterface, ignore, arginfo_class_Pheanstalk_PheanstalkInterface_ignore, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_PheanstalkInterface, kick, arginfo_class_Pheanstalk_PheanstalkInterface_kick, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_PheanstalkInterface, kickJob, arginfo_class_Pheanstalk_PheanstalkInterface_kickJob, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_PheanstalkInterface, listTubes, arginfo_class_Pheanstalk_PheanstalkInterface_listTubes, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_PheanstalkInterface, listTubesWatched, arginfo_class_Pheanstalk_PheanstalkInterface_listTubesWatched, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_PheanstalkInterface, listTubeUsed, arginfo_class_Pheanstalk_PheanstalkInterface_listTubeUsed, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_PheanstalkInterface, pauseTube, arginfo_class_Pheanstalk_PheanstalkInterface_pauseTube, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_PheanstalkInterface, resumeTube, arginfo_class_Pheanstalk_PheanstalkInterface_resumeTube, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_PheanstalkInterface, peek, arginfo_class_Pheanstalk_PheanstalkInterface_peek, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_PheanstalkInterface, peekReady, arginfo_class_Pheanstalk_PheanstalkInterface_peekReady, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_PheanstalkInterface, peekDelayed, arginfo_class_Pheanstalk_PheanstalkInterface_peekDelayed, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_PheanstalkInterface, peekBuried, arginfo_class_Pheanstalk_PheanstalkInterface_peekBuried, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_PheanstalkInterface, put, arginfo_class_Pheanstalk_PheanstalkInterface_put, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_PheanstalkInterface, putInTube, arginfo_class_Pheanstalk_PheanstalkInterface_putInTube, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_PheanstalkInterface, release, arginfo_class_Pheanstalk_PheanstalkInterface_release, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_PheanstalkInterface, reserve, arginfo_class_Pheanstalk_PheanstalkInterface_reserve, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_PheanstalkInterface, reserveFromTube, arginfo_class_Pheanstalk_PheanstalkInterface_reserveFromTube, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_PheanstalkInterface, statsJob, arginfo_class_Pheanstalk_PheanstalkInterface_statsJob, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_PheanstalkInterface, statsTube, arginfo_class_Pheanstalk_PheanstalkInterface_statsTube, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_PheanstalkInterface, stats, arginfo_class_Pheanstalk_PheanstalkInterface_stats, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_PheanstalkInterface, touch, arginfo_class_Pheanstalk_PheanstalkInterface_touch, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_PheanstalkInterface, useTube, arginfo_class_Pheanstalk_PheanstalkInterface_useTube, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_PheanstalkInterface, watch, arginfo_class_Pheanstalk_PheanstalkInterface_watch, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_PheanstalkInterface, watchOnly, arginfo_class_Pheanstalk_PheanstalkInterface_watchOnly, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Response_methods[] = {
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Response, getResponseName, arginfo_class_Pheanstalk_Response_getResponseName, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Socket_methods[] = {
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Socket, write, arginfo_class_Pheanstalk_Socket_write, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Socket, read, arginfo_class_Pheanstalk_Socket_read, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Socket, getLine, arginfo_class_Pheanstalk_Socket_getLine, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Socket, disconnect, arginfo_class_Pheanstalk_Socket_disconnect, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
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

	zend_string *property__socket_class_Pheanstalk_Socket = zend_string_init("Pheanstalk\\Socket", sizeof("Pheanstalk\\Socket")-1, 1);
	zval property__socket_default_value;
	ZVAL_NULL(&property__socket_default_value);
	zend_string *property__socket_name = zend_string_init("_socket", sizeof("_socket") - 1, 1);
	zend_declare_typed_property(class_entry, property__socket_name, &property__socket_default_value, ZEND_ACC_PRIVATE, NULL, (zend_type) ZEND_TYPE_INIT_CLASS(property__socket_class_Pheanstalk_Socket, 0, MAY_BE_NULL));
	zend_string_release(property__socket_name);

	zval property__hostname_default_value;
	ZVAL_NULL(&property__hostname_default_value);
	zend_string *property__hostname_name = zend_string_init("_hostname", sizeof("_hostname") - 1, 1);
	zend_declare_typed_property(class_entry, property__hostname_name, &property__hostname_default_value, ZEND_ACC_PRIVATE, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_ANY));
	zend_string_release(property__hostname_name);

	zval property__port_default_value;
	ZVAL_NULL(&property__port_default_value);
	zend_string *property__port_name = zend_string_init("_port", sizeof("_port") - 1, 1);
	zend_declare_typed_property(class_entry, property__port_name, &property__port_default_value, ZEND_ACC_PRIVATE, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_ANY));
	zend_string_release(property__port_name);

	zval property__connectTimeout_default_value;
	ZVAL_NULL(&property__connectTimeout_default_value);
	zend_string *property__connectTimeout_name = zend_string_init("_connectTimeout", sizeof("_connectTimeout") - 1, 1);
	zend_declare_typed_property(class_entry, property__connectTimeout_name, &property__connectTimeout_default_value, ZEND_ACC_PRIVATE, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_ANY));
	zend_string_release(property__connectTimeout_name);

	zval property__connectPersistent_default_value;
	ZVAL_NULL(&property__connectPersistent_default_value);
	zend_string *property__connectPersistent_name = zend_string_init("_connectPersistent", sizeof("_connectPersistent") - 1, 1);
	zend_declare_typed_property(class_entry, property__connectPersistent_name, &property__connectPersistent_default_value, ZEND_ACC_PRIVATE, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_ANY));
	zend_string_release(property__connectPersistent_name);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception(zend_class_entry *class_entry_Exception)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk", "Exception", class_Pheanstalk_Exception_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Exception);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Job(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk", "Job", class_Pheanstalk_Job_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);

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

	zval property__id_default_value;
	ZVAL_NULL(&property__id_default_value);
	zend_string *property__id_name = zend_string_init("_id", sizeof("_id") - 1, 1);
	zend_declare_typed_property(class_entry, property__id_name, &property__id_default_value, ZEND_ACC_PRIVATE, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_ANY));
	zend_string_release(property__id_name);

	zval property__data_default_value;
	ZVAL_NULL(&property__data_default_value);
	zend_string *property__data_name = zend_string_init("_data", sizeof("_data") - 1, 1);
	zend_declare_typed_property(class_entry, property__data_name, &property__data_default_value, ZEND_ACC_PRIVATE, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_ANY));
	zend_string_release(property__data_name);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Pheanstalk(zend_class_entry *class_entry_Pheanstalk_PheanstalkInterface)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk", "Pheanstalk", class_Pheanstalk_Pheanstalk_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	zend_class_implements(class_entry, 1, class_entry_Pheanstalk_PheanstalkInterface);

	zval const_VERSION_value;
	zend_string *const_VERSION_value_str = zend_string_init("3.2.1", strlen("3.2.1"), 1);
	ZVAL_STR(&const_VERSION_value, const_VERSION_value_str);
	zend_string *const_VERSION_name = zend_string_init_interned("VERSION", sizeof("VERSION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_VERSION_name, &const_VERSION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_VERSION_name);

	zend_string *property__connection_class_Pheanstalk_Connection = zend_string_init("Pheanstalk\\Connection", sizeof("Pheanstalk\\Connection")-1, 1);
	zval property__connection_default_value;
	ZVAL_UNDEF(&property__connection_default_value);
	zend_string *property__connection_name = zend_string_init("_connection", sizeof("_connection") - 1, 1);
	zend_declare_typed_property(class_entry, property__connection_name, &property__connection_default_value, ZEND_ACC_PRIVATE, NULL, (zend_type) ZEND_TYPE_INIT_CLASS(property__connection_class_Pheanstalk_Connection, 0, 0));
	zend_string_release(property__connection_name);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_PheanstalkInterface(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk", "PheanstalkInterface", class_Pheanstalk_PheanstalkInterface_methods);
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

static zend_class_entry *register_class_Pheanstalk_Response(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk", "Response", class_Pheanstalk_Response_methods);
	class_entry = zend_register_internal_interface(&ce);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Socket(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk", "Socket", class_Pheanstalk_Socket_methods);
	class_entry = zend_register_internal_interface(&ce);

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

static zend_class_entry *register_class_Pheanstalk_Response_ArrayResponse(zend_class_entry *class_entry_ArrayObject, zend_class_entry *class_entry_Pheanstalk_Response)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Response", "ArrayResponse", class_Pheanstalk_Response_ArrayResponse_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_ArrayObject);
	zend_class_implements(class_entry, 1, class_entry_Pheanstalk_Response);

	zval property__name_default_value;
	ZVAL_NULL(&property__name_default_value);
	zend_string *property__name_name = zend_string_init("_name", sizeof("_name") - 1, 1);
	zend_declare_typed_property(class_entry, property__name_name, &property__name_default_value, ZEND_ACC_PRIVATE, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_ANY));
	zend_string_release(property__name_name);

	return class_entry;
}
