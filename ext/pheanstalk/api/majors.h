/* Each major's classes, made from its stubs. Methods of the same name share one implementation across the majors. */
#ifndef BP_EXT_PHEANSTALK_API_MAJORS_H
#define BP_EXT_PHEANSTALK_API_MAJORS_H

#include "../profile.h"

#include "ext/spl/spl_array.h"
#include "zend_enum.h"
#include "zend_exceptions.h"
#include "zend_interfaces.h"

/* Each fills in bp_profile. */
void bp_register_pheanstalk_3(void);
void bp_register_pheanstalk_4(void);
void bp_register_pheanstalk_5(void);
void bp_register_pheanstalk_7(void);
void bp_register_pheanstalk_8(void);

#endif
