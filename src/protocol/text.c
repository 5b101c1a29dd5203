#include "text.h"

#include <stdio.h>

bool bp_number_take(bp_span *text, uint64_t *number)
{
	uint64_t value = 0;
	size_t digits = 0;

	for (; digits < text->length && text->data[digits] >= '0' && text->data[digits] <= '9'; digits++) {
		unsigned digit = (unsigned)(text->data[digits] - '0');
		if (value > UINT64_MAX / 10 || value * 10 > UINT64_MAX - digit) {
			return false;
		}
		value = value * 10 + digit;
	}
	if (digits == 0) {
		return false;
	}
	*text = bp_span_after(*text, digits);
	*number = value;
	return true;
}

char *bp_number_write(char *to, uint64_t number)
{
	char *end = to + 1;

	for (uint64_t rest = number; rest >= 10; rest /= 10) {
		end++;
	}
	for (char *digit = end; digit > to; number /= 10) {
		*--digit = (char)('0' + number % 10);
	}
	return end;
}

static bool is_name_character(char c)
{
	return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
	    (c != '\0' && strchr("-+/;.$_()", c) != NULL);
}

const char *bp_tube_name_fault(bp_span name)
{
	if (name.length == 0) {
		return "must not be empty";
	}
	if (name.length > BP_MAX_TUBE_NAME) {
		return "must not be longer than 200 bytes";
	}
	if (name.data[0] == '-') {
		return "must not start with a hyphen";
	}
	for (size_t i = 0; i < name.length; i++) {
		if (!is_name_character(name.data[i])) {
			return "must hold only letters, digits and - + / ; . $ _ ( )";
		}
	}
	return NULL;
}

void bp_text_escape(char *to, size_t size, bp_span text)
{
	const size_t reserve = sizeof("\\xff...");
	size_t used = 0;

	for (size_t i = 0; i < text.length; i++) {
		unsigned char c = (unsigned char)text.data[i];
		if (size - used < reserve) {
			memcpy(to + used, "...", 3);
			used += 3;
			break;
		}
		if (c == '\r' || c == '\n' || c == '"' || c == '\\') {
			to[used++] = '\\';
			to[used++] = (char)(c == '\r' ? 'r' : c == '\n' ? 'n' : c);
		} else if (c < ' ' || c > '~') {
			used += (size_t)snprintf(to + used, size - used, "\\x%02x", c);
		} else {
			to[used++] = (char)c;
		}
	}
	to[used] = '\0';
}
