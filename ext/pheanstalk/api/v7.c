#define BP_MAJOR 7
#include "v5_family.h"

void bp_register_pheanstalk_7(void)
{
	register_family();
}
