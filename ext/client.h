#ifndef BP_EXT_CLIENT_H
#define BP_EXT_CLIENT_H

void bp_register_client(void);

#endif
