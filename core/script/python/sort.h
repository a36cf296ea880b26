#pragma once

#include "py/obj.h"

/// Takes what MicroPython's quicksort does. `key` may be null, and `ascending` is True or False.
void stable_sort(mp_obj_t* first, mp_obj_t* last, mp_obj_t key, mp_obj_t ascending);
