#include "hash.h"

#include <string.h>

#include "py/objstr.h"
#include "py/runtime.h"

enum { kHashMask = (1 << 30) - 1 };

static uint32_t hash_of_float(double number) {
  // It must equal that of an equal whole number.
  if (isfinite(number) && number == floor(number))
    return (uint32_t)(int64_t)fmod(number, kHashMask + 1.0) & kHashMask;
  uint64_t bits = 0;
  if (!isnan(number)) memcpy(&bits, &number, sizeof bits);
  return (uint32_t)(bits ^ (bits >> 32)) & kHashMask;
}

static uint32_t hash_of_items(mp_obj_t items, uint32_t factor) {
  uint32_t hash = 7;
  mp_obj_iter_buf_t room;
  const mp_obj_t iterator = mp_getiter(items, &room);
  for (mp_obj_t item; (item = mp_iternext(iterator)) != MP_OBJ_STOP_ITERATION;)
    hash = hash * factor + portable_hash(item);
  return hash & kHashMask;
}

uint32_t portable_hash(mp_obj_t value) {
  if (mp_obj_is_small_int(value)) return (uint32_t)MP_OBJ_SMALL_INT_VALUE(value) & kHashMask;
  SANDBOX_NEST();
  if (mp_obj_is_integer(value))
    return portable_hash(mp_binary_op(MP_BINARY_OP_AND, MP_OBJ_NEW_SMALL_INT(kHashMask), value));
  if (mp_obj_is_float(value)) return hash_of_float(mp_obj_float_get(value));
  if (mp_obj_is_type(value, &mp_type_frozenset) || mp_obj_is_type(value, &mp_type_range))
    return hash_of_items(value, 1);
  const mp_obj_type_t* const type = mp_obj_get_type(value);
  if (mp_obj_is_subclass_fast(MP_OBJ_FROM_PTR(type), MP_OBJ_FROM_PTR(&mp_type_tuple)))
    return hash_of_items(value, 31);

  // It refuses what can change. Of the rest, only text and a class with __hash__ go by value.
  const mp_obj_t own = mp_unary_op(MP_UNARY_OP_HASH, value);
  mp_obj_t method[2] = {MP_OBJ_NULL, MP_OBJ_NULL};
  mp_load_method_maybe(value, MP_QSTR___hash__, method);
  const bool by_value = mp_obj_is_str_or_bytes(value) || method[1] != MP_OBJ_NULL;
  return by_value ? portable_hash(own) : 0;
}
