#include "sandbox.h"

#include <string.h>

#include "heap.h"
#include "loop.h"
#include "py/runtime.h"

_Thread_local Sandbox sandbox;

void sandbox_stop(const char* verdict) {
  // The exception needs a little memory of its own.
  if (sandbox.verdict == NULL) {
    if (sandbox.heap != NULL) sandbox.next = sandbox.end = heap_end();
    sandbox.heap = NULL;
    sandbox.end += kSpareMemory;
    sandbox.verdict = verdict;
    sandbox.steps = sandbox.limit = kMostSteps;
    sandbox.wants_pause = false;
  }
  nlr_jump(MP_OBJ_TO_PTR(mp_obj_exception_make_new(&mp_type_RuntimeError, 0, 0, NULL)));
}

void sandbox_overrun(void) {
  // Unwinding, which finds the line, takes a few steps too.
  if (sandbox.verdict != NULL && sandbox.steps < 2 * kMostSteps && sandbox.depth < kMostDepth + 20)
    return;
  if (sandbox.heap != NULL && sandbox.depth < kMostDepth) {
    end_slice();
    return;
  }
  sandbox_stop(sandbox.heap == NULL && sandbox.steps > kMostSteps
                   ? "It took more than 1,000,000 steps in one call. Is this loop endless?"
                   : "The calls or brackets are nested too deeply. Does the recursion ever end?");
}

void sandbox_charge_digits(size_t count) {
  if (count > 256) sandbox_stop("A whole number grew beyond 8,000 bits.");
  sandbox_charge((int64_t)(count * count / 32));
  if (sandbox.steps > sandbox.limit) sandbox_overrun();
}

int sandbox_compare(const void* one, const void* other, size_t count) {
  sandbox_step();
  return memcmp(one, other, sandbox_charge_bytes(count));
}

void sandbox_print(const char* text, size_t length) {
  Exchange* const exchange = sandbox.exchange;
  const size_t count = MIN(length, sizeof exchange->output - (size_t)exchange->printed);
  memcpy(exchange->output + exchange->printed, text, count);
  exchange->printed += (int32_t)count;
}

void sandbox_swap_memory(void) {
  if (sandbox.spare_next == NULL) return;
  const Sandbox before = sandbox;
  sandbox.next = before.spare_next;
  sandbox.end = before.spare_end;
  sandbox.spare_next = before.next;
  sandbox.spare_end = before.end;
}

// What MicroPython asks of a port.

void nlr_jump_fail(void* exception) {
  (void)exception;
  __builtin_trap();
}

static size_t rounded(size_t bytes) { return (bytes + 15) & ~(size_t)15; }

/// MicroPython counts on memory being clear, as its own collector leaves it. What an earlier call
/// or script left there would change the run.
void* m_malloc_maybe(size_t bytes) {
  if (bytes > kCallMemory) return NULL;
  if (sandbox.heap != NULL) return heap_allocate(rounded(MAX(bytes, 1)));
  if (rounded(bytes) > (size_t)(sandbox.end - sandbox.next)) return NULL;
  sandbox.next += rounded(bytes);
  return memset(sandbox.next - rounded(bytes), 0, rounded(bytes));
}

static void* or_stop(void* memory) {
  if (memory == NULL && sandbox.heap != NULL && heap_is_overdue()) sandbox_stop(kCannotPause);
  if (memory == NULL) sandbox_stop("It ran out of memory. Does a list grow without end?");
  return memory;
}

size_t sandbox_repeated(size_t length, uint64_t times) {
  if (times > kCallMemory / MAX(length, 1)) or_stop(NULL);
  sandbox_charge((int64_t)times / 32);
  return length * (size_t)times;
}

void* m_malloc(size_t bytes) { return or_stop(m_malloc_maybe(bytes)); }

void* m_malloc0(size_t bytes) { return m_malloc(bytes); }

void* m_realloc_maybe(void* memory, size_t had, size_t bytes, bool may_move) {
  if (bytes <= had) return memory;
  void* const moved = may_move ? m_malloc_maybe(bytes) : NULL;
  return moved != NULL && had > 0 ? memcpy(moved, memory, had) : moved;
}

void* m_realloc(void* memory, size_t had, size_t bytes) {
  return bytes <= had ? memory : or_stop(m_realloc_maybe(memory, had, bytes, true));
}

void m_free(void* memory, size_t bytes) {
  if (memory == NULL || (char*)memory + rounded(bytes) != sandbox.next) return;
  if (sandbox.heap == NULL) sandbox.next = memory;
  // The heap clears its room in advance.
  if (sandbox.heap != NULL && heap_take_back(memory))
    sandbox.next = memset(memory, 0, rounded(bytes));
}
