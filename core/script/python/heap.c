#include "heap.h"

#include <string.h>

#include "py/obj.h"

enum { kMark = 1 << 30, kUsualRun = 4096, kLeastBetweenCollections = 1 << 16 };

void heap_begin(Heap* heap, char* base) {
  memset(heap->lengths, 0, heap->top * sizeof(uint32_t));
  heap->base = base;
  heap->cursor = heap->top = heap->taken = heap->kept = heap->pending_count = 0;
  sandbox.heap = heap;
  sandbox.next = sandbox.end = base;
}

char* heap_end(void) { return sandbox.heap->base + kCallMemory; }

static char* start_of(size_t granule) { return sandbox.heap->base + granule * kGranule; }

/// kGranules or more if no granule starts there.
static uintptr_t granule_at(const void* address) {
  const uintptr_t offset = (uintptr_t)address - (uintptr_t)sandbox.heap->base;
  return offset % kGranule == 0 ? offset / kGranule : kGranules;
}

bool heap_is_due(void) {
  const Heap* const heap = sandbox.heap;
  return heap->taken > MAX(kLeastBetweenCollections, MIN(heap->kept, (kGranules - heap->kept) / 4));
}

bool heap_is_overdue(void) { return sandbox.heap->taken > kGranules / 2; }

/// Gives the sandbox the next run of free granules that is long enough.
static bool find_room(uint32_t wanted) {
  Heap* const heap = sandbox.heap;
  for (uint32_t at = heap->cursor; at < kGranules;) {
    if (heap->lengths[at] != 0) {
      at += heap->lengths[at];
      continue;
    }
    const uint32_t first = at;
    const uint32_t most = MIN(kGranules, first + MAX(wanted, kUsualRun));
    while (at < most && heap->lengths[at] == 0) ++at;
    if (at - first < wanted) continue;
    heap->taken += at - first;
    heap->cursor = at;
    heap->top = MAX(heap->top, at);
    sandbox.next = start_of(first);
    sandbox.end = start_of(at);
    // An address that was left there would keep garbage alive.
    memset(sandbox.next, 0, (size_t)(sandbox.end - sandbox.next));
    sandbox.wants_pause |= heap_is_due();
    return true;
  }
  return false;
}

void* heap_allocate(size_t bytes) {
  const uint32_t length = (uint32_t)(bytes / kGranule);
  if (bytes > (size_t)(sandbox.end - sandbox.next) && !find_room(length)) return NULL;
  char* const object = sandbox.next;
  sandbox.heap->lengths[(size_t)(object - sandbox.heap->base) / kGranule] = length;
  sandbox.next += bytes;
  return object;
}

bool heap_take_back(void* object) {
  const uintptr_t granule = granule_at(object);
  if (granule >= kGranules) return false;
  sandbox.heap->lengths[granule] = 0;
  return true;
}

static void mark_words(const void* words, size_t bytes) {
  Heap* const heap = sandbox.heap;
  for (size_t i = 0; i < bytes / sizeof(void*); ++i) {
    const uintptr_t granule = granule_at(((const void* const*)words)[i]);
    if (granule >= heap->top || heap->lengths[granule] == 0 || heap->lengths[granule] & kMark)
      continue;
    heap->lengths[granule] |= kMark;
    heap->pending[heap->pending_count++] = (uint32_t)granule;
  }
}

void heap_mark(const void* roots, size_t bytes) {
  Heap* const heap = sandbox.heap;
  mark_words(roots, bytes);
  while (heap->pending_count > 0) {
    const uint32_t granule = heap->pending[--heap->pending_count];
    mark_words(start_of(granule), (size_t)(heap->lengths[granule] - kMark) * kGranule);
  }
}

bool heap_is_garbage(const void* object) {
  const uintptr_t granule = granule_at(object);
  return granule < kGranules && (sandbox.heap->lengths[granule] & kMark) == 0;
}

void heap_sweep(void) {
  Heap* const heap = sandbox.heap;
  uint32_t kept = 0;
  for (uint32_t at = 0; at < heap->top; ++at) {
    heap->lengths[at] = heap->lengths[at] & kMark ? heap->lengths[at] - kMark : 0;
    kept += heap->lengths[at];
  }
  heap->kept = kept;
  heap->cursor = heap->taken = 0;
  sandbox.next = sandbox.end = heap->base;
}
