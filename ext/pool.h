#ifndef BP_EXT_POOL_H
#define BP_EXT_POOL_H

void bp_register_pool(void);

#endif
