/* The worker's constructor arguments: their defaults, their checks, and the state that they make. */
#include "worker.h"

#include "../arguments.h"

#define LONGEST_TIME 1e9 /* seconds */

/* In the order of the stub. */
enum {
	SERVERS = 1,
	TUBES,
	TYPE_KEY,
	MEMORY_LIMIT,
	RSS_LIMIT,
	MAX_JOBS,
	MAX_TIME,
	STOP_WHEN_EMPTY,
	TRIES,
	BACKOFF,
	KEEP_ALIVE,
	JOB_TIMEOUT,
	PREFETCH,
	ALLOWED_CLASSES,
	DECODER,
	LOGGER,
};

typedef struct {
	zend_string *text;
	zend_long bytes;
} size_argument;

/* NULL stands for the default of a list or a string. */
typedef struct {
	HashTable *servers;
	zend_string *server;
	HashTable *tubes;
	zend_string *type_key;
	size_argument memory_limit;
	size_argument rss_limit;
	zend_long max_jobs;
	double max_time;
	bool stop_when_empty;
	zend_long tries;
	HashTable *backoff;
	bool keep_alive;
	double job_timeout;
	zend_long prefetch;
	zval *allowed_classes;
	zend_fcall_info decoder;
	zend_fcall_info_cache decoder_cache;
	zend_object *logger;
} arguments;

static bool parse(zend_execute_data *execute_data, arguments *given)
{
	*given = (arguments){
	    .memory_limit.bytes = 100 * 1024 * 1024, .tries = 3, .keep_alive = true, .job_timeout = 3600, .prefetch = 1};

	ZEND_PARSE_PARAMETERS_START(0, LOGGER)
		Z_PARAM_OPTIONAL
		Z_PARAM_ARRAY_HT_OR_STR(given->servers, given->server)
		Z_PARAM_ARRAY_HT(given->tubes)
		Z_PARAM_STR(given->type_key)
		Z_PARAM_STR_OR_LONG(given->memory_limit.text, given->memory_limit.bytes)
		Z_PARAM_STR_OR_LONG(given->rss_limit.text, given->rss_limit.bytes)
		Z_PARAM_LONG(given->max_jobs)
		Z_PARAM_DOUBLE(given->max_time)
		Z_PARAM_BOOL(given->stop_when_empty)
		Z_PARAM_LONG(given->tries)
		Z_PARAM_ARRAY_HT(given->backoff)
		Z_PARAM_BOOL(given->keep_alive)
		Z_PARAM_DOUBLE(given->job_timeout)
		Z_PARAM_LONG(given->prefetch)
		Z_PARAM_ZVAL(given->allowed_classes)
		Z_PARAM_FUNC_OR_NULL(given->decoder, given->decoder_cache)
		Z_PARAM_OBJ_OR_NULL(given->logger)
	ZEND_PARSE_PARAMETERS_END_EX(return false);

	return true;
}

static bool check_count(uint32_t position, const HashTable *list, uint32_t most)
{
	uint32_t count = zend_hash_num_elements(list);

	if (count == 0 || count > most) {
		zend_argument_value_error(position, "must hold from 1 to %u items, %u given", most, count);
	}
	return !EG(exception);
}

static bool check_item(uint32_t position, zval **item, zend_uchar type)
{
	ZVAL_DEREF(*item);
	if (Z_TYPE_P(*item) != type) {
		zend_argument_type_error(
		    position, "must hold only %ss, %s given", zend_get_type_by_const(type), zend_zval_type_name(*item));
	}
	return !EG(exception);
}

static bool set_servers(bp_worker *worker, const arguments *given)
{
	if (given->servers) {
		size_t count;
		worker->addresses = bp_check_addresses(SERVERS, given->servers, &count);
		worker->address_count = worker->addresses ? count : 0;
	} else {
		bp_span text = given->server ? bp_span_of(given->server) : BP_SPAN("127.0.0.1");
		worker->addresses = emalloc(sizeof(*worker->addresses));
		worker->address_count = bp_check_address(SERVERS, text, worker->addresses) ? 1 : 0;
	}
	return worker->address_count > 0;
}

static bool set_tubes(bp_watch_list *tubes, HashTable *given)
{
	zval *tube;

	if (!given) {
		bp_require_memory(bp_watch_list_add(tubes, BP_SPAN(BP_DEFAULT_TUBE)));
		return true;
	}
	if (!check_count(TUBES, given, BP_MAX_WATCHED)) {
		return false;
	}
	ZEND_HASH_FOREACH_VAL(given, tube) {
		if (!check_item(TUBES, &tube, IS_STRING) || !bp_check_tube(TUBES, Z_STR_P(tube))) {
			return false;
		}
		bp_span name = bp_span_of(Z_STR_P(tube));
		bp_require_memory(bp_watch_list_has(tubes, name) || bp_watch_list_add(tubes, name));
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

static bool set_backoff(bp_policy *policy, HashTable *given)
{
	static const uint32_t standard[] = {5, 30, 120};
	zval *delay;

	if (!given) {
		policy->backoff = memcpy(emalloc(sizeof(standard)), standard, sizeof(standard));
		policy->backoff_count = sizeof(standard) / sizeof(*standard);
		return true;
	}
	if (!check_count(BACKOFF, given, 10000)) {
		return false;
	}
	policy->backoff = safe_emalloc(zend_hash_num_elements(given), sizeof(*policy->backoff), 0);
	ZEND_HASH_FOREACH_VAL(given, delay) {
		if (!check_item(BACKOFF, &delay, IS_LONG) || !bp_check_range(BACKOFF, Z_LVAL_P(delay), 0, UINT32_MAX)) {
			return false;
		}
		policy->backoff[policy->backoff_count++] = (uint32_t)Z_LVAL_P(delay);
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

static bool set_policy(bp_policy *policy, const arguments *given)
{
	policy->tries = (uint32_t)given->tries;
	policy->prefetch = (uint32_t)given->prefetch;
	policy->keep_alive = given->keep_alive;
	policy->stop_when_empty = given->stop_when_empty;
	return set_tubes(&policy->tubes, given->tubes) && bp_check_range(TRIES, given->tries, 1, INT32_MAX) &&
	    set_backoff(policy, given->backoff) && bp_check_range(PREFETCH, given->prefetch, 1, BP_MAX_PREFETCH);
}

static bool set_size(uint32_t position, const size_argument *given, uint64_t *bytes)
{
	char shown[48];

	if (!given->text) {
		*bytes = (uint64_t)given->bytes;
		return bp_check_range(position, given->bytes, 0, ZEND_LONG_MAX);
	}
	if (!bp_size_read(bp_span_of(given->text), bytes)) {
		bp_text_escape(shown, sizeof(shown), bp_span_of(given->text));
		zend_argument_value_error(position, "must be a size such as \"100M\", or 0 for none, \"%s\" given", shown);
	}
	return !EG(exception);
}

static bool set_limits(bp_worker *worker, const arguments *given)
{
	worker->limits.jobs = (uint64_t)given->max_jobs;
	return set_size(MEMORY_LIMIT, &given->memory_limit, &worker->limits.memory) &&
	    set_size(RSS_LIMIT, &given->rss_limit, &worker->limits.rss) &&
	    bp_check_range(MAX_JOBS, given->max_jobs, 0, ZEND_LONG_MAX) &&
	    bp_check_seconds(MAX_TIME, given->max_time, true, LONGEST_TIME, &worker->limits.time) &&
	    bp_check_seconds(JOB_TIMEOUT, given->job_timeout, true, LONGEST_TIME, &worker->job_timeout);
}

static bool set_allowed_classes(bp_decoder *decoder, zval *given)
{
	zval *name;

	if (!given || Z_TYPE_P(given) == IS_FALSE || Z_TYPE_P(given) == IS_TRUE) {
		decoder->allows_every_class = given && Z_TYPE_P(given) == IS_TRUE;
		return true;
	}
	if (Z_TYPE_P(given) != IS_ARRAY) {
		zend_argument_type_error(ALLOWED_CLASSES, "must be of type array|bool, %s given", zend_zval_type_name(given));
		return false;
	}
	ZEND_HASH_FOREACH_VAL(Z_ARRVAL_P(given), name) {
		if (!check_item(ALLOWED_CLASSES, &name, IS_STRING)) {
			return false;
		}
		size_t rooted = Z_STRVAL_P(name)[0] == '\\', length = Z_STRLEN_P(name) - rooted;
		char *lower = zend_str_tolower_dup(Z_STRVAL_P(name) + rooted, length);
		zend_hash_str_add_ptr(&decoder->allowed_classes, lower, length, decoder); /* any pointer but NULL */
		efree(lower);
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

static bool set_decoder(bp_decoder *decoder, arguments *given)
{
	if (!set_allowed_classes(decoder, given->allowed_classes)) {
		return false;
	}
	if (!ZEND_FCI_INITIALIZED(given->decoder)) {
		return true;
	}
	if (decoder->allows_every_class || zend_hash_num_elements(&decoder->allowed_classes) > 0) {
		zend_argument_value_error(ALLOWED_CLASSES, "has no effect on a decoder of your own: leave it out");
		return false;
	}
	bp_callback_set(&decoder->custom, &given->decoder, &given->decoder_cache);
	return true;
}

static bool set_logger(bp_worker *worker, zend_object *logger)
{
	if (logger && !zend_hash_str_exists(&logger->ce->function_table, ZEND_STRL("log")) && !logger->ce->__call) {
		zend_argument_type_error(
		    LOGGER, "must be a PSR-3 logger, but %s has no log() method", ZSTR_VAL(logger->ce->name));
		return false;
	}
	if (logger) {
		ZVAL_OBJ_COPY(&worker->logger, logger);
	}
	return true;
}

static void free_route(zval *entry)
{
	bp_route *route = Z_PTR_P(entry);

	bp_callback_release(&route->handler);
	efree(route);
}

bp_worker *bp_worker_from_arguments(zend_execute_data *execute_data)
{
	arguments given;

	if (!parse(execute_data, &given)) {
		return NULL;
	}
	bp_worker *worker = ecalloc(1, sizeof(*worker));
	zend_hash_init(&worker->routes, 0, NULL, free_route, false);
	zend_hash_init(&worker->decoder.allowed_classes, 0, NULL, NULL, false);
	worker->type_key = given.type_key ? zend_string_copy(given.type_key) : ZSTR_KNOWN(ZEND_STR_TYPE);

	if (set_servers(worker, &given) && set_policy(&worker->policy, &given) && set_limits(worker, &given) &&
	    set_decoder(&worker->decoder, &given) && set_logger(worker, given.logger)) {
		return worker;
	}
	bp_worker_free(worker);
	return NULL;
}

static void free_if_any(void *memory)
{
	if (memory) {
		efree(memory);
	}
}

void bp_worker_free(bp_worker *worker)
{
	for (size_t i = 0; i < worker->address_count; i++) {
		zend_string_release(worker->addresses[i].name);
	}
	for (size_t hook = 0; hook < BP_HOOK_COUNT; hook++) {
		for (size_t i = 0; i < worker->hooks[hook].count; i++) {
			bp_callback_release(&worker->hooks[hook].callbacks[i]);
		}
		free_if_any(worker->hooks[hook].callbacks);
	}
	free_if_any(worker->addresses);
	free_if_any(worker->policy.backoff);
	bp_watch_list_free(&worker->policy.tubes);
	zend_string_release(worker->type_key);
	zend_hash_destroy(&worker->routes);
	zend_hash_destroy(&worker->decoder.allowed_classes);
	bp_callback_release(&worker->decoder.custom);
	bp_callback_release(&worker->otherwise);
	zval_ptr_dtor(&worker->logger);
	efree(worker);
}
