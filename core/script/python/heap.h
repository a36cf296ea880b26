#pragma once

// The memory of a script's own loop: 32 MB, collected by marking and sweeping. That happens only
// while the loop is paused, since WebAssembly gives no view of the C stack.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "sandbox.h"

enum { kGranule = 16, kGranules = kCallMemory / kGranule };

typedef struct Heap {
  char* base;
  /// In granules: where the search for room goes on, and past which none was ever used.
  uint32_t cursor;
  uint32_t top;
  /// Handed out since the last collection, and what that kept.
  uint32_t taken;
  uint32_t kept;
  uint32_t pending_count;
  /// Where an object starts, its length and its mark. Elsewhere 0.
  uint32_t lengths[kGranules];
  /// Marked objects that are still to be looked into.
  uint32_t pending[kGranules];
} Heap;

/// Makes it the sandbox's, and empty. kSpareMemory must follow the heap's bytes.
void heap_begin(Heap* heap, char* base);
char* heap_end(void);

/// Of whole granules. Null if there is no room.
void* heap_allocate(size_t bytes);
/// Of an object that ends where the next would begin. Returns whether it could.
bool heap_take_back(void* object);

bool heap_is_due(void);
/// Whether most of it was filled with no chance to collect.
bool heap_is_overdue(void);

/// A collection is any number of marks, and then the sweep. Any word that holds the address of an
/// object's start keeps that object.
void heap_mark(const void* roots, size_t bytes);
bool heap_is_garbage(const void* object);
void heap_sweep(void);
