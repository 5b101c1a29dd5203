#include "posix.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>

#include "thread.h"

/* Ignored by default and all but unused, so a late one harms nobody. */
#define INTERRUPT_SIGNAL SIGURG

#ifdef __APPLE__
#define SLEEP_CLOCK CLOCK_REALTIME
#else
#define SLEEP_CLOCK CLOCK_MONOTONIC
#endif

struct bp_thread {
	void (*body)(bp_thread *thread, void *argument);
	void *argument;
	pthread_t self;
	pthread_t owner;
	pthread_mutex_t lock;
	bool is_interrupting;
	struct sigaction saved_action;

	pthread_mutex_t sleep_lock; /* guards the rest */
	pthread_cond_t changed;
	bool is_paused;
	bool is_stopping;
};

static void *enter(void *argument)
{
	bp_thread *thread = argument;

	thread->body(thread, thread->argument);
	return NULL;
}

static void destroy(bp_thread *thread)
{
	pthread_cond_destroy(&thread->changed);
	pthread_mutex_destroy(&thread->sleep_lock);
	pthread_mutex_destroy(&thread->lock);
	free(thread);
}

bp_thread *bp_thread_start(void (*body)(bp_thread *thread, void *argument), void *argument)
{
	bp_thread *thread = malloc(sizeof(*thread));
	pthread_condattr_t attributes;
	sigset_t all, before;

	if (!thread) {
		return NULL;
	}
	*thread = (bp_thread){.body = body, .argument = argument, .owner = pthread_self()};
	pthread_mutex_init(&thread->lock, NULL);
	pthread_mutex_init(&thread->sleep_lock, NULL);
	pthread_condattr_init(&attributes);
#ifndef __APPLE__
	pthread_condattr_setclock(&attributes, SLEEP_CLOCK);
#endif
	pthread_cond_init(&thread->changed, &attributes);
	pthread_condattr_destroy(&attributes);

	bp_thread_lock(thread);
	sigfillset(&all);
	pthread_sigmask(SIG_SETMASK, &all, &before);
	int error = pthread_create(&thread->self, NULL, enter, thread);
	pthread_sigmask(SIG_SETMASK, &before, NULL);
	if (error != 0) {
		bp_thread_unlock(thread);
		destroy(thread);
		return NULL;
	}
	return thread;
}

static void announce(bp_thread *thread, bool *flag, bool value)
{
	pthread_mutex_lock(&thread->sleep_lock);
	*flag = value;
	pthread_cond_signal(&thread->changed);
	pthread_mutex_unlock(&thread->sleep_lock);
}

void bp_thread_stop(bp_thread *thread)
{
	announce(thread, &thread->is_stopping, true);
	pthread_join(thread->self, NULL);
	bp_thread_end_interrupts(thread);
	destroy(thread);
}

void bp_thread_forget(bp_thread *thread)
{
	bp_thread_end_interrupts(thread);
	free(thread);
}

void bp_thread_lock(bp_thread *thread)
{
	pthread_mutex_lock(&thread->lock);
}

bool bp_thread_try_lock(bp_thread *thread)
{
	return pthread_mutex_trylock(&thread->lock) == 0;
}

void bp_thread_unlock(bp_thread *thread)
{
	pthread_mutex_unlock(&thread->lock);
}

bool bp_thread_sleep(bp_thread *thread, bp_nanos length)
{
	struct timespec until;
	int error = 0;

	clock_gettime(SLEEP_CLOCK, &until);
	bp_nanos rest = until.tv_nsec + length;
	until.tv_sec += (time_t)(rest / BP_SECONDS(1));
	until.tv_nsec = (long)(rest % BP_SECONDS(1));

	pthread_mutex_lock(&thread->sleep_lock);
	while (error == 0 && !thread->is_stopping) {
		error = pthread_cond_timedwait(&thread->changed, &thread->sleep_lock, &until);
	}
	while (thread->is_paused && !thread->is_stopping) {
		pthread_cond_wait(&thread->changed, &thread->sleep_lock);
	}
	bool goes_on = !thread->is_stopping;
	pthread_mutex_unlock(&thread->sleep_lock);
	return goes_on;
}

void bp_thread_pause(bp_thread *thread, bool is_paused)
{
	announce(thread, &thread->is_paused, is_paused);
}

static void do_nothing(int signal)
{
	(void)signal;
}

void bp_thread_interrupt_owner(bp_thread *thread)
{
	if (!thread->is_interrupting) {
		struct sigaction action = {.sa_handler = do_nothing};
		sigemptyset(&action.sa_mask);
		sigaction(INTERRUPT_SIGNAL, &action, &thread->saved_action);
		thread->is_interrupting = true;
	}
	pthread_kill(thread->owner, INTERRUPT_SIGNAL);
}

void bp_thread_end_interrupts(bp_thread *thread)
{
	if (thread->is_interrupting) {
		sigaction(INTERRUPT_SIGNAL, &thread->saved_action, NULL);
		thread->is_interrupting = false;
	}
}
