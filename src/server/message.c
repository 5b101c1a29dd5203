#include "message.h"

#include <stdarg.h>
#include <stdio.h>

void bp_message(const char *format, ...)
{
	char line[2048];
	va_list arguments;

	va_start(arguments, format);
	(void)vsnprintf(line, sizeof(line), format, arguments);
	va_end(arguments);
	for (char *c = line; *c != '\0'; c++) {
		if ((unsigned char)*c < ' ' || *c == '\x7f') {
			*c = '?';
		}
	}
	(void)fprintf(stderr, "beanpoled: %s\n", line);
}
