#define BP_MAJOR 8
#include "v5_family.h"

void bp_register_pheanstalk_8(void)
{
	register_family();
}
