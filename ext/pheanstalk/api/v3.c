#include "majors.h"

#include "../array_response.h"
#include "v3_arginfo.h"

static void register_exceptions(void)
{
	zend_class_entry *base = register_class_Pheanstalk_Exception(zend_ce_exception);
	zend_class_entry *client = register_class_Pheanstalk_Exception_ClientException(base);
	zend_class_entry *server = register_class_Pheanstalk_Exception_ServerException(base);

	register_class_Pheanstalk_Exception_CommandException(client);
	register_class_Pheanstalk_Exception_ConnectionException(client);
	register_class_Pheanstalk_Exception_SocketException(client);
	register_class_Pheanstalk_Exception_ServerBadFormatException(server);
	register_class_Pheanstalk_Exception_ServerDrainingException(server);
	register_class_Pheanstalk_Exception_ServerInternalErrorException(server);
	register_class_Pheanstalk_Exception_ServerOutOfMemoryException(server);
	register_class_Pheanstalk_Exception_ServerUnknownCommandException(server);
}

void bp_register_pheanstalk_3(void)
{
	zend_class_entry *response = register_class_Pheanstalk_Response();

	bp_declare_response_names(response);
	register_exceptions();
	register_class_Pheanstalk_Socket();
	bp_profile.array_response = register_class_Pheanstalk_Response_ArrayResponse(spl_ce_ArrayObject, response);
	bp_profile.job = register_class_Pheanstalk_Job();
	bp_profile.connection = register_class_Pheanstalk_Connection();
	bp_profile.client = register_class_Pheanstalk_Pheanstalk(register_class_Pheanstalk_PheanstalkInterface());
	/* The stub generator cannot write this constant. */
	zend_declare_class_constant_string(bp_profile.connection, ZEND_STRL("CRLF"), "\r\n");
}
