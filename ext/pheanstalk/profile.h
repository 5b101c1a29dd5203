/* Which Pheanstalk major the extension stands in for. It is chosen once, at start-up. */
#ifndef BP_EXT_PHEANSTALK_PROFILE_H
#define BP_EXT_PHEANSTALK_PROFILE_H

#include "../php_beanpole.h"

/* Registers the classes that the value of beanpole.pheanstalk asks for. */
void bp_register_pheanstalk(const char *setting);

/* "off", or the major in force. */
const char *bp_pheanstalk_profile_name(void);

/* Shows the profile in force, whatever a later configuration has put in the setting. */
void bp_pheanstalk_display_setting(zend_ini_entry *entry, int type);

#endif
