/* A second thread, for a thread that owns it. posix_thread.c and windows_thread.c each implement this. */
#ifndef BP_PLATFORM_THREAD_H
#define BP_PLATFORM_THREAD_H

#include <stdbool.h>

#include "../clock.h"

/* The thread, a lock that it shares with its owner, and its sleep. */
typedef struct bp_thread bp_thread;

/* The new thread receives no signal, and the caller holds the lock. NULL: it could not be started. */
bp_thread *bp_thread_start(void (*body)(bp_thread *thread, void *argument), void *argument);

/* Makes bp_thread_sleep() return false, waits for the body to end, and frees all. The lock must be free. */
void bp_thread_stop(bp_thread *thread);

/* In the child of a fork, where the thread does not exist. */
void bp_thread_forget(bp_thread *thread);

void bp_thread_lock(bp_thread *thread);
bool bp_thread_try_lock(bp_thread *thread);
void bp_thread_unlock(bp_thread *thread);

/* For the body. False: the body must return. */
bool bp_thread_sleep(bp_thread *thread, bp_nanos length);

/* While it is paused, a sleep does not end. */
void bp_thread_pause(bp_thread *thread, bool is_paused);

/* For the body, with the lock: cuts short the system call in which the owner waits, where the system can. */
void bp_thread_interrupt_owner(bp_thread *thread);

/* For the owner, with the lock: gives back the signal that interrupting has borrowed, if it has. */
void bp_thread_end_interrupts(bp_thread *thread);

#endif
