/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 4f5a41c9b378b9553310157af9e91f303da52e6b */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Connection___construct, 0, 0, 1)
	ZEND_ARG_OBJ_INFO(0, factory, Pheanstalk\\Contract\\SocketFactoryInterface, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Connection_connect, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Connection_disconnect arginfo_class_Pheanstalk_Connection_connect

#if BP_MAJOR >= 8
ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_Connection_dispatchCommand, 0, 1, Pheanstalk\\Values\\RawResponse, 0)
	ZEND_ARG_OBJ_INFO(0, command, Pheanstalk\\Contract\\CommandInterface, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, timeout, Pheanstalk\\Values\\Timeout, 1, "null")
ZEND_END_ARG_INFO()
#endif

#if !(BP_MAJOR >= 8)
ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_Connection_dispatchCommand, 0, 1, Pheanstalk\\Values\\RawResponse, 0)
	ZEND_ARG_OBJ_INFO(0, command, Pheanstalk\\Contract\\CommandInterface, 0)
ZEND_END_ARG_INFO()
#endif

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk___construct, 0, 0, 1)
	ZEND_ARG_OBJ_INFO(0, connection, Pheanstalk\\Connection, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_create, 0, 1, IS_STATIC, 0)
	ZEND_ARG_TYPE_INFO(0, host, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, port, IS_LONG, 0, "11300")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, connectTimeout, Pheanstalk\\Values\\Timeout, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, receiveTimeout, Pheanstalk\\Values\\Timeout, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_createWithFactory, 0, 1, IS_STATIC, 0)
	ZEND_ARG_OBJ_INFO(0, factory, Pheanstalk\\Contract\\SocketFactoryInterface, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_kick, 0, 1, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, max, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_kickJob, 0, 1, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, job, Pheanstalk\\Contract\\JobIdInterface, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_listTubes, 0, 0, Pheanstalk\\Values\\TubeList, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_pauseTube, 0, 2, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, tube, Pheanstalk\\Values\\TubeName, 0)
	ZEND_ARG_TYPE_INFO(0, delay, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_resumeTube, 0, 1, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, tube, Pheanstalk\\Values\\TubeName, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_peek, 0, 1, Pheanstalk\\Values\\Job, 0)
	ZEND_ARG_OBJ_INFO(0, job, Pheanstalk\\Contract\\JobIdInterface, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_peekReady, 0, 0, Pheanstalk\\Values\\Job, 1)
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Pheanstalk_peekDelayed arginfo_class_Pheanstalk_Pheanstalk_peekReady

#define arginfo_class_Pheanstalk_Pheanstalk_peekBuried arginfo_class_Pheanstalk_Pheanstalk_peekReady

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_statsJob, 0, 1, Pheanstalk\\Values\\JobStats, 0)
	ZEND_ARG_OBJ_INFO(0, job, Pheanstalk\\Contract\\JobIdInterface, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_statsTube, 0, 1, Pheanstalk\\Values\\TubeStats, 0)
	ZEND_ARG_OBJ_INFO(0, tube, Pheanstalk\\Values\\TubeName, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_stats, 0, 0, Pheanstalk\\Values\\ServerStats, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Pheanstalk_disconnect arginfo_class_Pheanstalk_Connection_connect

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_bury, 0, 1, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, job, Pheanstalk\\Contract\\JobIdInterface, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, priority, IS_LONG, 0, "1024")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_listTubeUsed, 0, 0, Pheanstalk\\Values\\TubeName, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_put, 0, 1, Pheanstalk\\Contract\\JobIdInterface, 0)
	ZEND_ARG_TYPE_INFO(0, data, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, priority, IS_LONG, 0, "1024")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, delay, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, timeToRelease, IS_LONG, 0, "60")
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Pheanstalk_useTube arginfo_class_Pheanstalk_Pheanstalk_resumeTube

#define arginfo_class_Pheanstalk_Pheanstalk_delete arginfo_class_Pheanstalk_Pheanstalk_kickJob

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_ignore, 0, 1, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, tube, Pheanstalk\\Values\\TubeName, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Pheanstalk_listTubesWatched arginfo_class_Pheanstalk_Pheanstalk_listTubes

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_release, 0, 1, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, job, Pheanstalk\\Contract\\JobIdInterface, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, priority, IS_LONG, 0, "1024")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, delay, IS_LONG, 0, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_reserve, 0, 0, Pheanstalk\\Values\\Job, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Pheanstalk_reserveJob arginfo_class_Pheanstalk_Pheanstalk_peek

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_Pheanstalk_reserveWithTimeout, 0, 1, Pheanstalk\\Values\\Job, 1)
	ZEND_ARG_TYPE_INFO(0, timeout, IS_LONG, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Pheanstalk_touch arginfo_class_Pheanstalk_Pheanstalk_kickJob

#define arginfo_class_Pheanstalk_Pheanstalk_watch arginfo_class_Pheanstalk_Pheanstalk_ignore

#define arginfo_class_Pheanstalk_PheanstalkManager_kick arginfo_class_Pheanstalk_Pheanstalk_kick

#define arginfo_class_Pheanstalk_PheanstalkManager_kickJob arginfo_class_Pheanstalk_Pheanstalk_kickJob

#define arginfo_class_Pheanstalk_PheanstalkManager_listTubes arginfo_class_Pheanstalk_Pheanstalk_listTubes

#define arginfo_class_Pheanstalk_PheanstalkManager_pauseTube arginfo_class_Pheanstalk_Pheanstalk_pauseTube

#define arginfo_class_Pheanstalk_PheanstalkManager_resumeTube arginfo_class_Pheanstalk_Pheanstalk_resumeTube

#define arginfo_class_Pheanstalk_PheanstalkManager_peek arginfo_class_Pheanstalk_Pheanstalk_peek

#define arginfo_class_Pheanstalk_PheanstalkManager_peekReady arginfo_class_Pheanstalk_Pheanstalk_peekReady

#define arginfo_class_Pheanstalk_PheanstalkManager_peekDelayed arginfo_class_Pheanstalk_Pheanstalk_peekReady

#define arginfo_class_Pheanstalk_PheanstalkManager_peekBuried arginfo_class_Pheanstalk_Pheanstalk_peekReady

#define arginfo_class_Pheanstalk_PheanstalkManager_statsJob arginfo_class_Pheanstalk_Pheanstalk_statsJob

#define arginfo_class_Pheanstalk_PheanstalkManager_statsTube arginfo_class_Pheanstalk_Pheanstalk_statsTube

#define arginfo_class_Pheanstalk_PheanstalkManager_stats arginfo_class_Pheanstalk_Pheanstalk_stats

#define arginfo_class_Pheanstalk_PheanstalkManager_disconnect arginfo_class_Pheanstalk_Connection_connect

#define arginfo_class_Pheanstalk_PheanstalkManager___construct arginfo_class_Pheanstalk_Pheanstalk___construct

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_PheanstalkManager_create, 0, 1, Pheanstalk\\PheanstalkManager, 0)
	ZEND_ARG_TYPE_INFO(0, host, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, port, IS_LONG, 0, "11300")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, connectTimeout, Pheanstalk\\Values\\Timeout, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, receiveTimeout, Pheanstalk\\Values\\Timeout, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_PheanstalkManager_createWithFactory, 0, 1, Pheanstalk\\PheanstalkManager, 0)
	ZEND_ARG_OBJ_INFO(0, factory, Pheanstalk\\Contract\\SocketFactoryInterface, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_PheanstalkPublisher_listTubeUsed arginfo_class_Pheanstalk_Pheanstalk_listTubeUsed

#define arginfo_class_Pheanstalk_PheanstalkPublisher_useTube arginfo_class_Pheanstalk_Pheanstalk_resumeTube

#define arginfo_class_Pheanstalk_PheanstalkPublisher_put arginfo_class_Pheanstalk_Pheanstalk_put

#if BP_MAJOR >= 7
ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_PheanstalkPublisher_disconnect, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()
#endif

#define arginfo_class_Pheanstalk_PheanstalkPublisher___construct arginfo_class_Pheanstalk_Pheanstalk___construct

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_PheanstalkPublisher_create, 0, 1, Pheanstalk\\PheanstalkPublisher, 0)
	ZEND_ARG_TYPE_INFO(0, host, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, port, IS_LONG, 0, "11300")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, connectTimeout, Pheanstalk\\Values\\Timeout, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, receiveTimeout, Pheanstalk\\Values\\Timeout, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_PheanstalkPublisher_createWithFactory, 0, 1, Pheanstalk\\PheanstalkPublisher, 0)
	ZEND_ARG_OBJ_INFO(0, factory, Pheanstalk\\Contract\\SocketFactoryInterface, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_PheanstalkSubscriber_delete arginfo_class_Pheanstalk_Pheanstalk_kickJob

#define arginfo_class_Pheanstalk_PheanstalkSubscriber_ignore arginfo_class_Pheanstalk_Pheanstalk_ignore

#define arginfo_class_Pheanstalk_PheanstalkSubscriber_listTubesWatched arginfo_class_Pheanstalk_Pheanstalk_listTubes

#define arginfo_class_Pheanstalk_PheanstalkSubscriber_release arginfo_class_Pheanstalk_Pheanstalk_release

#define arginfo_class_Pheanstalk_PheanstalkSubscriber_reserve arginfo_class_Pheanstalk_Pheanstalk_reserve

#define arginfo_class_Pheanstalk_PheanstalkSubscriber_reserveWithTimeout arginfo_class_Pheanstalk_Pheanstalk_reserveWithTimeout

#define arginfo_class_Pheanstalk_PheanstalkSubscriber_touch arginfo_class_Pheanstalk_Pheanstalk_kickJob

#define arginfo_class_Pheanstalk_PheanstalkSubscriber_watch arginfo_class_Pheanstalk_Pheanstalk_ignore

#define arginfo_class_Pheanstalk_PheanstalkSubscriber_bury arginfo_class_Pheanstalk_Pheanstalk_bury

#define arginfo_class_Pheanstalk_PheanstalkSubscriber_reserveJob arginfo_class_Pheanstalk_Pheanstalk_peek

#if BP_MAJOR >= 7
#define arginfo_class_Pheanstalk_PheanstalkSubscriber_disconnect arginfo_class_Pheanstalk_PheanstalkPublisher_disconnect
#endif

#define arginfo_class_Pheanstalk_PheanstalkSubscriber___construct arginfo_class_Pheanstalk_Pheanstalk___construct

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_PheanstalkSubscriber_create, 0, 1, Pheanstalk\\PheanstalkSubscriber, 0)
	ZEND_ARG_TYPE_INFO(0, host, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, port, IS_LONG, 0, "11300")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, connectTimeout, Pheanstalk\\Values\\Timeout, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, receiveTimeout, Pheanstalk\\Values\\Timeout, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_PheanstalkSubscriber_createWithFactory, 0, 1, Pheanstalk\\PheanstalkSubscriber, 0)
	ZEND_ARG_OBJ_INFO(0, factory, Pheanstalk\\Contract\\SocketFactoryInterface, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_SocketFactory___construct, 0, 0, 1)
	ZEND_ARG_TYPE_INFO(0, host, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, port, IS_LONG, 0, "11300")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, implementation, Pheanstalk\\Values\\SocketImplementation, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, connectTimeout, Pheanstalk\\Values\\Timeout, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, receiveTimeout, Pheanstalk\\Values\\Timeout, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, sendTimeout, Pheanstalk\\Values\\Timeout, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_SocketFactory_create, 0, 0, Pheanstalk\\Contract\\SocketInterface, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Contract_JobIdInterface_getId, 0, 0, IS_STRING, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Contract_PheanstalkClientInterface_disconnect arginfo_class_Pheanstalk_Connection_connect

#define arginfo_class_Pheanstalk_Contract_PheanstalkManagerInterface_kick arginfo_class_Pheanstalk_Pheanstalk_kick

#define arginfo_class_Pheanstalk_Contract_PheanstalkManagerInterface_kickJob arginfo_class_Pheanstalk_Pheanstalk_kickJob

#define arginfo_class_Pheanstalk_Contract_PheanstalkManagerInterface_listTubes arginfo_class_Pheanstalk_Pheanstalk_listTubes

#define arginfo_class_Pheanstalk_Contract_PheanstalkManagerInterface_pauseTube arginfo_class_Pheanstalk_Pheanstalk_pauseTube

#define arginfo_class_Pheanstalk_Contract_PheanstalkManagerInterface_resumeTube arginfo_class_Pheanstalk_Pheanstalk_resumeTube

#define arginfo_class_Pheanstalk_Contract_PheanstalkManagerInterface_peek arginfo_class_Pheanstalk_Pheanstalk_peek

#define arginfo_class_Pheanstalk_Contract_PheanstalkManagerInterface_peekReady arginfo_class_Pheanstalk_Pheanstalk_peekReady

#define arginfo_class_Pheanstalk_Contract_PheanstalkManagerInterface_peekDelayed arginfo_class_Pheanstalk_Pheanstalk_peekReady

#define arginfo_class_Pheanstalk_Contract_PheanstalkManagerInterface_peekBuried arginfo_class_Pheanstalk_Pheanstalk_peekReady

#define arginfo_class_Pheanstalk_Contract_PheanstalkManagerInterface_statsJob arginfo_class_Pheanstalk_Pheanstalk_statsJob

#define arginfo_class_Pheanstalk_Contract_PheanstalkManagerInterface_statsTube arginfo_class_Pheanstalk_Pheanstalk_statsTube

#define arginfo_class_Pheanstalk_Contract_PheanstalkManagerInterface_stats arginfo_class_Pheanstalk_Pheanstalk_stats

#define arginfo_class_Pheanstalk_Contract_PheanstalkPublisherInterface_listTubeUsed arginfo_class_Pheanstalk_Pheanstalk_listTubeUsed

#define arginfo_class_Pheanstalk_Contract_PheanstalkPublisherInterface_put arginfo_class_Pheanstalk_Pheanstalk_put

#define arginfo_class_Pheanstalk_Contract_PheanstalkPublisherInterface_useTube arginfo_class_Pheanstalk_Pheanstalk_resumeTube

#define arginfo_class_Pheanstalk_Contract_PheanstalkSubscriberInterface_delete arginfo_class_Pheanstalk_Pheanstalk_kickJob

#define arginfo_class_Pheanstalk_Contract_PheanstalkSubscriberInterface_ignore arginfo_class_Pheanstalk_Pheanstalk_ignore

#define arginfo_class_Pheanstalk_Contract_PheanstalkSubscriberInterface_listTubesWatched arginfo_class_Pheanstalk_Pheanstalk_listTubes

#define arginfo_class_Pheanstalk_Contract_PheanstalkSubscriberInterface_release arginfo_class_Pheanstalk_Pheanstalk_release

#define arginfo_class_Pheanstalk_Contract_PheanstalkSubscriberInterface_reserve arginfo_class_Pheanstalk_Pheanstalk_reserve

#define arginfo_class_Pheanstalk_Contract_PheanstalkSubscriberInterface_bury arginfo_class_Pheanstalk_Pheanstalk_bury

#define arginfo_class_Pheanstalk_Contract_PheanstalkSubscriberInterface_reserveJob arginfo_class_Pheanstalk_Pheanstalk_peek

#define arginfo_class_Pheanstalk_Contract_PheanstalkSubscriberInterface_reserveWithTimeout arginfo_class_Pheanstalk_Pheanstalk_reserveWithTimeout

#define arginfo_class_Pheanstalk_Contract_PheanstalkSubscriberInterface_touch arginfo_class_Pheanstalk_Pheanstalk_kickJob

#define arginfo_class_Pheanstalk_Contract_PheanstalkSubscriberInterface_watch arginfo_class_Pheanstalk_Pheanstalk_ignore

#define arginfo_class_Pheanstalk_Contract_SocketFactoryInterface_create arginfo_class_Pheanstalk_SocketFactory_create

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Contract_SocketInterface_write, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, data, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Contract_SocketInterface_read, 0, 1, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, length, IS_LONG, 0)
ZEND_END_ARG_INFO()

#if BP_MAJOR >= 8
ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Contract_SocketInterface_getLine, 0, 0, IS_STRING, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, readTimeout, Pheanstalk\\Values\\Timeout, 1, "null")
ZEND_END_ARG_INFO()
#endif

#if !(BP_MAJOR >= 8)
ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Contract_SocketInterface_getLine, 0, 0, IS_STRING, 0)
ZEND_END_ARG_INFO()
#endif

#define arginfo_class_Pheanstalk_Contract_SocketInterface_disconnect arginfo_class_Pheanstalk_Connection_connect


ZEND_METHOD(Pheanstalk_Connection, __construct);
ZEND_METHOD(Pheanstalk_Connection, connect);
ZEND_METHOD(Pheanstalk_Connection, disconnect);
#if BP_MAJOR >= 8
ZEND_METHOD(Pheanstalk_Connection, dispatchCommand);
#endif
#if !(BP_MAJOR >= 8)
ZEND_METHOD(Pheanstalk_Connection, dispatchCommand);
#endif
ZEND_METHOD(Pheanstalk_Pheanstalk, __construct);
ZEND_METHOD(Pheanstalk_Pheanstalk, create);
ZEND_METHOD(Pheanstalk_Pheanstalk, createWithFactory);
ZEND_METHOD(Pheanstalk_Pheanstalk, kick);
ZEND_METHOD(Pheanstalk_Pheanstalk, kickJob);
ZEND_METHOD(Pheanstalk_Pheanstalk, listTubes);
ZEND_METHOD(Pheanstalk_Pheanstalk, pauseTube);
ZEND_METHOD(Pheanstalk_Pheanstalk, resumeTube);
ZEND_METHOD(Pheanstalk_Pheanstalk, peek);
ZEND_METHOD(Pheanstalk_Pheanstalk, peekReady);
ZEND_METHOD(Pheanstalk_Pheanstalk, peekDelayed);
ZEND_METHOD(Pheanstalk_Pheanstalk, peekBuried);
ZEND_METHOD(Pheanstalk_Pheanstalk, statsJob);
ZEND_METHOD(Pheanstalk_Pheanstalk, statsTube);
ZEND_METHOD(Pheanstalk_Pheanstalk, stats);
ZEND_METHOD(Pheanstalk_Pheanstalk, disconnect);
ZEND_METHOD(Pheanstalk_Pheanstalk, bury);
ZEND_METHOD(Pheanstalk_Pheanstalk, listTubeUsed);
ZEND_METHOD(Pheanstalk_Pheanstalk, put);
ZEND_METHOD(Pheanstalk_Pheanstalk, useTube);
ZEND_METHOD(Pheanstalk_Pheanstalk, delete);
ZEND_METHOD(Pheanstalk_Pheanstalk, ignore);
ZEND_METHOD(Pheanstalk_Pheanstalk, listTubesWatched);
ZEND_METHOD(Pheanstalk_Pheanstalk, release);
ZEND_METHOD(Pheanstalk_Pheanstalk, reserve);
ZEND_METHOD(Pheanstalk_Pheanstalk, reserveJob);
ZEND_METHOD(Pheanstalk_Pheanstalk, reserveWithTimeout);
ZEND_METHOD(Pheanstalk_Pheanstalk, touch);
ZEND_METHOD(Pheanstalk_Pheanstalk, watch);
#if BP_MAJOR >= 7
ZEND_METHOD(Pheanstalk_Pheanstalk, disconnect);
#endif
ZEND_METHOD(Pheanstalk_SocketFactory, __construct);
ZEND_METHOD(Pheanstalk_SocketFactory, create);
#if BP_MAJOR >= 8
#endif
#if !(BP_MAJOR >= 8)
#endif


static const zend_function_entry class_Pheanstalk_Connection_methods[] = {
	ZEND_ME(Pheanstalk_Connection, __construct, arginfo_class_Pheanstalk_Connection___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Connection, connect, arginfo_class_Pheanstalk_Connection_connect, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Connection, disconnect, arginfo_class_Pheanstalk_Connection_disconnect, ZEND_ACC_PUBLIC)
#if BP_MAJOR >= 8
	ZEND_ME(Pheanstalk_Connection, dispatchCommand, arginfo_class_Pheanstalk_Connection_dispatchCommand, ZEND_ACC_PUBLIC)
#endif
#if !(BP_MAJOR >= 8)
	ZEND_ME(Pheanstalk_Connection, dispatchCommand, arginfo_class_Pheanstalk_Connection_dispatchCommand, ZEND_ACC_PUBLIC)
#endif
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Pheanstalk_methods[] = {
	ZEND_ME(Pheanstalk_Pheanstalk, __construct, arginfo_class_Pheanstalk_Pheanstalk___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, create, arginfo_class_Pheanstalk_Pheanstalk_create, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Pheanstalk_Pheanstalk, createWithFactory, arginfo_class_Pheanstalk_Pheanstalk_createWithFactory, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Pheanstalk_Pheanstalk, kick, arginfo_class_Pheanstalk_Pheanstalk_kick, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, kickJob, arginfo_class_Pheanstalk_Pheanstalk_kickJob, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, listTubes, arginfo_class_Pheanstalk_Pheanstalk_listTubes, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, pauseTube, arginfo_class_Pheanstalk_Pheanstalk_pauseTube, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, resumeTube, arginfo_class_Pheanstalk_Pheanstalk_resumeTube, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, peek, arginfo_class_Pheanstalk_Pheanstalk_peek, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, peekReady, arginfo_class_Pheanstalk_Pheanstalk_peekReady, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, peekDelayed, arginfo_class_Pheanstalk_Pheanstalk_peekDelayed, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, peekBuried, arginfo_class_Pheanstalk_Pheanstalk_peekBuried, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, statsJob, arginfo_class_Pheanstalk_Pheanstalk_statsJob, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, statsTube, arginfo_class_Pheanstalk_Pheanstalk_statsTube, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, stats, arginfo_class_Pheanstalk_Pheanstalk_stats, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, disconnect, arginfo_class_Pheanstalk_Pheanstalk_disconnect, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, bury, arginfo_class_Pheanstalk_Pheanstalk_bury, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, listTubeUsed, arginfo_class_Pheanstalk_Pheanstalk_listTubeUsed, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, put, arginfo_class_Pheanstalk_Pheanstalk_put, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, useTube, arginfo_class_Pheanstalk_Pheanstalk_useTube, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, delete, arginfo_class_Pheanstalk_Pheanstalk_delete, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, ignore, arginfo_class_Pheanstalk_Pheanstalk_ignore, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, listTubesWatched, arginfo_class_Pheanstalk_Pheanstalk_listTubesWatched, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, release, arginfo_class_Pheanstalk_Pheanstalk_release, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, reserve, arginfo_class_Pheanstalk_Pheanstalk_reserve, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, reserveJob, arginfo_class_Pheanstalk_Pheanstalk_reserveJob, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, reserveWithTimeout, arginfo_class_Pheanstalk_Pheanstalk_reserveWithTimeout, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, touch, arginfo_class_Pheanstalk_Pheanstalk_touch, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Pheanstalk, watch, arginfo_class_Pheanstalk_Pheanstalk_watch, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_PheanstalkManager_methods[] = {
	ZEND_MALIAS(Pheanstalk_Pheanstalk, kick, kick, arginfo_class_Pheanstalk_PheanstalkManager_kick, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Pheanstalk_Pheanstalk, kickJob, kickJob, arginfo_class_Pheanstalk_PheanstalkManager_kickJob, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Pheanstalk_Pheanstalk, listTubes, listTubes, arginfo_class_Pheanstalk_PheanstalkManager_listTubes, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Pheanstalk_Pheanstalk, pauseTube, pauseTube, arginfo_class_Pheanstalk_PheanstalkManager_pauseTube, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Pheanstalk_Pheanstalk, resumeTube, resumeTube, arginfo_class_Pheanstalk_PheanstalkManager_resumeTube, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Pheanstalk_Pheanstalk, peek, peek, arginfo_class_Pheanstalk_PheanstalkManager_peek, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Pheanstalk_Pheanstalk, peekReady, peekReady, arginfo_class_Pheanstalk_PheanstalkManager_peekReady, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Pheanstalk_Pheanstalk, peekDelayed, peekDelayed, arginfo_class_Pheanstalk_PheanstalkManager_peekDelayed, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Pheanstalk_Pheanstalk, peekBuried, peekBuried, arginfo_class_Pheanstalk_PheanstalkManager_peekBuried, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Pheanstalk_Pheanstalk, statsJob, statsJob, arginfo_class_Pheanstalk_PheanstalkManager_statsJob, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Pheanstalk_Pheanstalk, statsTube, statsTube, arginfo_class_Pheanstalk_PheanstalkManager_statsTube, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Pheanstalk_Pheanstalk, stats, stats, arginfo_class_Pheanstalk_PheanstalkManager_stats, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Pheanstalk_Pheanstalk, disconnect, disconnect, arginfo_class_Pheanstalk_PheanstalkManager_disconnect, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Pheanstalk_Pheanstalk, __construct, __construct, arginfo_class_Pheanstalk_PheanstalkManager___construct, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Pheanstalk_Pheanstalk, create, create, arginfo_class_Pheanstalk_PheanstalkManager_create, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_MALIAS(Pheanstalk_Pheanstalk, createWithFactory, createWithFactory, arginfo_class_Pheanstalk_PheanstalkManager_createWithFactory, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_PheanstalkPublisher_methods[] = {
	ZEND_MALIAS(Pheanstalk_Pheanstalk, listTubeUsed, listTubeUsed, arginfo_class_Pheanstalk_PheanstalkPublisher_listTubeUsed, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Pheanstalk_Pheanstalk, useTube, useTube, arginfo_class_Pheanstalk_PheanstalkPublisher_useTube, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Pheanstalk_Pheanstalk, put, put, arginfo_class_Pheanstalk_PheanstalkPublisher_put, ZEND_ACC_PUBLIC)
#if BP_MAJOR >= 7
	ZEND_MALIAS(Pheanstalk_Pheanstalk, disconnect, disconnect, arginfo_class_Pheanstalk_PheanstalkPublisher_disconnect, ZEND_ACC_PUBLIC)
#endif
	ZEND_MALIAS(Pheanstalk_Pheanstalk, __construct, __construct, arginfo_class_Pheanstalk_PheanstalkPublisher___construct, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Pheanstalk_Pheanstalk, create, create, arginfo_class_Pheanstalk_PheanstalkPublisher_create, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_MALIAS(Pheanstalk_Pheanstalk, createWithFactory, createWithFactory, arginfo_class_Pheanstalk_PheanstalkPublisher_createWithFactory, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_PheanstalkSubscriber_methods[] = {
	ZEND_MALIAS(Pheanstalk_Pheanstalk, delete, delete, arginfo_class_Pheanstalk_PheanstalkSubscriber_delete, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Pheanstalk_Pheanstalk, ignore, ignore, arginfo_class_Pheanstalk_PheanstalkSubscriber_ignore, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Pheanstalk_Pheanstalk, listTubesWatched, listTubesWatched, arginfo_class_Pheanstalk_PheanstalkSubscriber_listTubesWatched, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Pheanstalk_Pheanstalk, release, release, arginfo_class_Pheanstalk_PheanstalkSubscriber_release, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Pheanstalk_Pheanstalk, reserve, reserve, arginfo_class_Pheanstalk_PheanstalkSubscriber_reserve, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Pheanstalk_Pheanstalk, reserveWithTimeout, reserveWithTimeout, arginfo_class_Pheanstalk_PheanstalkSubscriber_reserveWithTimeout, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Pheanstalk_Pheanstalk, touch, touch, arginfo_class_Pheanstalk_PheanstalkSubscriber_touch, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Pheanstalk_Pheanstalk, watch, watch, arginfo_class_Pheanstalk_PheanstalkSubscriber_watch, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Pheanstalk_Pheanstalk, bury, bury, arginfo_class_Pheanstalk_PheanstalkSubscriber_bury, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Pheanstalk_Pheanstalk, reserveJob, reserveJob, arginfo_class_Pheanstalk_PheanstalkSubscriber_reserveJob, ZEND_ACC_PUBLIC)
#if BP_MAJOR >= 7
	ZEND_MALIAS(Pheanstalk_Pheanstalk, disconnect, disconnect, arginfo_class_Pheanstalk_PheanstalkSubscriber_disconnect, ZEND_ACC_PUBLIC)
#endif
	ZEND_MALIAS(Pheanstalk_Pheanstalk, __construct, __construct, arginfo_class_Pheanstalk_PheanstalkSubscriber___construct, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Pheanstalk_Pheanstalk, create, create, arginfo_class_Pheanstalk_PheanstalkSubscriber_create, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_MALIAS(Pheanstalk_Pheanstalk, createWithFactory, createWithFactory, arginfo_class_Pheanstalk_PheanstalkSubscriber_createWithFactory, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_SocketFactory_methods[] = {
	ZEND_ME(Pheanstalk_SocketFactory, __construct, arginfo_class_Pheanstalk_SocketFactory___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_SocketFactory, create, arginfo_class_Pheanstalk_SocketFactory_create, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Contract_JobIdInterface_methods[] = {
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_JobIdInterface, getId, arginfo_class_Pheanstalk_Contract_JobIdInterface_getId, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Contract_PheanstalkClientInterface_methods[] = {
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkClientInterface, disconnect, arginfo_class_Pheanstalk_Contract_PheanstalkClientInterface_disconnect, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Contract_PheanstalkManagerInterface_methods[] = {
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkManagerInterface, kick, arginfo_class_Pheanstalk_Contract_PheanstalkManagerInterface_kick, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkManagerInterface, kickJob, arginfo_class_Pheanstalk_Contract_PheanstalkManagerInterface_kickJob, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkManagerInterface, listTubes, arginfo_class_Pheanstalk_Contract_PheanstalkManagerInterface_listTubes, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkManagerInterface, pauseTube, arginfo_class_Pheanstalk_Contract_PheanstalkManagerInterface_pauseTube, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkManagerInterface, resumeTube, arginfo_class_Pheanstalk_Contract_PheanstalkManagerInterface_resumeTube, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkManagerInterface, peek, arginfo_class_Pheanstalk_Contract_PheanstalkManagerInterface_peek, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkManagerInterface, peekReady, arginfo_class_Pheanstalk_Contract_PheanstalkManagerInterface_peekReady, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkManagerInterface, peekDelayed, arginfo_class_Pheanstalk_Contract_PheanstalkManagerInterface_peekDelayed, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkManagerInterface, peekBuried, arginfo_class_Pheanstalk_Contract_PheanstalkManagerInterface_peekBuried, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkManagerInterface, statsJob, arginfo_class_Pheanstalk_Contract_PheanstalkManagerInterface_statsJob, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkManagerInterface, statsTube, arginfo_class_Pheanstalk_Contract_PheanstalkManagerInterface_statsTube, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkManagerInterface, stats, arginfo_class_Pheanstalk_Contract_PheanstalkManagerInterface_stats, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Contract_PheanstalkPublisherInterface_methods[] = {
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkPublisherInterface, listTubeUsed, arginfo_class_Pheanstalk_Contract_PheanstalkPublisherInterface_listTubeUsed, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkPublisherInterface, put, arginfo_class_Pheanstalk_Contract_PheanstalkPublisherInterface_put, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkPublisherInterface, useTube, arginfo_class_Pheanstalk_Contract_PheanstalkPublisherInterface_useTube, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Contract_PheanstalkSubscriberInterface_methods[] = {
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkSubscriberInterface, delete, arginfo_class_Pheanstalk_Contract_PheanstalkSubscriberInterface_delete, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkSubscriberInterface, ignore, arginfo_class_Pheanstalk_Contract_PheanstalkSubscriberInterface_ignore, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkSubscriberInterface, listTubesWatched, arginfo_class_Pheanstalk_Contract_PheanstalkSubscriberInterface_listTubesWatched, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkSubscriberInterface, release, arginfo_class_Pheanstalk_Contract_PheanstalkSubscriberInterface_release, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkSubscriberInterface, reserve, arginfo_class_Pheanstalk_Contract_PheanstalkSubscriberInterface_reserve, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkSubscriberInterface, bury, arginfo_class_Pheanstalk_Contract_PheanstalkSubscriberInterface_bury, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkSubscriberInterface, reserveJob, arginfo_class_Pheanstalk_Contract_PheanstalkSubscriberInterface_reserveJob, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkSubscriberInterface, reserveWithTimeout, arginfo_class_Pheanstalk_Contract_PheanstalkSubscriberInterface_reserveWithTimeout, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkSubscriberInterface, touch, arginfo_class_Pheanstalk_Contract_PheanstalkSubscriberInterface_touch, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_PheanstalkSubscriberInterface, watch, arginfo_class_Pheanstalk_Contract_PheanstalkSubscriberInterface_watch, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Contract_SocketFactoryInterface_methods[] = {
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_SocketFactoryInterface, create, arginfo_class_Pheanstalk_Contract_SocketFactoryInterface_create, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Contract_SocketInterface_methods[] = {
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_SocketInterface, write, arginfo_class_Pheanstalk_Contract_SocketInterface_write, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_SocketInterface, read, arginfo_class_Pheanstalk_Contract_SocketInterface_read, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
#if BP_MAJOR >= 8
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_SocketInterface, getLine, arginfo_class_Pheanstalk_Contract_SocketInterface_getLine, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
#endif
#if !(BP_MAJOR >= 8)
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_SocketInterface, getLine, arginfo_class_Pheanstalk_Contract_SocketInterface_getLine, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
#endif
	ZEND_ABSTRACT_ME_WITH_FLAGS(Pheanstalk_Contract_SocketInterface, disconnect, arginfo_class_Pheanstalk_Contract_SocketInterface_disconnect, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
	ZEND_FE_END
};

static zend_class_entry *register_class_Pheanstalk_Connection(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk", "Connection", class_Pheanstalk_Connection_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL;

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
	zend_declare_typed_property(class_entry, property_factory_name, &property_factory_default_value, ZEND_ACC_PRIVATE|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_CLASS(property_factory_class_Pheanstalk_Contract_SocketFactoryInterface, 0, 0));
	zend_string_release(property_factory_name);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Pheanstalk(zend_class_entry *class_entry_Pheanstalk_Contract_PheanstalkManagerInterface, zend_class_entry *class_entry_Pheanstalk_Contract_PheanstalkPublisherInterface, zend_class_entry *class_entry_Pheanstalk_Contract_PheanstalkSubscriberInterface)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk", "Pheanstalk", class_Pheanstalk_Pheanstalk_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL;
	zend_class_implements(class_entry, 3, class_entry_Pheanstalk_Contract_PheanstalkManagerInterface, class_entry_Pheanstalk_Contract_PheanstalkPublisherInterface, class_entry_Pheanstalk_Contract_PheanstalkSubscriberInterface);

	zend_string *property_connection_class_Pheanstalk_Connection = zend_string_init("Pheanstalk\\Connection", sizeof("Pheanstalk\\Connection")-1, 1);
	zval property_connection_default_value;
	ZVAL_UNDEF(&property_connection_default_value);
	zend_string *property_connection_name = zend_string_init("connection", sizeof("connection") - 1, 1);
	zend_declare_typed_property(class_entry, property_connection_name, &property_connection_default_value, ZEND_ACC_PRIVATE|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_CLASS(property_connection_class_Pheanstalk_Connection, 0, 0));
	zend_string_release(property_connection_name);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_PheanstalkManager(zend_class_entry *class_entry_Pheanstalk_Contract_PheanstalkManagerInterface)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk", "PheanstalkManager", class_Pheanstalk_PheanstalkManager_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL;
	zend_class_implements(class_entry, 1, class_entry_Pheanstalk_Contract_PheanstalkManagerInterface);

	zend_string *property_connection_class_Pheanstalk_Connection = zend_string_init("Pheanstalk\\Connection", sizeof("Pheanstalk\\Connection")-1, 1);
	zval property_connection_default_value;
	ZVAL_UNDEF(&property_connection_default_value);
	zend_string *property_connection_name = zend_string_init("connection", sizeof("connection") - 1, 1);
	zend_declare_typed_property(class_entry, property_connection_name, &property_connection_default_value, ZEND_ACC_PRIVATE|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_CLASS(property_connection_class_Pheanstalk_Connection, 0, 0));
	zend_string_release(property_connection_name);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_PheanstalkPublisher(zend_class_entry *class_entry_Pheanstalk_Contract_PheanstalkPublisherInterface)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk", "PheanstalkPublisher", class_Pheanstalk_PheanstalkPublisher_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL;
	zend_class_implements(class_entry, 1, class_entry_Pheanstalk_Contract_PheanstalkPublisherInterface);

	zend_string *property_connection_class_Pheanstalk_Connection = zend_string_init("Pheanstalk\\Connection", sizeof("Pheanstalk\\Connection")-1, 1);
	zval property_connection_default_value;
	ZVAL_UNDEF(&property_connection_default_value);
	zend_string *property_connection_name = zend_string_init("connection", sizeof("connection") - 1, 1);
	zend_declare_typed_property(class_entry, property_connection_name, &property_connection_default_value, ZEND_ACC_PRIVATE|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_CLASS(property_connection_class_Pheanstalk_Connection, 0, 0));
	zend_string_release(property_connection_name);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_PheanstalkSubscriber(zend_class_entry *class_entry_Pheanstalk_Contract_PheanstalkSubscriberInterface)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk", "PheanstalkSubscriber", class_Pheanstalk_PheanstalkSubscriber_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL;
	zend_class_implements(class_entry, 1, class_entry_Pheanstalk_Contract_PheanstalkSubscriberInterface);

	zend_string *property_connection_class_Pheanstalk_Connection = zend_string_init("Pheanstalk\\Connection", sizeof("Pheanstalk\\Connection")-1, 1);
	zval property_connection_default_value;
	ZVAL_UNDEF(&property_connection_default_value);
	zend_string *property_connection_name = zend_string_init("connection", sizeof("connection") - 1, 1);
	zend_declare_typed_property(class_entry, property_connection_name, &property_connection_default_value, ZEND_ACC_PRIVATE|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_CLASS(property_connection_class_Pheanstalk_Connection, 0, 0));
	zend_string_release(property_connection_name);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_SocketFactory(zend_class_entry *class_entry_Pheanstalk_Contract_SocketFactoryInterface)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk", "SocketFactory", class_Pheanstalk_SocketFactory_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL;
	zend_class_implements(class_entry, 1, class_entry_Pheanstalk_Contract_SocketFactoryInterface);

	zval property_host_default_value;
	ZVAL_UNDEF(&property_host_default_value);
	zend_string *property_host_name = zend_string_init("host", sizeof("host") - 1, 1);
	zend_declare_typed_property(class_entry, property_host_name, &property_host_default_value, ZEND_ACC_PRIVATE|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_STRING));
	zend_string_release(property_host_name);

	zval property_port_default_value;
	ZVAL_UNDEF(&property_port_default_value);
	zend_string *property_port_name = zend_string_init("port", sizeof("port") - 1, 1);
	zend_declare_typed_property(class_entry, property_port_name, &property_port_default_value, ZEND_ACC_PRIVATE|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_port_name);

	zend_string *property_implementation_class_Pheanstalk_Values_SocketImplementation = zend_string_init("Pheanstalk\\Values\\SocketImplementation", sizeof("Pheanstalk\\Values\\SocketImplementation")-1, 1);
	zval property_implementation_default_value;
	ZVAL_UNDEF(&property_implementation_default_value);
	zend_string *property_implementation_name = zend_string_init("implementation", sizeof("implementation") - 1, 1);
	zend_declare_typed_property(class_entry, property_implementation_name, &property_implementation_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_CLASS(property_implementation_class_Pheanstalk_Values_SocketImplementation, 0, 0));
	zend_string_release(property_implementation_name);

	zend_string *property_connectTimeout_class_Pheanstalk_Values_Timeout = zend_string_init("Pheanstalk\\Values\\Timeout", sizeof("Pheanstalk\\Values\\Timeout")-1, 1);
	zval property_connectTimeout_default_value;
	ZVAL_UNDEF(&property_connectTimeout_default_value);
	zend_string *property_connectTimeout_name = zend_string_init("connectTimeout", sizeof("connectTimeout") - 1, 1);
	zend_declare_typed_property(class_entry, property_connectTimeout_name, &property_connectTimeout_default_value, ZEND_ACC_PRIVATE|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_CLASS(property_connectTimeout_class_Pheanstalk_Values_Timeout, 0, 0));
	zend_string_release(property_connectTimeout_name);

	zend_string *property_receiveTimeout_class_Pheanstalk_Values_Timeout = zend_string_init("Pheanstalk\\Values\\Timeout", sizeof("Pheanstalk\\Values\\Timeout")-1, 1);
	zval property_receiveTimeout_default_value;
	ZVAL_UNDEF(&property_receiveTimeout_default_value);
	zend_string *property_receiveTimeout_name = zend_string_init("receiveTimeout", sizeof("receiveTimeout") - 1, 1);
	zend_declare_typed_property(class_entry, property_receiveTimeout_name, &property_receiveTimeout_default_value, ZEND_ACC_PRIVATE|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_CLASS(property_receiveTimeout_class_Pheanstalk_Values_Timeout, 0, 0));
	zend_string_release(property_receiveTimeout_name);

	zend_string *property_sendTimeout_class_Pheanstalk_Values_Timeout = zend_string_init("Pheanstalk\\Values\\Timeout", sizeof("Pheanstalk\\Values\\Timeout")-1, 1);
	zval property_sendTimeout_default_value;
	ZVAL_UNDEF(&property_sendTimeout_default_value);
	zend_string *property_sendTimeout_name = zend_string_init("sendTimeout", sizeof("sendTimeout") - 1, 1);
	zend_declare_typed_property(class_entry, property_sendTimeout_name, &property_sendTimeout_default_value, ZEND_ACC_PRIVATE|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_CLASS(property_sendTimeout_class_Pheanstalk_Values_Timeout, 0, 0));
	zend_string_release(property_sendTimeout_name);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Contract_JobIdInterface(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Contract", "JobIdInterface", class_Pheanstalk_Contract_JobIdInterface_methods);
	class_entry = zend_register_internal_interface(&ce);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Contract_PheanstalkClientInterface(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Contract", "PheanstalkClientInterface", class_Pheanstalk_Contract_PheanstalkClientInterface_methods);
	class_entry = zend_register_internal_interface(&ce);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Contract_PheanstalkManagerInterface(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Contract", "PheanstalkManagerInterface", class_Pheanstalk_Contract_PheanstalkManagerInterface_methods);
	class_entry = zend_register_internal_interface(&ce);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Contract_PheanstalkPublisherInterface(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Contract", "PheanstalkPublisherInterface", class_Pheanstalk_Contract_PheanstalkPublisherInterface_methods);
	class_entry = zend_register_internal_interface(&ce);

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

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Contract_PheanstalkSubscriberInterface(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Contract", "PheanstalkSubscriberInterface", class_Pheanstalk_Contract_PheanstalkSubscriberInterface_methods);
	class_entry = zend_register_internal_interface(&ce);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Contract_SocketFactoryInterface(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Contract", "SocketFactoryInterface", class_Pheanstalk_Contract_SocketFactoryInterface_methods);
	class_entry = zend_register_internal_interface(&ce);

	zval const_DEFAULT_PORT_value;
	ZVAL_LONG(&const_DEFAULT_PORT_value, 11300);
	zend_string *const_DEFAULT_PORT_name = zend_string_init_interned("DEFAULT_PORT", sizeof("DEFAULT_PORT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_DEFAULT_PORT_name, &const_DEFAULT_PORT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_DEFAULT_PORT_name);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Contract_SocketInterface(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Contract", "SocketInterface", class_Pheanstalk_Contract_SocketInterface_methods);
	class_entry = zend_register_internal_interface(&ce);

	return class_entry;
}
