/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 7daa60d8792ca1e5c1d01904d036e7281f4c35fe */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Exception_ConnectionException___construct, 0, 0, 2)
	ZEND_ARG_INFO(0, errno)
	ZEND_ARG_INFO(0, errstr)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Exception_JobBuriedException___construct, 0, 0, 1)
	ZEND_ARG_OBJ_INFO(0, jobId, Pheanstalk\\Contract\\JobIdInterface, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Pheanstalk_Exception_MalformedResponseException_expectedDataAndIntegerArgument, 0, 0, Pheanstalk\\Exception\\MalformedResponseException, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Pheanstalk_Exception_MalformedResponseException_negativeDataLength arginfo_class_Pheanstalk_Exception_MalformedResponseException_expectedDataAndIntegerArgument

#define arginfo_class_Pheanstalk_Exception_MalformedResponseException_expectedData arginfo_class_Pheanstalk_Exception_MalformedResponseException_expectedDataAndIntegerArgument

#define arginfo_class_Pheanstalk_Exception_MalformedResponseException_expectedIntegerArgument arginfo_class_Pheanstalk_Exception_MalformedResponseException_expectedDataAndIntegerArgument

#define arginfo_class_Pheanstalk_Exception_MalformedResponseException_expectedStringArgument arginfo_class_Pheanstalk_Exception_MalformedResponseException_expectedDataAndIntegerArgument

#define arginfo_class_Pheanstalk_Exception_MalformedResponseException_expectedArgument arginfo_class_Pheanstalk_Exception_MalformedResponseException_expectedDataAndIntegerArgument

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Exception_ServerBadFormatException___construct, 0, 0, 1)
	ZEND_ARG_TYPE_INFO(0, commandLine, IS_STRING, 0)
ZEND_END_ARG_INFO()

#if BP_MAJOR >= 7
ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Exception_TubeNotFoundException___construct, 0, 0, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, message, Pheanstalk\\Values\\TubeName, MAY_BE_STRING, "\'\'")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, code, IS_LONG, 0, "0")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, previous, Throwable, 1, "null")
ZEND_END_ARG_INFO()
#endif

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Pheanstalk_Exception_UnsupportedResponseException___construct, 0, 0, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, type, Pheanstalk\\Values\\ResponseType, 1, "null")
ZEND_END_ARG_INFO()


ZEND_METHOD(Pheanstalk_Exception_ConnectionException, __construct);
ZEND_METHOD(Pheanstalk_Exception_JobBuriedException, __construct);
ZEND_METHOD(Pheanstalk_Exception_MalformedResponseException, expectedDataAndIntegerArgument);
ZEND_METHOD(Pheanstalk_Exception_MalformedResponseException, negativeDataLength);
ZEND_METHOD(Pheanstalk_Exception_MalformedResponseException, expectedData);
ZEND_METHOD(Pheanstalk_Exception_MalformedResponseException, expectedIntegerArgument);
ZEND_METHOD(Pheanstalk_Exception_MalformedResponseException, expectedStringArgument);
ZEND_METHOD(Pheanstalk_Exception_MalformedResponseException, expectedArgument);
ZEND_METHOD(Pheanstalk_Exception_ServerBadFormatException, __construct);
#if BP_MAJOR >= 7
ZEND_METHOD(Pheanstalk_Exception_TubeNotFoundException, __construct);
#endif
ZEND_METHOD(Pheanstalk_Exception_UnsupportedResponseException, __construct);


static const zend_function_entry class_Pheanstalk_Exception_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Exception_ClientException_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Exception_ConnectionException_methods[] = {
	ZEND_ME(Pheanstalk_Exception_ConnectionException, __construct, arginfo_class_Pheanstalk_Exception_ConnectionException___construct, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Exception_DeadlineSoonException_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Exception_ExpectedCrlfException_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Exception_JobBuriedException_methods[] = {
	ZEND_ME(Pheanstalk_Exception_JobBuriedException, __construct, arginfo_class_Pheanstalk_Exception_JobBuriedException___construct, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Exception_JobNotFoundException_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Exception_JobTooBigException_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Exception_MalformedResponseException_methods[] = {
	ZEND_ME(Pheanstalk_Exception_MalformedResponseException, expectedDataAndIntegerArgument, arginfo_class_Pheanstalk_Exception_MalformedResponseException_expectedDataAndIntegerArgument, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Pheanstalk_Exception_MalformedResponseException, negativeDataLength, arginfo_class_Pheanstalk_Exception_MalformedResponseException_negativeDataLength, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Pheanstalk_Exception_MalformedResponseException, expectedData, arginfo_class_Pheanstalk_Exception_MalformedResponseException_expectedData, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Pheanstalk_Exception_MalformedResponseException, expectedIntegerArgument, arginfo_class_Pheanstalk_Exception_MalformedResponseException_expectedIntegerArgument, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Pheanstalk_Exception_MalformedResponseException, expectedStringArgument, arginfo_class_Pheanstalk_Exception_MalformedResponseException_expectedStringArgument, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Pheanstalk_Exception_MalformedResponseException, expectedArgument, arginfo_class_Pheanstalk_Exception_MalformedResponseException_expectedArgument, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Exception_NoImplementationException_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Exception_NotIgnoredException_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Exception_ServerBadFormatException_methods[] = {
	ZEND_ME(Pheanstalk_Exception_ServerBadFormatException, __construct, arginfo_class_Pheanstalk_Exception_ServerBadFormatException___construct, ZEND_ACC_PUBLIC)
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


static const zend_function_entry class_Pheanstalk_Exception_TimedOutException_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Exception_TubeNotFoundException_methods[] = {
#if BP_MAJOR >= 7
	ZEND_ME(Pheanstalk_Exception_TubeNotFoundException, __construct, arginfo_class_Pheanstalk_Exception_TubeNotFoundException___construct, ZEND_ACC_PUBLIC)
#endif
	ZEND_FE_END
};


static const zend_function_entry class_Pheanstalk_Exception_UnsupportedResponseException_methods[] = {
	ZEND_ME(Pheanstalk_Exception_UnsupportedResponseException, __construct, arginfo_class_Pheanstalk_Exception_UnsupportedResponseException___construct, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Pheanstalk_Exception(zend_class_entry *class_entry_Exception)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk", "Exception", class_Pheanstalk_Exception_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Exception);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_ClientException(zend_class_entry *class_entry_Pheanstalk_Exception)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "ClientException", class_Pheanstalk_Exception_ClientException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_ConnectionException(zend_class_entry *class_entry_Pheanstalk_Exception_ClientException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "ConnectionException", class_Pheanstalk_Exception_ConnectionException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception_ClientException);
	class_entry->ce_flags |= ZEND_ACC_FINAL;

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_DeadlineSoonException(zend_class_entry *class_entry_Pheanstalk_Exception_ClientException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "DeadlineSoonException", class_Pheanstalk_Exception_DeadlineSoonException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception_ClientException);
	class_entry->ce_flags |= ZEND_ACC_FINAL;

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_ExpectedCrlfException(zend_class_entry *class_entry_Pheanstalk_Exception_ClientException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "ExpectedCrlfException", class_Pheanstalk_Exception_ExpectedCrlfException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception_ClientException);
	class_entry->ce_flags |= ZEND_ACC_FINAL;

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_JobBuriedException(zend_class_entry *class_entry_Pheanstalk_Exception_ClientException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "JobBuriedException", class_Pheanstalk_Exception_JobBuriedException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception_ClientException);
	class_entry->ce_flags |= ZEND_ACC_FINAL;

	zend_string *property_jobId_class_Pheanstalk_Contract_JobIdInterface = zend_string_init("Pheanstalk\\Contract\\JobIdInterface", sizeof("Pheanstalk\\Contract\\JobIdInterface")-1, 1);
	zval property_jobId_default_value;
	ZVAL_UNDEF(&property_jobId_default_value);
	zend_string *property_jobId_name = zend_string_init("jobId", sizeof("jobId") - 1, 1);
	zend_declare_typed_property(class_entry, property_jobId_name, &property_jobId_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_CLASS(property_jobId_class_Pheanstalk_Contract_JobIdInterface, 0, 0));
	zend_string_release(property_jobId_name);

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_JobNotFoundException(zend_class_entry *class_entry_Pheanstalk_Exception_ClientException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "JobNotFoundException", class_Pheanstalk_Exception_JobNotFoundException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception_ClientException);
	class_entry->ce_flags |= ZEND_ACC_FINAL;

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_JobTooBigException(zend_class_entry *class_entry_Pheanstalk_Exception_ClientException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "JobTooBigException", class_Pheanstalk_Exception_JobTooBigException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception_ClientException);
	class_entry->ce_flags |= ZEND_ACC_FINAL;

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_MalformedResponseException(zend_class_entry *class_entry_Pheanstalk_Exception_ClientException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "MalformedResponseException", class_Pheanstalk_Exception_MalformedResponseException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception_ClientException);
	class_entry->ce_flags |= ZEND_ACC_FINAL;

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_NoImplementationException(zend_class_entry *class_entry_Pheanstalk_Exception_ClientException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "NoImplementationException", class_Pheanstalk_Exception_NoImplementationException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception_ClientException);
	class_entry->ce_flags |= ZEND_ACC_FINAL;

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_NotIgnoredException(zend_class_entry *class_entry_Pheanstalk_Exception_ClientException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "NotIgnoredException", class_Pheanstalk_Exception_NotIgnoredException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception_ClientException);
	class_entry->ce_flags |= ZEND_ACC_FINAL;

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_ServerBadFormatException(zend_class_entry *class_entry_Pheanstalk_Exception_ServerException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "ServerBadFormatException", class_Pheanstalk_Exception_ServerBadFormatException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception_ServerException);
	class_entry->ce_flags |= ZEND_ACC_FINAL;

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_ServerDrainingException(zend_class_entry *class_entry_Pheanstalk_Exception_ServerException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "ServerDrainingException", class_Pheanstalk_Exception_ServerDrainingException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception_ServerException);
	class_entry->ce_flags |= ZEND_ACC_FINAL;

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
	class_entry->ce_flags |= ZEND_ACC_FINAL;

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_ServerOutOfMemoryException(zend_class_entry *class_entry_Pheanstalk_Exception_ServerException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "ServerOutOfMemoryException", class_Pheanstalk_Exception_ServerOutOfMemoryException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception_ServerException);
	class_entry->ce_flags |= ZEND_ACC_FINAL;

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_ServerUnknownCommandException(zend_class_entry *class_entry_Pheanstalk_Exception_ServerException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "ServerUnknownCommandException", class_Pheanstalk_Exception_ServerUnknownCommandException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception_ServerException);
	class_entry->ce_flags |= ZEND_ACC_FINAL;

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_TimedOutException(zend_class_entry *class_entry_Pheanstalk_Exception_ClientException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "TimedOutException", class_Pheanstalk_Exception_TimedOutException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception_ClientException);
	class_entry->ce_flags |= ZEND_ACC_FINAL;

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_TubeNotFoundException(zend_class_entry *class_entry_Pheanstalk_Exception_ClientException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "TubeNotFoundException", class_Pheanstalk_Exception_TubeNotFoundException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception_ClientException);
	class_entry->ce_flags |= ZEND_ACC_FINAL;

	return class_entry;
}

static zend_class_entry *register_class_Pheanstalk_Exception_UnsupportedResponseException(zend_class_entry *class_entry_Pheanstalk_Exception_ClientException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Pheanstalk\\Exception", "UnsupportedResponseException", class_Pheanstalk_Exception_UnsupportedResponseException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Pheanstalk_Exception_ClientException);
	class_entry->ce_flags |= ZEND_ACC_FINAL;

	return class_entry;
}
