#include "check.h"

#include "src/protocol/buffer.h"

static void bytes_come_out_as_they_went_in(void)
{
	bp_buffer buffer = {0};
	uint64_t seed = 1;
	size_t written = 0, read = 0;
	char piece[700];

	for (int step = 0; step < 20000 && !check_faults; step++) {
		size_t size = check_random(&seed, sizeof(piece));
		for (size_t i = 0; i < size; i++) {
			piece[i] = (char)(written++ % 251);
		}
		CHECK(bp_buffer_append(&buffer, (bp_span){piece, size}));

		bp_span bytes = bp_buffer_bytes(&buffer);
		CHECK(bytes.length == written - read);
		size = check_random(&seed, (uint32_t)bytes.length + 1);
		for (size_t i = 0; i < size; i++) {
			CHECK(bytes.data[i] == (char)(read++ % 251));
		}
		bp_buffer_consume(&buffer, size);
	}
	bp_buffer_free(&buffer);
}

static void a_queue_that_never_empties_does_not_grow(void)
{
	bp_buffer buffer = {0};

	CHECK(bp_buffer_append(&buffer, BP_SPAN("a remainder")));
	for (int step = 0; step < 100000; step++) {
		CHECK(bp_buffer_append(&buffer, BP_SPAN("0123456789")));
		bp_buffer_consume(&buffer, 10);
	}
	CHECK(buffer.capacity == 256);
	bp_buffer_free(&buffer);
}

static void an_impossible_size_changes_nothing(void)
{
	bp_buffer buffer = {0};

	CHECK(bp_buffer_append(&buffer, BP_SPAN("kept")));
	CHECK(bp_buffer_reserve(&buffer, SIZE_MAX) == NULL);
	CHECK_TEXT(bp_buffer_bytes(&buffer), "kept");
	bp_buffer_free(&buffer);
	CHECK_TEXT(bp_buffer_bytes(&buffer), "");
}

int main(void)
{
	RUN(bytes_come_out_as_they_went_in);
	RUN(a_queue_that_never_empties_does_not_grow);
	RUN(an_impossible_size_changes_nothing);
	return check_finish();
}
