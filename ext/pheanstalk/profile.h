/* Which Pheanstalk major the extension stands in for. It is chosen once, at start-up. */
#ifndef BP_EXT_PHEANSTALK_PROFILE_H
#define BP_EXT_PHEANSTALK_PROFILE_H

#include "../php_beanpole.h"

/* Written during start-up only. A class that the major lacks is NULL. */
typedef struct {
	int major; /* 0 for off; 5 for 6 too */
	zend_class_entry *client;
	zend_class_entry *connection;
	zend_class_entry *socket_factory;
	zend_class_entry *job;
	zend_class_entry *job_id;
	zend_class_entry *array_response;
	zend_class_entry *tube_name;
	zend_class_entry *tube_list;
	zend_class_entry *timeout;
	zend_class_entry *job_state;
	zend_class_entry *response_type;
	zend_class_entry *socket_implementation;
	zend_class_entry *job_stats;
	zend_class_entry *tube_stats;
	zend_class_entry *server_stats;
} bp_pheanstalk_profile;

extern bp_pheanstalk_profile bp_profile;

/* Registers the classes that the value of beanpole.pheanstalk asks for. */
void bp_register_pheanstalk(const char *setting);

/* "off", or the major in force. */
const char *bp_pheanstalk_profile_name(void);

/* Shows the profile in force, whatever a later configuration has put in the setting. */
void bp_pheanstalk_display_setting(zend_ini_entry *entry, int type);

#endif
