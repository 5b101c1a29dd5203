/* A queue of bytes: appended at the end, consumed from the start. Zeroed memory is an empty buffer. */
#ifndef BP_PROTOCOL_BUFFER_H
#define BP_PROTOCOL_BUFFER_H

#include "text.h"

typedef struct {
	char *data;
	size_t start; /* start <= end <= capacity */
	size_t end;
	size_t capacity;
} bp_buffer;

static inline size_t bp_buffer_length(const bp_buffer *buffer)
{
	return buffer->end - buffer->start;
}

/* Valid until the buffer next grows. */
static inline bp_span bp_buffer_bytes(const bp_buffer *buffer)
{
	return (bp_span){buffer->data ? buffer->data + buffer->start : "", bp_buffer_length(buffer)};
}

/* The slow half of bp_buffer_reserve(). */
char *bp_buffer_grow(bp_buffer *buffer, size_t size);

/* Makes room for `size` more bytes, at least 1, and returns where they go. NULL: out of memory. */
static inline char *bp_buffer_reserve(bp_buffer *buffer, size_t size)
{
	return buffer->capacity - buffer->end >= size ? buffer->data + buffer->end : bp_buffer_grow(buffer, size);
}

/* Takes in bytes that were written to reserved room. */
static inline void bp_buffer_commit(bp_buffer *buffer, size_t size)
{
	buffer->end += size;
}

static inline void bp_buffer_consume(bp_buffer *buffer, size_t size)
{
	buffer->start += size;
	if (buffer->start == buffer->end) {
		buffer->start = buffer->end = 0;
	}
}

/* False: out of memory, and nothing was added. */
bool bp_buffer_append(bp_buffer *buffer, bp_span bytes);

/* Leaves the buffer empty and usable. */
void bp_buffer_free(bp_buffer *buffer);

#endif
