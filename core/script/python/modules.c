// What a script can import.

#include "modules.h"

#include <string.h>

#include "py/builtin.h"
#include "py/compile.h"
#include "py/objmodule.h"
#include "py/runtime.h"

static const struct {
  const char* name;
  const char* source;
} kLibrary[] = {
#include "library.inc"
};

static mp_obj_t engine_draw(mp_obj_t bound) {
  const mp_int_t limit = mp_obj_get_int(bound);
  if (limit < 0 || limit > INT32_MAX) mp_raise_ValueError(MP_ERROR_TEXT("bound out of range"));
  return mp_obj_new_int((mp_int_t)python_draw(&sandbox.exchange->rng, (int)limit));
}
static MP_DEFINE_CONST_FUN_OBJ_1(engine_draw_object, engine_draw);

static const mp_rom_map_elem_t kEngineNames[] = {
    {MP_ROM_QSTR(MP_QSTR_draw), MP_ROM_PTR(&engine_draw_object)}};
static MP_DEFINE_CONST_DICT(engine_globals, kEngineNames);
const mp_obj_module_t engine_module = {{&mp_type_module}, (mp_obj_dict_t*)&engine_globals};
MP_REGISTER_MODULE(MP_QSTR__engine, engine_module);

/// It adds to MicroPython's module of that name, if there is one.
static mp_obj_t load_module(qstr name, const char* source) {
  mp_obj_t built_in = mp_module_get_builtin(name, false);
  if (built_in == MP_OBJ_NULL) built_in = mp_module_get_builtin(name, true);
  const mp_obj_t module = mp_obj_new_module(name);
  mp_obj_dict_t* const globals = mp_obj_module_get_globals(module);
  if (built_in != MP_OBJ_NULL) {
    const mp_map_t* const names = &mp_obj_module_get_globals(built_in)->map;
    for (size_t i = 0; i < names->used; ++i)
      mp_obj_dict_store(MP_OBJ_FROM_PTR(globals), names->table[i].key, names->table[i].value);
  }
  mp_parse_compile_execute(mp_lexer_new_from_str_len(name, source, strlen(source), 0),
                           MP_PARSE_FILE_INPUT, globals, globals);
  return module;
}

mp_obj_t import_module(size_t count, const mp_obj_t* arguments) {
  (void)count;
  const qstr name = mp_obj_str_get_qstr(arguments[0]);
  const mp_map_elem_t* const loaded =
      mp_map_lookup(&MP_STATE_VM(mp_loaded_modules_dict).map, MP_OBJ_NEW_QSTR(name), MP_MAP_LOOKUP);
  if (loaded != NULL) return loaded->value;
  if (name == MP_QSTR__engine) return MP_OBJ_FROM_PTR(&engine_module);
  for (size_t i = 0; i < MP_ARRAY_SIZE(kLibrary); ++i) {
    if (strcmp(kLibrary[i].name, qstr_str(name)) == 0) return load_module(name, kLibrary[i].source);
  }
  mp_raise_msg_varg(
      &mp_type_ImportError,
      MP_ERROR_TEXT("there is no '%q' here, only random, math, copy, collections and itertools"),
      name);
}

void preload_modules(const char* source) {
  for (size_t i = 0; i < MP_ARRAY_SIZE(kLibrary); ++i) {
    if (strstr(source, kLibrary[i].name) == NULL) continue;
    const mp_obj_t name = MP_OBJ_NEW_QSTR(qstr_from_str(kLibrary[i].name));
    import_module(1, &name);
  }
}
