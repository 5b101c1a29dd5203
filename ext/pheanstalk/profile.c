#include "profile.h"

void bp_register_pheanstalk(const char *setting)
{
	if (setting[0] != '\0' && strcasecmp(setting, "off") != 0) {
		zend_error(E_CORE_WARNING, "beanpole.pheanstalk must be off");
	}
}

const char *bp_pheanstalk_profile_name(void)
{
	return "off";
}

void bp_pheanstalk_display_setting(zend_ini_entry *entry, int type)
{
	PUTS(bp_pheanstalk_profile_name());
}
