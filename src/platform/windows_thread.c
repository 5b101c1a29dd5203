#include "windows_api.h"

#include <process.h>
#include <stdlib.h>

#include "process.h"
#include "thread.h"

struct bp_thread {
	void (*body)(bp_thread *thread, void *argument);
	void *argument;
	HANDLE self;
	SRWLOCK lock;

	SRWLOCK sleep_lock; /* guards the rest */
	CONDITION_VARIABLE changed;
	bool is_paused;
	bool is_stopping;
};

static unsigned __stdcall enter(void *argument)
{
	bp_thread *thread = argument;

	thread->body(thread, thread->argument);
	return 0;
}

bp_thread *bp_thread_start(void (*body)(bp_thread *thread, void *argument), void *argument)
{
	bp_thread *thread = malloc(sizeof(*thread));

	if (!thread) {
		return NULL;
	}
	*thread = (bp_thread){.body = body, .argument = argument};
	InitializeSRWLock(&thread->lock);
	InitializeSRWLock(&thread->sleep_lock);
	InitializeConditionVariable(&thread->changed);

	bp_thread_lock(thread);
	thread->self = (HANDLE)_beginthreadex(NULL, 0, enter, thread, 0, NULL);
	if (!thread->self) {
		bp_thread_unlock(thread);
		free(thread);
		return NULL;
	}
	return thread;
}

static void announce(bp_thread *thread, bool *flag, bool value)
{
	AcquireSRWLockExclusive(&thread->sleep_lock);
	*flag = value;
	WakeConditionVariable(&thread->changed);
	ReleaseSRWLockExclusive(&thread->sleep_lock);
}

void bp_thread_stop(bp_thread *thread)
{
	announce(thread, &thread->is_stopping, true);
	WaitForSingleObject(thread->self, INFINITE);
	bp_thread_forget(thread);
}

void bp_thread_forget(bp_thread *thread)
{
	CloseHandle(thread->self);
	free(thread);
}

void bp_thread_lock(bp_thread *thread)
{
	AcquireSRWLockExclusive(&thread->lock);
}

bool bp_thread_try_lock(bp_thread *thread)
{
	return TryAcquireSRWLockExclusive(&thread->lock);
}

void bp_thread_unlock(bp_thread *thread)
{
	ReleaseSRWLockExclusive(&thread->lock);
}

bool bp_thread_sleep(bp_thread *thread, bp_nanos length)
{
	bp_nanos until = bp_now() + length;

	AcquireSRWLockExclusive(&thread->sleep_lock);
	while (!thread->is_stopping && (thread->is_paused || bp_now() < until)) {
		DWORD wait = thread->is_paused ? INFINITE : bp_windows_milliseconds(until - bp_now());
		SleepConditionVariableSRW(&thread->changed, &thread->sleep_lock, wait, 0);
	}
	bool goes_on = !thread->is_stopping;
	ReleaseSRWLockExclusive(&thread->sleep_lock);
	return goes_on;
}

void bp_thread_pause(bp_thread *thread, bool is_paused)
{
	announce(thread, &thread->is_paused, is_paused);
}

/* Nothing cuts short another thread's sleep or socket call. The owner notices once the call has returned. */
void bp_thread_interrupt_owner(bp_thread *thread)
{
}

void bp_thread_end_interrupts(bp_thread *thread)
{
}
