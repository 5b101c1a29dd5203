#include "majors.h"

#include "../array_response.h"
#include "v4_arginfo.h"

static void register_exceptions(void)
{
	zend_class_entry *base = register_class_Pheanstalk_Exception(zend_ce_exception);
	zend_class_entry *client = register_class_Pheanstalk_Exception_ClientException(base);
	zend_class_entry *server = register_class_Pheanstalk_Exception_ServerException(base);

	register_class_Pheanstalk_Exception_ClientBadFormatException(client);
	register_class_Pheanstalk_Exception_CommandException(client);
	register_class_Pheanstalk_Exception_ConnectionException(client);
	register_class_Pheanstalk_Exception_DeadlineSoonException(client);
	register_class_Pheanstalk_Exception_JobTooBigException(client);
	register_class_Pheanstalk_Exception_SocketException(client);
	register_class_Pheanstalk_Exception_JobNotFoundException(server);
	register_class_Pheanstalk_Exception_ServerBadFormatException(server);
	register_class_Pheanstalk_Exception_ServerDrainingException(server);
	register_class_Pheanstalk_Exception_ServerInternalErrorException(server);
	register_class_Pheanstalk_Exception_ServerOutOfMemoryException(server);
	register_class_Pheanstalk_Exception_ServerUnknownCommandException(server);
}

void bp_register_pheanstalk_4(void)
{
	zend_class_entry *response =
	    register_class_Pheanstalk_Contract_ResponseInterface(zend_ce_arrayaccess, zend_ce_traversable);
	zend_class_entry *job_id = register_class_Pheanstalk_Contract_JobIdInterface();
	zend_class_entry *factory = register_class_Pheanstalk_Contract_SocketFactoryInterface();

	bp_declare_response_names(response);
	register_exceptions();
	register_class_Pheanstalk_Contract_SocketInterface();
	bp_profile.array_response = register_class_Pheanstalk_Response_ArrayResponse(spl_ce_ArrayObject, response);
	bp_profile.job = register_class_Pheanstalk_Job(job_id);
	bp_profile.job_id = register_class_Pheanstalk_JobId(job_id);
	bp_profile.socket_factory = register_class_Pheanstalk_SocketFactory(factory);
	bp_profile.connection = register_class_Pheanstalk_Connection();
	bp_profile.client = register_class_Pheanstalk_Pheanstalk(register_class_Pheanstalk_Contract_PheanstalkInterface());
	/* The stub generator cannot write this constant. */
	zend_declare_class_constant_string(bp_profile.connection, ZEND_STRL("CRLF"), "\r\n");
}
