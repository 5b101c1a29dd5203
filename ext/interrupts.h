/* What the engine does between two opcodes, for C code that waits: signal handlers and the time limit. */
#ifndef BP_EXT_INTERRUPTS_H
#define BP_EXT_INTERRUPTS_H

#include "php_beanpole.h"

#include "../src/clock.h"

/* A signal that lands just before a wait begins does not interrupt it, so no wait is longer than this.
 * It keeps an idle worker's stop within 100 ms. */
#define BP_WAIT_SLICE BP_MILLISECONDS(80)

#if PHP_VERSION_ID >= 80200
#define BP_FLAG_LOAD(flag) zend_atomic_bool_load_ex(flag)
#define BP_FLAG_STORE(flag, value) zend_atomic_bool_store_ex(flag, value)
#else
#define BP_FLAG_LOAD(flag) (*(flag))
#define BP_FLAG_STORE(flag, value) (*(flag) = (value))
#endif

static inline bool bp_interrupt_is_due(void)
{
	return BP_FLAG_LOAD(&EG(vm_interrupt));
}

/* Runs the script's pending signal handlers, async or not. They can do anything, and a fatal error does not return.
 * False: one threw or exited. */
bool bp_interrupts_serve(void);

#endif
