#include "buffer.h"

#include <stdlib.h>

#define SMALLEST_CAPACITY 256

char *bp_buffer_grow(bp_buffer *buffer, size_t size)
{
	size_t length = bp_buffer_length(buffer);

	/* Sliding down only when that frees as much as it moves keeps appends at a constant cost a byte. */
	if (buffer->start > 0 && buffer->start >= length) {
		memcpy(buffer->data, buffer->data + buffer->start, length);
		buffer->start = 0;
		buffer->end = length;
	}
	if (buffer->capacity - buffer->end < size) {
		if (size > SIZE_MAX / 2 - buffer->end) {
			return NULL;
		}
		size_t capacity = buffer->capacity ? buffer->capacity * 2 : SMALLEST_CAPACITY;
		if (capacity < buffer->end + size) {
			capacity = buffer->end + size;
		}
		char *data = realloc(buffer->data, capacity);
		if (!data) {
			return NULL;
		}
		buffer->data = data;
		buffer->capacity = capacity;
	}
	return buffer->data + buffer->end;
}

bool bp_buffer_append(bp_buffer *buffer, bp_span bytes)
{
	if (bytes.length == 0) {
		return true;
	}
	char *room = bp_buffer_reserve(buffer, bytes.length);
	if (!room) {
		return false;
	}
	memcpy(room, bytes.data, bytes.length);
	bp_buffer_commit(buffer, bytes.length);
	return true;
}

void bp_buffer_free(bp_buffer *buffer)
{
	free(buffer->data);
	*buffer = (bp_buffer){0};
}
