/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: edcc8f57ae2f4d259a1326d2e4f426dc0be0e4f0 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Values_Job___construct, 0, 0, 2)
	ZEND_ARG_OBJ_INFO(0, id, Pheanstalk\\Contract\\JobIdInterface, 0)
	ZEND_ARG_TYPE_INFO(0, data, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Values_Job_getId, 0, 0, IS_STRING, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Values_Job_getData arginfo_class_Pheanstalk_Values_Job_getId

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Values_JobId___construct, 0, 0, 1)
	ZEND_ARG_OBJ_TYPE_MASK(0, id, Pheanstalk\\Contract\\JobIdInterface, MAY_BE_LONG|MAY_BE_STRING, NULL)
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Values_JobId_getId arginfo_class_Pheanstalk_Values_Job_getId

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Values_JobStats___construct, 0, 0, 14)
	ZEND_ARG_OBJ_INFO(0, id, Pheanstalk\\Values\\JobId, 0)
	ZEND_ARG_OBJ_INFO(0, tube, Pheanstalk\\Values\\TubeName, 0)
	ZEND_ARG_OBJ_INFO(0, state, Pheanstalk\\Values\\JobState, 0)
	ZEND_ARG_TYPE_INFO(0, priority, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, age, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, delay, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, timeToRelease, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, timeLeft, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, file, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, reserves, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, timeouts, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, releases, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, buries, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, kicks, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_Values_JobStats_fromBeanstalkArray, 0, 1, Pheanstalk\\Values\\JobStats, 0)
	ZEND_ARG_TYPE_INFO(0, data, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Values_ResponseType_hasData, 0, 0, _IS_BOOL, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Values_ServerStats___construct, 0, 0, 51)
	ZEND_ARG_TYPE_INFO(0, currentJobsUrgent, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, currentJobsReady, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, currentJobsReserved, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, currentJobsDelayed, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, currentJobsBuried, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, cmdPut, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, cmdPeek, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, cmdPeekReady, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, cmdPeekDelayed, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, cmdReserveWithTimeout, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, cmdPeekBuried, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, cmdReserve, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, cmdUse, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, cmdWatch, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, cmdIgnore, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, cmdDelete, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, cmdRelease, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, cmdBury, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, cmdKick, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, cmdStats, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, cmdStatsJob, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, cmdStatsTube, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, cmdListTubes, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, cmdListTubeUsed, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, cmdListTubesWatched, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, cmdPauseTube, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, jobTimeouts, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, totalJobs, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, maxJobSize, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, currentTubes, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, currentConnections, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, currentProducers, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, currentWorkers, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, currentWaiting, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, totalConnections, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, pid, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, version, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, rusageUtime, IS_DOUBLE, 0)
	ZEND_ARG_TYPE_INFO(0, rusageStime, IS_DOUBLE, 0)
	ZEND_ARG_TYPE_INFO(0, binlogOldestIndex, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, binlogCurrentIndex, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, binlogMaxSize, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, binlogRecordsWritten, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, draining, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO(0, id, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, hostname, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, os, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, platform, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, cmdTouch, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, uptime, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, binlogRecordsMigrated, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_Values_ServerStats_fromBeanstalkArray, 0, 1, Pheanstalk\\Values\\ServerStats, 0)
	ZEND_ARG_TYPE_INFO(0, data, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Values_Timeout___construct, 0, 0, 1)
	ZEND_ARG_TYPE_INFO(0, seconds, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, microSeconds, IS_LONG, 0, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Values_Timeout_toArray, 0, 0, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

#if BP_MAJOR >= 8
ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Values_Timeout_add, 0, 0, IS_STATIC, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, other, Pheanstalk\\Values\\Timeout, 1, "null")
ZEND_END_ARG_INFO()
#endif

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Pheanstalk_Values_Timeout_toFloat, 0, 0, IS_DOUBLE, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Values_TubeList___construct, 0, 0, 0)
	ZEND_ARG_VARIADIC_OBJ_INFO(0, tubes, Pheanstalk\\Values\\TubeName, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_Values_TubeList_getIterator, 0, 0, Traversable, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Values_TubeName___construct, 0, 0, 1)
	ZEND_ARG_TYPE_MASK(0, value, MAY_BE_LONG|MAY_BE_STRING, NULL)
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Values_TubeName___toString arginfo_class_Pheanstalk_Values_Job_getId

#if BP_MAJOR >= 7
ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_Values_TubeName_default, 0, 0, Pheanstalk\\Values\\TubeName, 0)
ZEND_END_ARG_INFO()
#endif

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Values_TubeStats___construct, 0, 0, 14)
	ZEND_ARG_OBJ_INFO(0, name, Pheanstalk\\Values\\TubeName, 0)
	ZEND_ARG_TYPE_INFO(0, currentJobsUrgent, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, currentJobsReady, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, currentJobsReserved, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, currentJobsDelayed, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, currentJobsBuried, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, totalJobs, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, currentUsing, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, currentWaiting, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, currentWatching, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, pause, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, cmdDelete, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, cmdPauseTube, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, pauseTimeLeft, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_Values_TubeStats_fromBeanstalkArray, 0, 1, Pheanstalk\\Values\\TubeStats, 0)
	ZEND_ARG_TYPE_INFO(0, data, IS_ARRAY, 0)
ZEND_END_ARG_INFO()


ZEND_METHOD(Pheanstalk_Values_Job, __construct);
ZEND_METHOD(Pheanstalk_Values_Job, getId);
ZEND_METHOD(Pheanstalk_Values_Job, getData);
ZEND_METHOD(Pheanstalk_Values_JobId, __construct);
ZEND_METHOD(Pheanstalk_Values_JobId, getId);
ZEND_METHOD(Pheanstalk_Values_JobStats, __construct);
ZEND_METHOD(Pheanstalk_Values_JobStats, fromBeanstalkArray);
ZEND_METHOD(Pheanstalk_Values_ResponseType, hasData);
ZEND_METHOD(Pheanstalk_Values_ServerStats, __construct);
ZEND_METHOD(Pheanstalk_Values_ServerStats, fromBeanstalkArray);
ZEND_METHOD(Pheanstalk_Values_Timeout, __construct);
ZEND_METHOD(Pheanstalk_Values_Timeout, toArray);
#if BP_MAJOR >= 8
ZEND_METHOD(Pheanstalk_Values_Timeout, add);
#endif
ZEND_METHOD(Pheanstalk_Values_Timeout, toFloat);
ZEND_METHOD(Pheanstalk_Values_TubeList, __construct);
ZEND_METHOD(Pheanstalk_Values_TubeList, getIterator);
ZEND_METHOD(Pheanstalk_Values_TubeName, __construct);
ZEND_METHOD(Pheanstalk_Values_TubeName, __toString);
#if BP_MAJOR >= 7
ZEND_METHOD(Pheanstalk_Values_TubeName, default);
#endif
ZEND_METHOD(Pheanstalk_Values_TubeStats, __construct);
ZEND_METHOD(Pheanstalk_Values_TubeStats, fromBeanstalkArray);


static const zend_function_entry class_Pheanstalk_Values_Job_methods[] = {
	ZEND_ME(Pheanstalk_Values_Job, __construct, arginfo_class_Pheanstalk_Values_Job___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Values_Job, getId, arginfo_class_Pheanstalk_Values_Job_getId, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Values_Job, getData, arginfo_class_Pheanstalk_Values_Job_getData, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Values_JobId_methods[] = {
	ZEND_ME(Pheanstalk_Values_JobId, __construct, arginfo_class_Pheanstalk_Values_JobId___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Values_JobId, getId, arginfo_class_Pheanstalk_Values_JobId_getId, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Values_JobState_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Values_JobStats_methods[] = {
	ZEND_ME(Pheanstalk_Values_JobStats, __construct, arginfo_class_Pheanstalk_Values_JobStats___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Values_JobStats, fromBeanstalkArray, arginfo_class_Pheanstalk_Values_JobStats_fromBeanstalkArray, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Values_ResponseType_methods[] = {
	ZEND_ME(Pheanstalk_Values_ResponseType, hasData, arginfo_class_Pheanstalk_Values_ResponseType_hasData, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Values_ServerStats_methods[] = {
	ZEND_ME(Pheanstalk_Values_ServerStats, __construct, arginfo_class_Pheanstalk_Values_ServerStats___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Values_ServerStats, fromBeanstalkArray, arginfo_class_Pheanstalk_Values_ServerStats_fromBeanstalkArray, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Values_SocketImplementation_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Values_Timeout_methods[] = {
	ZEND_ME(Pheanstalk_Values_Timeout, __construct, arginfo_class_Pheanstalk_Values_Timeout___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Values_Timeout, toArray, arginfo_class_Pheanstalk_Values_Timeout_toArray, ZEND_ACC_PUBLIC)
#if BP_MAJOR >= 8
	ZEND_ME(Pheanstalk_Values_Timeout, add, arginfo_class_Pheanstalk_Values_Timeout_add, ZEND_ACC_PUBLIC)
#endif
	ZEND_ME(Pheanstalk_Values_Timeout, toFloat, arginfo_class_Pheanstalk_Values_Timeout_toFloat, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Values_TubeList_methods[] = {
	ZEND_ME(Pheanstalk_Values_TubeList, __construct, arginfo_class_Pheanstalk_Values_TubeList___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Values_TubeList, getIterator, arginfo_class_Pheanstalk_Values_TubeList_getIterator, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Values_TubeName_methods[] = {
	ZEND_ME(Pheanstalk_Values_TubeName, __construct, arginfo_class_Pheanstalk_Values_TubeName___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Values_TubeName, __toString, arginfo_class_Pheanstalk_Values_TubeName___toString, ZEND_ACC_PUBLIC)
#if BP_MAJOR >= 7
	ZEND_ME(Pheanstalk_Values_TubeName, default, arginfo_class_Pheanstalk_Values_TubeName_default, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
#endif
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Values_TubeStats_methods[] = {
	ZEND_ME(Pheanstalk_Values_TubeStats, __construct, arginfo_class_Pheanstalk_Values_TubeStats___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Pheanstalk_Values_TubeStats, fromBeanstalkArray, arginfo_class_Pheanstalk_Values_TubeStats_fromBeanstalkArray, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Pheanstalk_Values_Job(zend_class_entry *class_entry_Pheanstalk_Contract_JobIdInterface)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Values", "Job", class_Pheanstalk_Values_Job_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL;
	zend_class_implements(class_entry, 1, class_entry_Pheanstalk_Contract_JobIdInterface);

	zend_string *property_id_class_Pheanstalk_Values_JobId = zend_string_init("Pheanstalk\\Values\\JobId", sizeof("Pheanstalk\\Values\\JobId")-1, 1);
	zval property_id_default_value;
	ZVAL_UNDEF(&property_id_default_value);
	zend_string *property_id_name = zend_string_init("id", sizeof("id") - 1, 1);
	zend_declare_typed_property(class_entry, property_id_name, &property_id_default_value, ZEND_ACC_PRIVATE|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_CLASS(property_id_class_Pheanstalk_Values_JobId, 0, 0));
	zend_string_release(property_id_name);

	zval property_data_default_value;
	ZVAL_UNDEF(&property_data_default_value);
	zend_string *property_data_name = zend_string_init("data", sizeof("data") - 1, 1);
	zend_declare_typed_property(class_entry, property_data_name, &property_data_default_value, ZEND_ACC_PRIVATE|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_STRING));
	zend_string_release(property_data_name);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Values_JobId(zend_class_entry *class_entry_Pheanstalk_Contract_JobIdInterface)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Values", "JobId", class_Pheanstalk_Values_JobId_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL;
	zend_class_implements(class_entry, 1, class_entry_Pheanstalk_Contract_JobIdInterface);

	zval property_id_default_value;
	ZVAL_UNDEF(&property_id_default_value);
	zend_string *property_id_name = zend_string_init("id", sizeof("id") - 1, 1);
	zend_declare_typed_property(class_entry, property_id_name, &property_id_default_value, ZEND_ACC_PRIVATE|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_STRING));
	zend_string_release(property_id_name);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Values_JobState(void)
{
	zend_class_entry *class_entry = zend_register_internal_enum("Pheanstalk\\Values\\JobState", IS_STRING, class_Pheanstalk_Values_JobState_methods);

	zval enum_case_DELAYED_value;
	zend_string *enum_case_DELAYED_value_str = zend_string_init("delayed", strlen("delayed"), 1);
	ZVAL_STR(&enum_case_DELAYED_value, enum_case_DELAYED_value_str);
	zend_enum_add_case_cstr(class_entry, "DELAYED", &enum_case_DELAYED_value);

	zval enum_case_READY_value;
	zend_string *enum_case_READY_value_str = zend_string_init("ready", strlen("ready"), 1);
	ZVAL_STR(&enum_case_READY_value, enum_case_READY_value_str);
	zend_enum_add_case_cstr(class_entry, "READY", &enum_case_READY_value);

	zval enum_case_BURIED_value;
	zend_string *enum_case_BURIED_value_str = zend_string_init("buried", strlen("buried"), 1);
	ZVAL_STR(&enum_case_BURIED_value, enum_case_BURIED_value_str);
	zend_enum_add_case_cstr(class_entry, "BURIED", &enum_case_BURIED_value);

	zval enum_case_RESERVED_value;
	zend_string *enum_case_RESERVED_value_str = zend_string_init("reserved", strlen("reserved"), 1);
	ZVAL_STR(&enum_case_RESERVED_value, enum_case_RESERVED_value_str);
	zend_enum_add_case_cstr(class_entry, "RESERVED", &enum_case_RESERVED_value);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Values_JobStats(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Values", "JobStats", class_Pheanstalk_Values_JobStats_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL;

	zend_string *property_id_class_Pheanstalk_Values_JobId = zend_string_init("Pheanstalk\\Values\\JobId", sizeof("Pheanstalk\\Values\\JobId")-1, 1);
	zval property_id_default_value;
	ZVAL_UNDEF(&property_id_default_value);
	zend_string *property_id_name = zend_string_init("id", sizeof("id") - 1, 1);
	zend_declare_typed_property(class_entry, property_id_name, &property_id_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_CLASS(property_id_class_Pheanstalk_Values_JobId, 0, 0));
	zend_string_release(property_id_name);

	zend_string *property_tube_class_Pheanstalk_Values_TubeName = zend_string_init("Pheanstalk\\Values\\TubeName", sizeof("Pheanstalk\\Values\\TubeName")-1, 1);
	zval property_tube_default_value;
	ZVAL_UNDEF(&property_tube_default_value);
	zend_string *property_tube_name = zend_string_init("tube", sizeof("tube") - 1, 1);
	zend_declare_typed_property(class_entry, property_tube_name, &property_tube_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_CLASS(property_tube_class_Pheanstalk_Values_TubeName, 0, 0));
	zend_string_release(property_tube_name);

	zend_string *property_state_class_Pheanstalk_Values_JobState = zend_string_init("Pheanstalk\\Values\\JobState", sizeof("Pheanstalk\\Values\\JobState")-1, 1);
	zval property_state_default_value;
	ZVAL_UNDEF(&property_state_default_value);
	zend_string *property_state_name = zend_string_init("state", sizeof("state") - 1, 1);
	zend_declare_typed_property(class_entry, property_state_name, &property_state_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_CLASS(property_state_class_Pheanstalk_Values_JobState, 0, 0));
	zend_string_release(property_state_name);

	zval property_priority_default_value;
	ZVAL_UNDEF(&property_priority_default_value);
	zend_string *property_priority_name = zend_string_init("priority", sizeof("priority") - 1, 1);
	zend_declare_typed_property(class_entry, property_priority_name, &property_priority_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_priority_name);

	zval property_age_default_value;
	ZVAL_UNDEF(&property_age_default_value);
	zend_string *property_age_name = zend_string_init("age", sizeof("age") - 1, 1);
	zend_declare_typed_property(class_entry, property_age_name, &property_age_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_age_name);

	zval property_delay_default_value;
	ZVAL_UNDEF(&property_delay_default_value);
	zend_string *property_delay_name = zend_string_init("delay", sizeof("delay") - 1, 1);
	zend_declare_typed_property(class_entry, property_delay_name, &property_delay_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_delay_name);

	zval property_timeToRelease_default_value;
	ZVAL_UNDEF(&property_timeToRelease_default_value);
	zend_string *property_timeToRelease_name = zend_string_init("timeToRelease", sizeof("timeToRelease") - 1, 1);
	zend_declare_typed_property(class_entry, property_timeToRelease_name, &property_timeToRelease_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_timeToRelease_name);

	zval property_timeLeft_default_value;
	ZVAL_UNDEF(&property_timeLeft_default_value);
	zend_string *property_timeLeft_name = zend_string_init("timeLeft", sizeof("timeLeft") - 1, 1);
	zend_declare_typed_property(class_entry, property_timeLeft_name, &property_timeLeft_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_timeLeft_name);

	zval property_file_default_value;
	ZVAL_UNDEF(&property_file_default_value);
	zend_string *property_file_name = zend_string_init("file", sizeof("file") - 1, 1);
	zend_declare_typed_property(class_entry, property_file_name, &property_file_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_file_name);

	zval property_reserves_default_value;
	ZVAL_UNDEF(&property_reserves_default_value);
	zend_string *property_reserves_name = zend_string_init("reserves", sizeof("reserves") - 1, 1);
	zend_declare_typed_property(class_entry, property_reserves_name, &property_reserves_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_reserves_name);

	zval property_timeouts_default_value;
	ZVAL_UNDEF(&property_timeouts_default_value);
	zend_string *property_timeouts_name = zend_string_init("timeouts", sizeof("timeouts") - 1, 1);
	zend_declare_typed_property(class_entry, property_timeouts_name, &property_timeouts_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_timeouts_name);

	zval property_releases_default_value;
	ZVAL_UNDEF(&property_releases_default_value);
	zend_string *property_releases_name = zend_string_init("releases", sizeof("releases") - 1, 1);
	zend_declare_typed_property(class_entry, property_releases_name, &property_releases_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_releases_name);

	zval property_buries_default_value;
	ZVAL_UNDEF(&property_buries_default_value);
	zend_string *property_buries_name = zend_string_init("buries", sizeof("buries") - 1, 1);
	zend_declare_typed_property(class_entry, property_buries_name, &property_buries_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_buries_name);

	zval property_kicks_default_value;
	ZVAL_UNDEF(&property_kicks_default_value);
	zend_string *property_kicks_name = zend_string_init("kicks", sizeof("kicks") - 1, 1);
	zend_declare_typed_property(class_entry, property_kicks_name, &property_kicks_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_kicks_name);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Values_ResponseType(void)
{
	zend_class_entry *class_entry = zend_register_internal_enum("Pheanstalk\\Values\\ResponseType", IS_STRING, class_Pheanstalk_Values_ResponseType_methods);

	zval enum_case_OutOfMemory_value;
	zend_string *enum_case_OutOfMemory_value_str = zend_string_init("OUT_OF_MEMORY", strlen("OUT_OF_MEMORY"), 1);
	ZVAL_STR(&enum_case_OutOfMemory_value, enum_case_OutOfMemory_value_str);
	zend_enum_add_case_cstr(class_entry, "OutOfMemory", &enum_case_OutOfMemory_value);

	zval enum_case_InternalError_value;
	zend_string *enum_case_InternalError_value_str = zend_string_init("INTERNAL_ERROR", strlen("INTERNAL_ERROR"), 1);
	ZVAL_STR(&enum_case_InternalError_value, enum_case_InternalError_value_str);
	zend_enum_add_case_cstr(class_entry, "InternalError", &enum_case_InternalError_value);

	zval enum_case_Draining_value;
	zend_string *enum_case_Draining_value_str = zend_string_init("DRAINING", strlen("DRAINING"), 1);
	ZVAL_STR(&enum_case_Draining_value, enum_case_Draining_value_str);
	zend_enum_add_case_cstr(class_entry, "Draining", &enum_case_Draining_value);

	zval enum_case_BadFormat_value;
	zend_string *enum_case_BadFormat_value_str = zend_string_init("BAD_FORMAT", strlen("BAD_FORMAT"), 1);
	ZVAL_STR(&enum_case_BadFormat_value, enum_case_BadFormat_value_str);
	zend_enum_add_case_cstr(class_entry, "BadFormat", &enum_case_BadFormat_value);

	zval enum_case_UnknownCommand_value;
	zend_string *enum_case_UnknownCommand_value_str = zend_string_init("UNKNOWN_COMMAND", strlen("UNKNOWN_COMMAND"), 1);
	ZVAL_STR(&enum_case_UnknownCommand_value, enum_case_UnknownCommand_value_str);
	zend_enum_add_case_cstr(class_entry, "UnknownCommand", &enum_case_UnknownCommand_value);

	zval enum_case_Inserted_value;
	zend_string *enum_case_Inserted_value_str = zend_string_init("INSERTED", strlen("INSERTED"), 1);
	ZVAL_STR(&enum_case_Inserted_value, enum_case_Inserted_value_str);
	zend_enum_add_case_cstr(class_entry, "Inserted", &enum_case_Inserted_value);

	zval enum_case_Buried_value;
	zend_string *enum_case_Buried_value_str = zend_string_init("BURIED", strlen("BURIED"), 1);
	ZVAL_STR(&enum_case_Buried_value, enum_case_Buried_value_str);
	zend_enum_add_case_cstr(class_entry, "Buried", &enum_case_Buried_value);

	zval enum_case_ExpectedCrlf_value;
	zend_string *enum_case_ExpectedCrlf_value_str = zend_string_init("EXPECTED_CRLF", strlen("EXPECTED_CRLF"), 1);
	ZVAL_STR(&enum_case_ExpectedCrlf_value, enum_case_ExpectedCrlf_value_str);
	zend_enum_add_case_cstr(class_entry, "ExpectedCrlf", &enum_case_ExpectedCrlf_value);

	zval enum_case_JobTooBig_value;
	zend_string *enum_case_JobTooBig_value_str = zend_string_init("JOB_TOO_BIG", strlen("JOB_TOO_BIG"), 1);
	ZVAL_STR(&enum_case_JobTooBig_value, enum_case_JobTooBig_value_str);
	zend_enum_add_case_cstr(class_entry, "JobTooBig", &enum_case_JobTooBig_value);

	zval enum_case_Using_value;
	zend_string *enum_case_Using_value_str = zend_string_init("USING", strlen("USING"), 1);
	ZVAL_STR(&enum_case_Using_value, enum_case_Using_value_str);
	zend_enum_add_case_cstr(class_entry, "Using", &enum_case_Using_value);

	zval enum_case_DeadlineSoon_value;
	zend_string *enum_case_DeadlineSoon_value_str = zend_string_init("DEADLINE_SOON", strlen("DEADLINE_SOON"), 1);
	ZVAL_STR(&enum_case_DeadlineSoon_value, enum_case_DeadlineSoon_value_str);
	zend_enum_add_case_cstr(class_entry, "DeadlineSoon", &enum_case_DeadlineSoon_value);

	zval enum_case_Reserved_value;
	zend_string *enum_case_Reserved_value_str = zend_string_init("RESERVED", strlen("RESERVED"), 1);
	ZVAL_STR(&enum_case_Reserved_value, enum_case_Reserved_value_str);
	zend_enum_add_case_cstr(class_entry, "Reserved", &enum_case_Reserved_value);

	zval enum_case_Deleted_value;
	zend_string *enum_case_Deleted_value_str = zend_string_init("DELETED", strlen("DELETED"), 1);
	ZVAL_STR(&enum_case_Deleted_value, enum_case_Deleted_value_str);
	zend_enum_add_case_cstr(class_entry, "Deleted", &enum_case_Deleted_value);

	zval enum_case_NotFound_value;
	zend_string *enum_case_NotFound_value_str = zend_string_init("NOT_FOUND", strlen("NOT_FOUND"), 1);
	ZVAL_STR(&enum_case_NotFound_value, enum_case_NotFound_value_str);
	zend_enum_add_case_cstr(class_entry, "NotFound", &enum_case_NotFound_value);

	zval enum_case_Released_value;
	zend_string *enum_case_Released_value_str = zend_string_init("RELEASED", strlen("RELEASED"), 1);
	ZVAL_STR(&enum_case_Released_value, enum_case_Released_value_str);
	zend_enum_add_case_cstr(class_entry, "Released", &enum_case_Released_value);

	zval enum_case_Watching_value;
	zend_string *enum_case_Watching_value_str = zend_string_init("WATCHING", strlen("WATCHING"), 1);
	ZVAL_STR(&enum_case_Watching_value, enum_case_Watching_value_str);
	zend_enum_add_case_cstr(class_entry, "Watching", &enum_case_Watching_value);

	zval enum_case_NotIgnored_value;
	zend_string *enum_case_NotIgnored_value_str = zend_string_init("NOT_IGNORED", strlen("NOT_IGNORED"), 1);
	ZVAL_STR(&enum_case_NotIgnored_value, enum_case_NotIgnored_value_str);
	zend_enum_add_case_cstr(class_entry, "NotIgnored", &enum_case_NotIgnored_value);

	zval enum_case_Found_value;
	zend_string *enum_case_Found_value_str = zend_string_init("FOUND", strlen("FOUND"), 1);
	ZVAL_STR(&enum_case_Found_value, enum_case_Found_value_str);
	zend_enum_add_case_cstr(class_entry, "Found", &enum_case_Found_value);

	zval enum_case_Kicked_value;
	zend_string *enum_case_Kicked_value_str = zend_string_init("KICKED", strlen("KICKED"), 1);
	ZVAL_STR(&enum_case_Kicked_value, enum_case_Kicked_value_str);
	zend_enum_add_case_cstr(class_entry, "Kicked", &enum_case_Kicked_value);

	zval enum_case_Ok_value;
	zend_string *enum_case_Ok_value_str = zend_string_init("OK", strlen("OK"), 1);
	ZVAL_STR(&enum_case_Ok_value, enum_case_Ok_value_str);
	zend_enum_add_case_cstr(class_entry, "Ok", &enum_case_Ok_value);

	zval enum_case_TimedOut_value;
	zend_string *enum_case_TimedOut_value_str = zend_string_init("TIMED_OUT", strlen("TIMED_OUT"), 1);
	ZVAL_STR(&enum_case_TimedOut_value, enum_case_TimedOut_value_str);
	zend_enum_add_case_cstr(class_entry, "TimedOut", &enum_case_TimedOut_value);

	zval enum_case_Touched_value;
	zend_string *enum_case_Touched_value_str = zend_string_init("TOUCHED", strlen("TOUCHED"), 1);
	ZVAL_STR(&enum_case_Touched_value, enum_case_Touched_value_str);
	zend_enum_add_case_cstr(class_entry, "Touched", &enum_case_Touched_value);

	zval enum_case_Paused_value;
	zend_string *enum_case_Paused_value_str = zend_string_init("PAUSED", strlen("PAUSED"), 1);
	ZVAL_STR(&enum_case_Paused_value, enum_case_Paused_value_str);
	zend_enum_add_case_cstr(class_entry, "Paused", &enum_case_Paused_value);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Values_ServerStats(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Values", "ServerStats", class_Pheanstalk_Values_ServerStats_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL;

	zval property_currentJobsUrgent_default_value;
	ZVAL_UNDEF(&property_currentJobsUrgent_default_value);
	zend_string *property_currentJobsUrgent_name = zend_string_init("currentJobsUrgent", sizeof("currentJobsUrgent") - 1, 1);
	zend_declare_typed_property(class_entry, property_currentJobsUrgent_name, &property_currentJobsUrgent_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_currentJobsUrgent_name);

	zval property_currentJobsReady_default_value;
	ZVAL_UNDEF(&property_currentJobsReady_default_value);
	zend_string *property_currentJobsReady_name = zend_string_init("currentJobsReady", sizeof("currentJobsReady") - 1, 1);
	zend_declare_typed_property(class_entry, property_currentJobsReady_name, &property_currentJobsReady_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_currentJobsReady_name);

	zval property_currentJobsReserved_default_value;
	ZVAL_UNDEF(&property_currentJobsReserved_default_value);
	zend_string *property_currentJobsReserved_name = zend_string_init("currentJobsReserved", sizeof("currentJobsReserved") - 1, 1);
	zend_declare_typed_property(class_entry, property_currentJobsReserved_name, &property_currentJobsReserved_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_currentJobsReserved_name);

	zval property_currentJobsDelayed_default_value;
	ZVAL_UNDEF(&property_currentJobsDelayed_default_value);
	zend_string *property_currentJobsDelayed_name = zend_string_init("currentJobsDelayed", sizeof("currentJobsDelayed") - 1, 1);
	zend_declare_typed_property(class_entry, property_currentJobsDelayed_name, &property_currentJobsDelayed_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_currentJobsDelayed_name);

	zval property_currentJobsBuried_default_value;
	ZVAL_UNDEF(&property_currentJobsBuried_default_value);
	zend_string *property_currentJobsBuried_name = zend_string_init("currentJobsBuried", sizeof("currentJobsBuried") - 1, 1);
	zend_declare_typed_property(class_entry, property_currentJobsBuried_name, &property_currentJobsBuried_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_currentJobsBuried_name);

	zval property_cmdPut_default_value;
	ZVAL_UNDEF(&property_cmdPut_default_value);
	zend_string *property_cmdPut_name = zend_string_init("cmdPut", sizeof("cmdPut") - 1, 1);
	zend_declare_typed_property(class_entry, property_cmdPut_name, &property_cmdPut_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_cmdPut_name);

	zval property_cmdPeek_default_value;
	ZVAL_UNDEF(&property_cmdPeek_default_value);
	zend_string *property_cmdPeek_name = zend_string_init("cmdPeek", sizeof("cmdPeek") - 1, 1);
	zend_declare_typed_property(class_entry, property_cmdPeek_name, &property_cmdPeek_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_cmdPeek_name);

	zval property_cmdPeekReady_default_value;
	ZVAL_UNDEF(&property_cmdPeekReady_default_value);
	zend_string *property_cmdPeekReady_name = zend_string_init("cmdPeekReady", sizeof("cmdPeekReady") - 1, 1);
	zend_declare_typed_property(class_entry, property_cmdPeekReady_name, &property_cmdPeekReady_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_cmdPeekReady_name);

	zval property_cmdPeekDelayed_default_value;
	ZVAL_UNDEF(&property_cmdPeekDelayed_default_value);
	zend_string *property_cmdPeekDelayed_name = zend_string_init("cmdPeekDelayed", sizeof("cmdPeekDelayed") - 1, 1);
	zend_declare_typed_property(class_entry, property_cmdPeekDelayed_name, &property_cmdPeekDelayed_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_cmdPeekDelayed_name);

	zval property_cmdReserveWithTimeout_default_value;
	ZVAL_UNDEF(&property_cmdReserveWithTimeout_default_value);
	zend_string *property_cmdReserveWithTimeout_name = zend_string_init("cmdReserveWithTimeout", sizeof("cmdReserveWithTimeout") - 1, 1);
	zend_declare_typed_property(class_entry, property_cmdReserveWithTimeout_name, &property_cmdReserveWithTimeout_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_cmdReserveWithTimeout_name);

	zval property_cmdPeekBuried_default_value;
	ZVAL_UNDEF(&property_cmdPeekBuried_default_value);
	zend_string *property_cmdPeekBuried_name = zend_string_init("cmdPeekBuried", sizeof("cmdPeekBuried") - 1, 1);
	zend_declare_typed_property(class_entry, property_cmdPeekBuried_name, &property_cmdPeekBuried_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_cmdPeekBuried_name);

	zval property_cmdReserve_default_value;
	ZVAL_UNDEF(&property_cmdReserve_default_value);
	zend_string *property_cmdReserve_name = zend_string_init("cmdReserve", sizeof("cmdReserve") - 1, 1);
	zend_declare_typed_property(class_entry, property_cmdReserve_name, &property_cmdReserve_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_cmdReserve_name);

	zval property_cmdUse_default_value;
	ZVAL_UNDEF(&property_cmdUse_default_value);
	zend_string *property_cmdUse_name = zend_string_init("cmdUse", sizeof("cmdUse") - 1, 1);
	zend_declare_typed_property(class_entry, property_cmdUse_name, &property_cmdUse_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_cmdUse_name);

	zval property_cmdWatch_default_value;
	ZVAL_UNDEF(&property_cmdWatch_default_value);
	zend_string *property_cmdWatch_name = zend_string_init("cmdWatch", sizeof("cmdWatch") - 1, 1);
	zend_declare_typed_property(class_entry, property_cmdWatch_name, &property_cmdWatch_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_cmdWatch_name);

	zval property_cmdIgnore_default_value;
	ZVAL_UNDEF(&property_cmdIgnore_default_value);
	zend_string *property_cmdIgnore_name = zend_string_init("cmdIgnore", sizeof("cmdIgnore") - 1, 1);
	zend_declare_typed_property(class_entry, property_cmdIgnore_name, &property_cmdIgnore_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_cmdIgnore_name);

	zval property_cmdDelete_default_value;
	ZVAL_UNDEF(&property_cmdDelete_default_value);
	zend_string *property_cmdDelete_name = zend_string_init("cmdDelete", sizeof("cmdDelete") - 1, 1);
	zend_declare_typed_property(class_entry, property_cmdDelete_name, &property_cmdDelete_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_cmdDelete_name);

	zval property_cmdRelease_default_value;
	ZVAL_UNDEF(&property_cmdRelease_default_value);
	zend_string *property_cmdRelease_name = zend_string_init("cmdRelease", sizeof("cmdRelease") - 1, 1);
	zend_declare_typed_property(class_entry, property_cmdRelease_name, &property_cmdRelease_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_cmdRelease_name);

	zval property_cmdBury_default_value;
	ZVAL_UNDEF(&property_cmdBury_default_value);
	zend_string *property_cmdBury_name = zend_string_init("cmdBury", sizeof("cmdBury") - 1, 1);
	zend_declare_typed_property(class_entry, property_cmdBury_name, &property_cmdBury_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_cmdBury_name);

	zval property_cmdKick_default_value;
	ZVAL_UNDEF(&property_cmdKick_default_value);
	zend_string *property_cmdKick_name = zend_string_init("cmdKick", sizeof("cmdKick") - 1, 1);
	zend_declare_typed_property(class_entry, property_cmdKick_name, &property_cmdKick_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_cmdKick_name);

	zval property_cmdStats_default_value;
	ZVAL_UNDEF(&property_cmdStats_default_value);
	zend_string *property_cmdStats_name = zend_string_init("cmdStats", sizeof("cmdStats") - 1, 1);
	zend_declare_typed_property(class_entry, property_cmdStats_name, &property_cmdStats_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_cmdStats_name);

	zval property_cmdStatsJob_default_value;
	ZVAL_UNDEF(&property_cmdStatsJob_default_value);
	zend_string *property_cmdStatsJob_name = zend_string_init("cmdStatsJob", sizeof("cmdStatsJob") - 1, 1);
	zend_declare_typed_property(class_entry, property_cmdStatsJob_name, &property_cmdStatsJob_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_cmdStatsJob_name);

	zval property_cmdStatsTube_default_value;
	ZVAL_UNDEF(&property_cmdStatsTube_default_value);
	zend_string *property_cmdStatsTube_name = zend_string_init("cmdStatsTube", sizeof("cmdStatsTube") - 1, 1);
	zend_declare_typed_property(class_entry, property_cmdStatsTube_name, &property_cmdStatsTube_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_cmdStatsTube_name);

	zval property_cmdListTubes_default_value;
	ZVAL_UNDEF(&property_cmdListTubes_default_value);
	zend_string *property_cmdListTubes_name = zend_string_init("cmdListTubes", sizeof("cmdListTubes") - 1, 1);
	zend_declare_typed_property(class_entry, property_cmdListTubes_name, &property_cmdListTubes_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_cmdListTubes_name);

	zval property_cmdListTubeUsed_default_value;
	ZVAL_UNDEF(&property_cmdListTubeUsed_default_value);
	zend_string *property_cmdListTubeUsed_name = zend_string_init("cmdListTubeUsed", sizeof("cmdListTubeUsed") - 1, 1);
	zend_declare_typed_property(class_entry, property_cmdListTubeUsed_name, &property_cmdListTubeUsed_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_cmdListTubeUsed_name);

	zval property_cmdListTubesWatched_default_value;
	ZVAL_UNDEF(&property_cmdListTubesWatched_default_value);
	zend_string *property_cmdListTubesWatched_name = zend_string_init("cmdListTubesWatched", sizeof("cmdListTubesWatched") - 1, 1);
	zend_declare_typed_property(class_entry, property_cmdListTubesWatched_name, &property_cmdListTubesWatched_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_cmdListTubesWatched_name);

	zval property_cmdPauseTube_default_value;
	ZVAL_UNDEF(&property_cmdPauseTube_default_value);
	zend_string *property_cmdPauseTube_name = zend_string_init("cmdPauseTube", sizeof("cmdPauseTube") - 1, 1);
	zend_declare_typed_property(class_entry, property_cmdPauseTube_name, &property_cmdPauseTube_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_cmdPauseTube_name);

	zval property_jobTimeouts_default_value;
	ZVAL_UNDEF(&property_jobTimeouts_default_value);
	zend_string *property_jobTimeouts_name = zend_string_init("jobTimeouts", sizeof("jobTimeouts") - 1, 1);
	zend_declare_typed_property(class_entry, property_jobTimeouts_name, &property_jobTimeouts_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_jobTimeouts_name);

	zval property_totalJobs_default_value;
	ZVAL_UNDEF(&property_totalJobs_default_value);
	zend_string *property_totalJobs_name = zend_string_init("totalJobs", sizeof("totalJobs") - 1, 1);
	zend_declare_typed_property(class_entry, property_totalJobs_name, &property_totalJobs_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_totalJobs_name);

	zval property_maxJobSize_default_value;
	ZVAL_UNDEF(&property_maxJobSize_default_value);
	zend_string *property_maxJobSize_name = zend_string_init("maxJobSize", sizeof("maxJobSize") - 1, 1);
	zend_declare_typed_property(class_entry, property_maxJobSize_name, &property_maxJobSize_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_maxJobSize_name);

	zval property_currentTubes_default_value;
	ZVAL_UNDEF(&property_currentTubes_default_value);
	zend_string *property_currentTubes_name = zend_string_init("currentTubes", sizeof("currentTubes") - 1, 1);
	zend_declare_typed_property(class_entry, property_currentTubes_name, &property_currentTubes_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_currentTubes_name);

	zval property_currentConnections_default_value;
	ZVAL_UNDEF(&property_currentConnections_default_value);
	zend_string *property_currentConnections_name = zend_string_init("currentConnections", sizeof("currentConnections") - 1, 1);
	zend_declare_typed_property(class_entry, property_currentConnections_name, &property_currentConnections_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_currentConnections_name);

	zval property_currentProducers_default_value;
	ZVAL_UNDEF(&property_currentProducers_default_value);
	zend_string *property_currentProducers_name = zend_string_init("currentProducers", sizeof("currentProducers") - 1, 1);
	zend_declare_typed_property(class_entry, property_currentProducers_name, &property_currentProducers_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_currentProducers_name);

	zval property_currentWorkers_default_value;
	ZVAL_UNDEF(&property_currentWorkers_default_value);
	zend_string *property_currentWorkers_name = zend_string_init("currentWorkers", sizeof("currentWorkers") - 1, 1);
	zend_declare_typed_property(class_entry, property_currentWorkers_name, &property_currentWorkers_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_currentWorkers_name);

	zval property_currentWaiting_default_value;
	ZVAL_UNDEF(&property_currentWaiting_default_value);
	zend_string *property_currentWaiting_name = zend_string_init("currentWaiting", sizeof("currentWaiting") - 1, 1);
	zend_declare_typed_property(class_entry, property_currentWaiting_name, &property_currentWaiting_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_currentWaiting_name);

	zval property_totalConnections_default_value;
	ZVAL_UNDEF(&property_totalConnections_default_value);
	zend_string *property_totalConnections_name = zend_string_init("totalConnections", sizeof("totalConnections") - 1, 1);
	zend_declare_typed_property(class_entry, property_totalConnections_name, &property_totalConnections_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_totalConnections_name);

	zval property_pid_default_value;
	ZVAL_UNDEF(&property_pid_default_value);
	zend_string *property_pid_name = zend_string_init("pid", sizeof("pid") - 1, 1);
	zend_declare_typed_property(class_entry, property_pid_name, &property_pid_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_pid_name);

	zval property_version_default_value;
	ZVAL_UNDEF(&property_version_default_value);
	zend_string *property_version_name = zend_string_init("version", sizeof("version") - 1, 1);
	zend_declare_typed_property(class_entry, property_version_name, &property_version_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_STRING));
	zend_string_release(property_version_name);

	zval property_rusageUtime_default_value;
	ZVAL_UNDEF(&property_rusageUtime_default_value);
	zend_string *property_rusageUtime_name = zend_string_init("rusageUtime", sizeof("rusageUtime") - 1, 1);
	zend_declare_typed_property(class_entry, property_rusageUtime_name, &property_rusageUtime_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_DOUBLE));
	zend_string_release(property_rusageUtime_name);

	zval property_rusageStime_default_value;
	ZVAL_UNDEF(&property_rusageStime_default_value);
	zend_string *property_rusageStime_name = zend_string_init("rusageStime", sizeof("rusageStime") - 1, 1);
	zend_declare_typed_property(class_entry, property_rusageStime_name, &property_rusageStime_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_DOUBLE));
	zend_string_release(property_rusageStime_name);

	zval property_binlogOldestIndex_default_value;
	ZVAL_UNDEF(&property_binlogOldestIndex_default_value);
	zend_string *property_binlogOldestIndex_name = zend_string_init("binlogOldestIndex", sizeof("binlogOldestIndex") - 1, 1);
	zend_declare_typed_property(class_entry, property_binlogOldestIndex_name, &property_binlogOldestIndex_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_binlogOldestIndex_name);

	zval property_binlogCurrentIndex_default_value;
	ZVAL_UNDEF(&property_binlogCurrentIndex_default_value);
	zend_string *property_binlogCurrentIndex_name = zend_string_init("binlogCurrentIndex", sizeof("binlogCurrentIndex") - 1, 1);
	zend_declare_typed_property(class_entry, property_binlogCurrentIndex_name, &property_binlogCurrentIndex_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_binlogCurrentIndex_name);

	zval property_binlogMaxSize_default_value;
	ZVAL_UNDEF(&property_binlogMaxSize_default_value);
	zend_string *property_binlogMaxSize_name = zend_string_init("binlogMaxSize", sizeof("binlogMaxSize") - 1, 1);
	zend_declare_typed_property(class_entry, property_binlogMaxSize_name, &property_binlogMaxSize_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_binlogMaxSize_name);

	zval property_binlogRecordsWritten_default_value;
	ZVAL_UNDEF(&property_binlogRecordsWritten_default_value);
	zend_string *property_binlogRecordsWritten_name = zend_string_init("binlogRecordsWritten", sizeof("binlogRecordsWritten") - 1, 1);
	zend_declare_typed_property(class_entry, property_binlogRecordsWritten_name, &property_binlogRecordsWritten_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_binlogRecordsWritten_name);

	zval property_draining_default_value;
	ZVAL_UNDEF(&property_draining_default_value);
	zend_string *property_draining_name = zend_string_init("draining", sizeof("draining") - 1, 1);
	zend_declare_typed_property(class_entry, property_draining_name, &property_draining_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_BOOL));
	zend_string_release(property_draining_name);

	zval property_id_default_value;
	ZVAL_UNDEF(&property_id_default_value);
	zend_string *property_id_name = zend_string_init("id", sizeof("id") - 1, 1);
	zend_declare_typed_property(class_entry, property_id_name, &property_id_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_STRING));
	zend_string_release(property_id_name);

	zval property_hostname_default_value;
	ZVAL_UNDEF(&property_hostname_default_value);
	zend_string *property_hostname_name = zend_string_init("hostname", sizeof("hostname") - 1, 1);
	zend_declare_typed_property(class_entry, property_hostname_name, &property_hostname_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_STRING));
	zend_string_release(property_hostname_name);

	zval property_os_default_value;
	ZVAL_UNDEF(&property_os_default_value);
	zend_string *property_os_name = zend_string_init("os", sizeof("os") - 1, 1);
	zend_declare_typed_property(class_entry, property_os_name, &property_os_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_STRING));
	zend_string_release(property_os_name);

	zval property_platform_default_value;
	ZVAL_UNDEF(&property_platform_default_value);
	zend_string *property_platform_name = zend_string_init("platform", sizeof("platform") - 1, 1);
	zend_declare_typed_property(class_entry, property_platform_name, &property_platform_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_STRING));
	zend_string_release(property_platform_name);

	zval property_cmdTouch_default_value;
	ZVAL_UNDEF(&property_cmdTouch_default_value);
	zend_string *property_cmdTouch_name = zend_string_init("cmdTouch", sizeof("cmdTouch") - 1, 1);
	zend_declare_typed_property(class_entry, property_cmdTouch_name, &property_cmdTouch_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_cmdTouch_name);

	zval property_uptime_default_value;
	ZVAL_UNDEF(&property_uptime_default_value);
	zend_string *property_uptime_name = zend_string_init("uptime", sizeof("uptime") - 1, 1);
	zend_declare_typed_property(class_entry, property_uptime_name, &property_uptime_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_uptime_name);

	zval property_binlogRecordsMigrated_default_value;
	ZVAL_UNDEF(&property_binlogRecordsMigrated_default_value);
	zend_string *property_binlogRecordsMigrated_name = zend_string_init("binlogRecordsMigrated", sizeof("binlogRecordsMigrated") - 1, 1);
	zend_declare_typed_property(class_entry, property_binlogRecordsMigrated_name, &property_binlogRecordsMigrated_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_binlogRecordsMigrated_name);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Values_SocketImplementation(void)
{
	zend_class_entry *class_entry = zend_register_internal_enum("Pheanstalk\\Values\\SocketImplementation", IS_UNDEF, class_Pheanstalk_Values_SocketImplementation_methods);

	zend_enum_add_case_cstr(class_entry, "STREAM", NULL);

	zend_enum_add_case_cstr(class_entry, "SOCKET", NULL);

	zend_enum_add_case_cstr(class_entry, "FSOCKOPEN", NULL);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Values_Timeout(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Values", "Timeout", class_Pheanstalk_Values_Timeout_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL;

	zval property_seconds_default_value;
	ZVAL_UNDEF(&property_seconds_default_value);
	zend_string *property_seconds_name = zend_string_init("seconds", sizeof("seconds") - 1, 1);
	zend_declare_typed_property(class_entry, property_seconds_name, &property_seconds_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_seconds_name);

	zval property_microSeconds_default_value;
	ZVAL_UNDEF(&property_microSeconds_default_value);
	zend_string *property_microSeconds_name = zend_string_init("microSeconds", sizeof("microSeconds") - 1, 1);
	zend_declare_typed_property(class_entry, property_microSeconds_name, &property_microSeconds_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_microSeconds_name);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Values_TubeList(zend_class_entry *class_entry_IteratorAggregate)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Values", "TubeList", class_Pheanstalk_Values_TubeList_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL;
	zend_class_implements(class_entry, 1, class_entry_IteratorAggregate);

	zval property_tubes_default_value;
	ZVAL_UNDEF(&property_tubes_default_value);
	zend_string *property_tubes_name = zend_string_init("tubes", sizeof("tubes") - 1, 1);
	zend_declare_typed_property(class_entry, property_tubes_name, &property_tubes_default_value, ZEND_ACC_PRIVATE|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_ARRAY));
	zend_string_release(property_tubes_name);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Values_TubeName(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Values", "TubeName", class_Pheanstalk_Values_TubeName_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL;

	zval property_value_default_value;
	ZVAL_UNDEF(&property_value_default_value);
	zend_string *property_value_name = zend_string_init("value", sizeof("value") - 1, 1);
	zend_declare_typed_property(class_entry, property_value_name, &property_value_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_STRING));
	zend_string_release(property_value_name);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Values_TubeStats(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Values", "TubeStats", class_Pheanstalk_Values_TubeStats_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL;

	zend_string *property_name_class_Pheanstalk_Values_TubeName = zend_string_init("Pheanstalk\\Values\\TubeName", sizeof("Pheanstalk\\Values\\TubeName")-1, 1);
	zval property_name_default_value;
	ZVAL_UNDEF(&property_name_default_value);
	zend_string *property_name_name = zend_string_init("name", sizeof("name") - 1, 1);
	zend_declare_typed_property(class_entry, property_name_name, &property_name_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_CLASS(property_name_class_Pheanstalk_Values_TubeName, 0, 0));
	zend_string_release(property_name_name);

	zval property_currentJobsUrgent_default_value;
	ZVAL_UNDEF(&property_currentJobsUrgent_default_value);
	zend_string *property_currentJobsUrgent_name = zend_string_init("currentJobsUrgent", sizeof("currentJobsUrgent") - 1, 1);
	zend_declare_typed_property(class_entry, property_currentJobsUrgent_name, &property_currentJobsUrgent_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_currentJobsUrgent_name);

	zval property_currentJobsReady_default_value;
	ZVAL_UNDEF(&property_currentJobsReady_default_value);
	zend_string *property_currentJobsReady_name = zend_string_init("currentJobsReady", sizeof("currentJobsReady") - 1, 1);
	zend_declare_typed_property(class_entry, property_currentJobsReady_name, &property_currentJobsReady_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_currentJobsReady_name);

	zval property_currentJobsReserved_default_value;
	ZVAL_UNDEF(&property_currentJobsReserved_default_value);
	zend_string *property_currentJobsReserved_name = zend_string_init("currentJobsReserved", sizeof("currentJobsReserved") - 1, 1);
	zend_declare_typed_property(class_entry, property_currentJobsReserved_name, &property_currentJobsReserved_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_currentJobsReserved_name);

	zval property_currentJobsDelayed_default_value;
	ZVAL_UNDEF(&property_currentJobsDelayed_default_value);
	zend_string *property_currentJobsDelayed_name = zend_string_init("currentJobsDelayed", sizeof("currentJobsDelayed") - 1, 1);
	zend_declare_typed_property(class_entry, property_currentJobsDelayed_name, &property_currentJobsDelayed_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_currentJobsDelayed_name);

	zval property_currentJobsBuried_default_value;
	ZVAL_UNDEF(&property_currentJobsBuried_default_value);
	zend_string *property_currentJobsBuried_name = zend_string_init("currentJobsBuried", sizeof("currentJobsBuried") - 1, 1);
	zend_declare_typed_property(class_entry, property_currentJobsBuried_name, &property_currentJobsBuried_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_currentJobsBuried_name);

	zval property_totalJobs_default_value;
	ZVAL_UNDEF(&property_totalJobs_default_value);
	zend_string *property_totalJobs_name = zend_string_init("totalJobs", sizeof("totalJobs") - 1, 1);
	zend_declare_typed_property(class_entry, property_totalJobs_name, &property_totalJobs_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_totalJobs_name);

	zval property_currentUsing_default_value;
	ZVAL_UNDEF(&property_currentUsing_default_value);
	zend_string *property_currentUsing_name = zend_string_init("currentUsing", sizeof("currentUsing") - 1, 1);
	zend_declare_typed_property(class_entry, property_currentUsing_name, &property_currentUsing_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_currentUsing_name);

	zval property_currentWaiting_default_value;
	ZVAL_UNDEF(&property_currentWaiting_default_value);
	zend_string *property_currentWaiting_name = zend_string_init("currentWaiting", sizeof("currentWaiting") - 1, 1);
	zend_declare_typed_property(class_entry, property_currentWaiting_name, &property_currentWaiting_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_currentWaiting_name);

	zval property_currentWatching_default_value;
	ZVAL_UNDEF(&property_currentWatching_default_value);
	zend_string *property_currentWatching_name = zend_string_init("currentWatching", sizeof("currentWatching") - 1, 1);
	zend_declare_typed_property(class_entry, property_currentWatching_name, &property_currentWatching_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_currentWatching_name);

	zval property_pause_default_value;
	ZVAL_UNDEF(&property_pause_default_value);
	zend_string *property_pause_name = zend_string_init("pause", sizeof("pause") - 1, 1);
	zend_declare_typed_property(class_entry, property_pause_name, &property_pause_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_pause_name);

	zval property_cmdDelete_default_value;
	ZVAL_UNDEF(&property_cmdDelete_default_value);
	zend_string *property_cmdDelete_name = zend_string_init("cmdDelete", sizeof("cmdDelete") - 1, 1);
	zend_declare_typed_property(class_entry, property_cmdDelete_name, &property_cmdDelete_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_cmdDelete_name);

	zval property_cmdPauseTube_default_value;
	ZVAL_UNDEF(&property_cmdPauseTube_default_value);
	zend_string *property_cmdPauseTube_name = zend_string_init("cmdPauseTube", sizeof("cmdPauseTube") - 1, 1);
	zend_declare_typed_property(class_entry, property_cmdPauseTube_name, &property_cmdPauseTube_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_cmdPauseTube_name);

	zval property_pauseTimeLeft_default_value;
	ZVAL_UNDEF(&property_pauseTimeLeft_default_value);
	zend_string *property_pauseTimeLeft_name = zend_string_init("pauseTimeLeft", sizeof("pauseTimeLeft") - 1, 1);
	zend_declare_typed_property(class_entry, property_pauseTimeLeft_name, &property_pauseTimeLeft_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_pauseTimeLeft_name);

	return class_entry;
}
