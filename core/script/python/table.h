// MicroPython keeps a dictionary in order by searching it from the start. This gives it an index.
#pragma once

#include "py/obj.h"

/// The place of the key, or map->used if it has none. It refuses a key that can change.
size_t table_find(mp_map_t* map, mp_obj_t key);
/// Before the entry at that place is taken out.
void table_remove(mp_map_t* map, size_t place);
