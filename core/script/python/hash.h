#pragma once

#include "py/obj.h"

/// Goes by the value alone, so that a set has the same order on every platform.
uint32_t portable_hash(mp_obj_t value);
