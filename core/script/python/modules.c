// What a script can import.

#include "modules.h"

#include <string.h>

#include "py/builtin.h"
#include "py/compile.h"
#include "py/objmodule.h"
#include "py/runtime.h"
#include "rewriting.h"

static const struct {
  const char* name;
  const char* source;
} kLibrary[] = {
#include "library.inc"
};

void run_source(qstr name, const char* source, mp_obj_dict_t* globals) {
  mp_obj_dict_t* const outer_globals = mp_globals_get();
  mp_obj_dict_t* const outer_locals = mp_locals_get();
  mp_globals_set(globals);
  mp_locals_set(globals);
  sandbox_swap_memory();
  source = rewritten(source);
  mp_parse_tree_t tree =
      mp_parse(mp_lexer_new_from_str_len(name, source, strlen(source), 0), MP_PARSE_FILE_INPUT);
  const mp_obj_t top_level = mp_compile(&tree, name, false);
  // Names that are made from now on must go where they are forgotten again.
  MP_STATE_VM(qstr_last_chunk) = NULL;
  qstr_pool_t* const pool = MP_STATE_VM(last_pool);
  if (pool->alloc > pool->len) pool->alloc = pool->len;
  sandbox_swap_memory();
  mp_call_function_0(top_level);
  mp_globals_set(outer_globals);
  mp_locals_set(outer_locals);
}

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
  if (name == MP_QSTR__engine)
    mp_store_attr(module, MP_QSTR_FIRST_DIALECT, mp_obj_new_bool(sandbox.first_dialect));
  run_source(name, source, globals);
  return module;
}

mp_obj_t import_module(size_t count, const mp_obj_t* arguments) {
  (void)count;
  qstr name = mp_obj_str_get_qstr(arguments[0]);
  if (strcmp(qstr_str(name), "collections.abc") == 0) name = qstr_from_str("typing");
  const mp_map_elem_t* const loaded =
      mp_map_lookup(&MP_STATE_VM(mp_loaded_modules_dict).map, MP_OBJ_NEW_QSTR(name), MP_MAP_LOOKUP);
  if (loaded != NULL) return loaded->value;
  if (name == MP_QSTR__engine) return load_module(name, "");
  vstr_t names;
  vstr_init(&names, 200);
  for (size_t i = 0; i < MP_ARRAY_SIZE(kLibrary); ++i) {
    if (strcmp(kLibrary[i].name, qstr_str(name)) == 0) return load_module(name, kLibrary[i].source);
    if (kLibrary[i].name[0] != '_') vstr_printf(&names, " %s,", kLibrary[i].name);
  }
  vstr_cut_tail_bytes(&names, 1);
  mp_raise_msg_varg(&mp_type_ImportError, MP_ERROR_TEXT("there is no '%q' here, only%s"), name,
                    vstr_null_terminated_str(&names));
}

void preload_modules(const char* source) {
  for (size_t i = 0; i < MP_ARRAY_SIZE(kLibrary); ++i) {
    if (strstr(source, kLibrary[i].name) == NULL) continue;
    const mp_obj_t name = MP_OBJ_NEW_QSTR(qstr_from_str(kLibrary[i].name));
    import_module(1, &name);
  }
}
