#include "table.h"

#include <string.h>

#include "hash.h"
#include "py/objstr.h"
#include "py/runtime.h"

typedef struct TableIndex {
  /// The entries that it has room for, a power of two. There are twice as many slots.
  size_t room;
  /// The first so many entries have their hash here, and the first so many a slot.
  size_t hashed;
  size_t slotted;
  uint32_t* hashes;
  /// Each is an entry's place plus 1, or 0.
  uint32_t* slots;
} TableIndex;

/// MicroPython's own hash of a text has only eight bits.
static uint32_t hash_of(mp_obj_t key) {
  if (!mp_obj_is_str(key)) return portable_hash(key) * 2654435761U;
  GET_STR_DATA_LEN(key, bytes, length);
  uint32_t hash = 0;
  for (size_t i = 0; i < length; ++i) hash = (hash + bytes[i]) * 2654435761U;
  return hash;
}

static uint32_t first_slot(const TableIndex* index, uint32_t hash) {
  return (uint32_t)((uint64_t)hash * 2 * index->room >> 32);
}

static TableIndex* updated_index(mp_map_t* map) {
  if (map->index == NULL) map->index = m_new0(TableIndex, 1);
  TableIndex* const index = map->index;
  if (index->room < map->used) {
    size_t room = 16;
    while (room < 2 * map->used) room *= 2;
    index->hashes = m_renew(uint32_t, index->hashes, index->room, room);
    index->slots = m_new(uint32_t, 2 * room);
    index->room = room;
    index->slotted = 0;
  }
  if (index->slotted == 0) memset(index->slots, 0, sandbox_charge_bytes(8 * index->room));
  while (index->hashed < MIN(map->used, index->room)) {
    const size_t place = index->hashed++;
    const uint32_t hash = hash_of(map->table[place].key);
    index->hashes[place] = hash;
  }
  sandbox_charge((int64_t)(index->hashed - index->slotted) / 16);
  while (index->slotted < index->hashed) {
    size_t slot = first_slot(index, index->hashes[index->slotted]);
    while (index->slots[slot] != 0) slot = (slot + 1) & (2 * index->room - 1);
    index->slots[slot] = (uint32_t)++index->slotted;
  }
  return index;
}

static bool is_at(const mp_map_t* map, size_t place, mp_obj_t key) {
  if (place >= map->used) return false;
  const mp_obj_t own = map->table[place].key;
  if (own == key) return true;
  const bool plain = (mp_obj_is_small_int(own) && mp_obj_is_small_int(key)) ||
                     (mp_obj_is_qstr(own) && mp_obj_is_qstr(key));
  return !plain && mp_obj_equal(own, key);
}

size_t table_find(mp_map_t* map, mp_obj_t key) {
  enum { kFewestIndexed = 9 };
  // The first dialect's keys need have no hash.
  const bool indexed = map->used >= kFewestIndexed && !sandbox.first_dialect;
  const bool may_change = !mp_obj_is_small_int(key) && !mp_obj_is_str(key);
  const uint32_t hash = indexed || (may_change && !sandbox.first_dialect) ? hash_of(key) : 0;
  // A mere look must not seem to change a global variable.
  const bool is_global = (const char*)map->table < sandbox.start;
  const TableIndex* const index = !indexed ? NULL : is_global ? map->index : updated_index(map);
  size_t place = index == NULL ? 0 : index->slotted;
  for (size_t slot = place == 0 ? 0 : first_slot(index, hash); place > 0 && index->slots[slot] != 0;
       slot = (slot + 1) & (2 * index->room - 1)) {
    const size_t candidate = index->slots[slot] - 1;
    if (index->hashes[candidate] == hash && is_at(map, candidate, key)) return candidate;
  }
  // Those that have no slot yet.
  const size_t first = place;
  while (place < map->used && !is_at(map, place, key)) ++place;
  sandbox_charge((int64_t)(place - first) / 16);
  return MIN(place, map->used);
}

void table_remove(mp_map_t* map, size_t place) {
  TableIndex* const index = map->index;
  if (index == NULL || place >= index->hashed) return;
  memmove(index->hashes + place, index->hashes + place + 1, 4 * (--index->hashed - place));
  index->slotted = 0;
}
