#include "held.h"

#define SAMPLE 2048

static uint64_t mix(uint64_t hash, uint64_t word)
{
	hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
	return hash ^ (hash >> 32);
}

static uint64_t mix_bytes(uint64_t hash, bp_span bytes)
{
	uint64_t word;

	for (; bytes.length >= sizeof(word); bytes = bp_span_after(bytes, sizeof(word))) {
		memcpy(&word, bytes.data, sizeof(word));
		hash = mix(hash, word);
	}
	word = 0;
	memcpy(&word, bytes.data, bytes.length);
	return mix(hash, word);
}

uint64_t bp_body_fingerprint(bp_span body)
{
	uint64_t hash = mix(0, body.length);

	if (body.length > (size_t)2 * SAMPLE) {
		hash = mix_bytes(hash, (bp_span){body.data, SAMPLE});
		body = bp_span_after(body, body.length - SAMPLE);
	}
	return mix_bytes(hash, body);
}

static size_t count(const bp_held *held)
{
	return bp_buffer_length(&held->jobs) / sizeof(bp_held_job);
}

static bp_held_job *job_at(const bp_held *held, size_t index)
{
	return (bp_held_job *)(void *)(held->jobs.data + held->jobs.start) + index;
}

static size_t find(const bp_held *held, uint64_t id)
{
	size_t index = 0;

	while (index < count(held) && job_at(held, index)->id != id) {
		index++;
	}
	return index;
}

static void remove_at(bp_held *held, size_t index)
{
	if (index < count(held)) {
		memmove(job_at(held, 1), job_at(held, 0), index * sizeof(bp_held_job));
		bp_buffer_consume(&held->jobs, sizeof(bp_held_job));
		held->lost -= index < held->lost;
	}
}

void bp_held_forget(bp_held *held, uint64_t id)
{
	remove_at(held, find(held, id));
}

static void add(bp_held *held, const bp_reply *reply)
{
	bp_held_job job = {reply->number, bp_body_fingerprint(reply->data)};

	bp_held_forget(held, job.id);
	if (count(held) == BP_MAX_HELD) {
		held->forgetful |= held->lost == 0;
		remove_at(held, 0);
	}
	held->forgetful |= !bp_buffer_append(&held->jobs, (bp_span){(const char *)&job, sizeof(job)});
}

void bp_held_observe(bp_held *held, const bp_answer *answer)
{
	bp_verb verb = answer->request.verb;
	bp_status status = answer->reply.status;

	if (status == BP_RESERVED) {
		add(held, &answer->reply);
	} else if (verb == BP_DELETE || verb == BP_RELEASE || verb == BP_BURY) {
		size_t index = find(held, answer->request.id);
		/* A lost job stays listed through a refusal, for the delete that may follow. */
		if (status == bp_verb_success(verb) || (status == BP_NOT_FOUND && index >= held->lost)) {
			remove_at(held, index);
		}
	}
}

void bp_held_lose_all(bp_held *held)
{
	held->lost = count(held);
	held->forgetful = false;
}

bool bp_held_any(const bp_held *held)
{
	return held->forgetful || count(held) > held->lost;
}

const bp_held_job *bp_held_find_lost(const bp_held *held, uint64_t id)
{
	size_t index = held->lost ? find(held, id) : 0;

	return index < held->lost ? job_at(held, index) : NULL;
}

void bp_held_free(bp_held *held)
{
	bp_buffer_free(&held->jobs);
	*held = (bp_held){0};
}
