// The module _engine: what the library cannot do in Python.

#include "accurate.h"
#include "decimals.h"
#include "py/builtin.h"
#include "py/objtype.h"
#include "py/runtime.h"

static mp_obj_t draw(mp_obj_t bound) {
  const mp_int_t limit = mp_obj_get_int(bound);
  if (limit < 0 || limit > INT32_MAX) mp_raise_ValueError(MP_ERROR_TEXT("bound out of range"));
  return mp_obj_new_int((mp_int_t)python_draw(&sandbox.exchange->rng, (int)limit));
}
static MP_DEFINE_CONST_FUN_OBJ_1(draw_object, draw);

// A GA spends much of its time in these three. They draw as the Python in random.py does, which
// takes the unusual cases.

static mp_obj_t random_unit(void) {
  return mp_obj_new_float((double)(int64_t)python_draw(&sandbox.exchange->rng, 0) * 0x1p-53);
}
static MP_DEFINE_CONST_FUN_OBJ_0(random_object, random_unit);

/// From the first of one or two arguments, or 0, to the last plus `beyond`.
static mp_obj_t random_whole(qstr in_python, int beyond, size_t count, const mp_obj_t* bounds,
                             mp_map_t* keywords) {
  if (keywords->used == 0 && (count == 2 || (count == 1 && beyond == 0)) &&
      mp_obj_is_small_int(bounds[0]) && mp_obj_is_small_int(bounds[count - 1])) {
    const mp_int_t low = count == 2 ? MP_OBJ_SMALL_INT_VALUE(bounds[0]) : 0;
    const mp_int_t span = MP_OBJ_SMALL_INT_VALUE(bounds[count - 1]) + beyond - low;
    if (span > 0 && span <= INT32_MAX)
      return MP_OBJ_NEW_SMALL_INT(low + (mp_int_t)python_draw(&sandbox.exchange->rng, (int)span));
  }
  const mp_obj_t module = MP_OBJ_NEW_QSTR(MP_QSTR_random);
  return mp_call_function_n_kw(mp_load_attr(import_module(1, &module), in_python), count,
                               keywords->used, bounds);
}

static mp_obj_t randint(size_t count, const mp_obj_t* bounds, mp_map_t* keywords) {
  return random_whole(MP_QSTR__randint, 1, count, bounds, keywords);
}
static MP_DEFINE_CONST_FUN_OBJ_KW(randint_object, 0, randint);

static mp_obj_t randrange(size_t count, const mp_obj_t* bounds, mp_map_t* keywords) {
  return random_whole(MP_QSTR__randrange, 0, count, bounds, keywords);
}
static MP_DEFINE_CONST_FUN_OBJ_KW(randrange_object, 0, randrange);

/// Returns the state that it replaces.
static mp_obj_t swap_generator(mp_obj_t state) {
  const mp_obj_t before = mp_obj_new_int_from_ull(sandbox.exchange->rng);
  sandbox.exchange->rng = (uint64_t)mp_obj_get_int_truncated(state);
  return before;
}
static MP_DEFINE_CONST_FUN_OBJ_1(swap_generator_object, swap_generator);

static mp_obj_t write_text(mp_obj_t text) {
  size_t length = 0;
  const char* const bytes = mp_obj_str_get_data(text, &length);
  sandbox_print(bytes, length);
  return mp_const_none;
}
static MP_DEFINE_CONST_FUN_OBJ_1(write_object, write_text);

/// A copy of an object's attributes, or None if its type is built in.
static mp_obj_t members(mp_obj_t object) {
  if (!mp_obj_is_instance_type(mp_obj_get_type(object))) return mp_const_none;
  const mp_map_t* const own = &((mp_obj_instance_t*)MP_OBJ_TO_PTR(object))->members;
  const mp_obj_t copy = mp_obj_new_dict(own->used);
  for (size_t i = 0; i < own->alloc; ++i) {
    if (mp_map_slot_is_filled(own, i))
      mp_obj_dict_store(copy, own->table[i].key, own->table[i].value);
  }
  return copy;
}
static MP_DEFINE_CONST_FUN_OBJ_1(members_object, members);

static mp_obj_t norm(size_t count, const mp_obj_t* numbers) {
  double* const sides = m_new(double, count);
  for (size_t i = 0; i < count; ++i) sides[i] = mp_obj_get_float(numbers[i]);
  return mp_obj_new_float(accurate_norm(sides, (int)count));
}
static MP_DEFINE_CONST_FUN_OBJ_VAR(norm_object, 0, norm);

static const mp_rom_map_elem_t kNames[] = {
    {MP_ROM_QSTR(MP_QSTR_digits), MP_ROM_PTR(&digits_object)},
    {MP_ROM_QSTR(MP_QSTR_draw), MP_ROM_PTR(&draw_object)},
    {MP_ROM_QSTR(MP_QSTR_members), MP_ROM_PTR(&members_object)},
    {MP_ROM_QSTR(MP_QSTR_norm), MP_ROM_PTR(&norm_object)},
    {MP_ROM_QSTR(MP_QSTR_quick_round), MP_ROM_PTR(&mp_builtin_round_obj)},
    {MP_ROM_QSTR(MP_QSTR_randint), MP_ROM_PTR(&randint_object)},
    {MP_ROM_QSTR(MP_QSTR_random), MP_ROM_PTR(&random_object)},
    {MP_ROM_QSTR(MP_QSTR_randrange), MP_ROM_PTR(&randrange_object)},
    {MP_ROM_QSTR(MP_QSTR_swap_generator), MP_ROM_PTR(&swap_generator_object)},
    {MP_ROM_QSTR(MP_QSTR_write), MP_ROM_PTR(&write_object)}};
static MP_DEFINE_CONST_DICT(engine_globals, kNames);
const mp_obj_module_t engine_module = {{&mp_type_module}, (mp_obj_dict_t*)&engine_globals};
MP_REGISTER_MODULE(MP_QSTR__engine, engine_module);
