/* The persistent sockets: links that no client is using. A link has one owner, so taking it removes it from here. */
#ifndef BP_EXT_IDLE_LINKS_H
#define BP_EXT_IDLE_LINKS_H

#include "link.h"

/* A live link to that address, already using `tube` if there is such a one. Or NULL. */
bp_link *bp_idle_links_take(const zend_string *name, bp_span tube);

/* Takes over a link that holds no job. It is kept if it can be made as good as new, and closed if not. */
void bp_idle_links_offer(bp_link *link);

#endif
