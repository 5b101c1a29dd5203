/* What the server tells its operator. */
#ifndef BP_SERVER_MESSAGE_H
#define BP_SERVER_MESSAGE_H

#include <stdbool.h>

/* Writes one line to stderr, after the program's name. Control characters, as a path may hold, are shown as "?". */
__attribute__((format(printf, 1, 2))) void bp_message(const char *format, ...);

/* The same, as a failure's return value. */
#define BP_FAIL(...) (bp_message(__VA_ARGS__), false)

#endif
