#define BP_MAJOR 5
#include "v5_family.h"

void bp_register_pheanstalk_5(void)
{
	register_family();
}
