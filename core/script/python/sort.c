#include "sort.h"

#include "py/runtime.h"

static void merge(const mp_map_elem_t* from, mp_map_elem_t* to, size_t middle, size_t end,
                  bool ascending) {
  size_t left = 0;
  size_t right = middle;
  for (size_t i = 0; i < end; ++i) {
    sandbox_step();
    const bool overtakes =
        left == middle || (right < end && mp_obj_is_true(mp_binary_op(
                                              MP_BINARY_OP_LESS, from[ascending ? right : left].key,
                                              from[ascending ? left : right].key)));
    to[i] = from[overtakes ? right++ : left++];
  }
}

void stable_sort(mp_obj_t* first, mp_obj_t* last, mp_obj_t key, mp_obj_t ascending) {
  const size_t count = (size_t)(last - first) + 1;
  mp_map_elem_t* from = m_new(mp_map_elem_t, count);
  mp_map_elem_t* to = m_new(mp_map_elem_t, count);
  for (size_t i = 0; i < count; ++i) from[i].key = from[i].value = first[i];
  for (size_t i = 0; i < count && key != MP_OBJ_NULL; ++i)
    from[i].key = mp_call_function_1(key, from[i].value);
  for (size_t run = 1; run < count; run *= 2) {
    for (size_t start = 0; start < count; start += 2 * run)
      merge(from + start, to + start, MIN(run, count - start), MIN(2 * run, count - start),
            ascending == mp_const_true);
    mp_map_elem_t* const merged = to;
    to = from;
    from = merged;
  }
  for (size_t i = 0; i < count; ++i) first[i] = from[i].value;
}
