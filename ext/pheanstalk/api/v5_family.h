/* Majors 5, 7 and 8 share their stubs, which mark the few differences with BP_MAJOR. Each compiles this file once. */
#ifndef BP_EXT_PHEANSTALK_API_V5_FAMILY_H
#define BP_EXT_PHEANSTALK_API_V5_FAMILY_H

#include "majors.h"

#include "v5_clients_arginfo.h"
#include "v5_exceptions_arginfo.h"
#include "v5_values_arginfo.h"

static void register_exceptions(void)
{
	zend_class_entry *base = register_class_Pheanstalk_Exception(zend_ce_exception);
	zend_class_entry *client = register_class_Pheanstalk_Exception_ClientException(base);
	zend_class_entry *server = register_class_Pheanstalk_Exception_ServerException(base);
	zend_class_entry *tube_not_found = register_class_Pheanstalk_Exception_TubeNotFoundException(client);

	register_class_Pheanstalk_Exception_ConnectionException(client);
	register_class_Pheanstalk_Exception_DeadlineSoonException(client);
	register_class_Pheanstalk_Exception_ExpectedCrlfException(client);
	register_class_Pheanstalk_Exception_JobBuriedException(client);
	register_class_Pheanstalk_Exception_JobNotFoundException(client);
	register_class_Pheanstalk_Exception_JobTooBigException(client);
	register_class_Pheanstalk_Exception_MalformedResponseException(client);
	register_class_Pheanstalk_Exception_NoImplementationException(client);
	register_class_Pheanstalk_Exception_NotIgnoredException(client);
	register_class_Pheanstalk_Exception_TimedOutException(client);
	register_class_Pheanstalk_Exception_UnsupportedResponseException(client);
	register_class_Pheanstalk_Exception_ServerBadFormatException(server);
	register_class_Pheanstalk_Exception_ServerDrainingException(server);
	register_class_Pheanstalk_Exception_ServerInternalErrorException(server);
	register_class_Pheanstalk_Exception_ServerOutOfMemoryException(server);
	register_class_Pheanstalk_Exception_ServerUnknownCommandException(server);

	/* The stub generator cannot make a property conditional. */
	if (BP_MAJOR >= 7) {
		zval undefined;
		ZVAL_UNDEF(&undefined);
		zend_declare_typed_property(tube_not_found, zend_string_init_interned(ZEND_STRL("tube"), true), &undefined,
		    ZEND_ACC_PUBLIC | ZEND_ACC_READONLY, NULL, (zend_type)ZEND_TYPE_INIT_MASK(MAY_BE_STRING));
	}
}

static void register_values(void)
{
	zend_class_entry *job_id = register_class_Pheanstalk_Contract_JobIdInterface();

	bp_profile.job = register_class_Pheanstalk_Values_Job(job_id);
	bp_profile.job_id = register_class_Pheanstalk_Values_JobId(job_id);
	bp_profile.tube_name = register_class_Pheanstalk_Values_TubeName();
	bp_profile.tube_list = register_class_Pheanstalk_Values_TubeList(zend_ce_aggregate);
	bp_profile.timeout = register_class_Pheanstalk_Values_Timeout();
	bp_profile.job_state = register_class_Pheanstalk_Values_JobState();
	bp_profile.response_type = register_class_Pheanstalk_Values_ResponseType();
	bp_profile.socket_implementation = register_class_Pheanstalk_Values_SocketImplementation();
	bp_profile.job_stats = register_class_Pheanstalk_Values_JobStats();
	bp_profile.tube_stats = register_class_Pheanstalk_Values_TubeStats();
	bp_profile.server_stats = register_class_Pheanstalk_Values_ServerStats();

	/* The compiler marks an enum final, which is how mocking libraries know to leave it alone. */
	bp_profile.job_state->ce_flags |= ZEND_ACC_FINAL;
	bp_profile.response_type->ce_flags |= ZEND_ACC_FINAL;
	bp_profile.socket_implementation->ce_flags |= ZEND_ACC_FINAL;
}

static void register_clients(void)
{
	zend_class_entry *manager = register_class_Pheanstalk_Contract_PheanstalkManagerInterface();
	zend_class_entry *publisher = register_class_Pheanstalk_Contract_PheanstalkPublisherInterface();
	zend_class_entry *subscriber = register_class_Pheanstalk_Contract_PheanstalkSubscriberInterface();
	zend_class_entry *factory = register_class_Pheanstalk_Contract_SocketFactoryInterface();

	if (BP_MAJOR >= 7) {
		zend_class_entry *client = register_class_Pheanstalk_Contract_PheanstalkClientInterface();
		zend_class_implements(manager, 1, client);
		zend_class_implements(publisher, 1, client);
		zend_class_implements(subscriber, 1, client);
	}
	register_class_Pheanstalk_Contract_SocketInterface();
	register_class_Pheanstalk_PheanstalkManager(manager);
	register_class_Pheanstalk_PheanstalkPublisher(publisher);
	register_class_Pheanstalk_PheanstalkSubscriber(subscriber);
	bp_profile.socket_factory = register_class_Pheanstalk_SocketFactory(factory);
	bp_profile.connection = register_class_Pheanstalk_Connection();
	bp_profile.client = register_class_Pheanstalk_Pheanstalk(manager, publisher, subscriber);
}

static void register_family(void)
{
	register_exceptions();
	register_values();
	register_clients();
}

#endif
