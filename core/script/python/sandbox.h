// The limits on one call of a script. patches/sandbox.patch puts the checks into the interpreter.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "exchange.h"

enum { kMostSteps = 1000000, kMostDepth = 800, kCallMemory = 32 << 20, kSpareMemory = 1 << 19 };

typedef struct {
  int64_t steps;
  /// Past this, a call has broken its limit, and a loop is due for a pause.
  int64_t limit;
  int depth;
  /// The limit that was broken. Nothing can catch the error then.
  const char* verdict;
  /// Memory is handed out in order, and all taken back when the call ends.
  char* next;
  char* end;
  /// Where the call's own memory starts. A change before it is one to a global variable.
  const char* start;
  /// While loading, the other of two such stretches. The compiler has one to itself, since what it
  /// makes never changes and so need not be put back after each call.
  char* spare_next;
  char* spare_end;
  /// In a loop, memory is collected instead: see heap.h. Null otherwise.
  struct Heap* heap;
  /// In a loop, the call to carry on with; see loop.h.
  struct _mp_code_state_t* frame;  // NOLINT(bugprone-reserved-identifier)
  bool wants_pause;
  /// See Script::Dialect.
  bool first_dialect;
  Exchange* exchange;
} Sandbox;

extern _Thread_local Sandbox sandbox;

_Noreturn void sandbox_stop(const char* verdict);
/// If the steps or the depth are used up.
void sandbox_overrun(void);
/// For a whole number of so many words.
void sandbox_charge_digits(size_t count);
/// The length of so many copies of a sequence, if there can be room for them.
size_t sandbox_repeated(size_t length, uint64_t times);
/// memcmp, for a search in a text.
int sandbox_compare(const void* one, const void* other, size_t count);
/// Changes to the other stretch of memory, if there are two.
void sandbox_swap_memory(void);
void sandbox_print(const char* text, size_t length);

/// The next step will notice.
static inline void sandbox_charge(int64_t steps) { sandbox.steps += steps; }
static inline size_t sandbox_charge_bytes(size_t count) {
  sandbox_charge((int64_t)(count / 256));
  return count;
}
static inline void sandbox_step(void) {
  if (++sandbox.steps > sandbox.limit) sandbox_overrun();
}

static inline int sandbox_enter(void) {
  if (++sandbox.steps > sandbox.limit || sandbox.depth >= kMostDepth) sandbox_overrun();
  return sandbox.depth++;
}
static inline void sandbox_leave(const int* outer) { sandbox.depth = *outer; }
/// A step, and one level deeper until the end of the block.
#define SANDBOX_NEST() \
  const int outer_depth __attribute__((cleanup(sandbox_leave), unused)) = sandbox_enter()
