#include "hooks.h"

#include <string.h>

#include "heap.h"
#include "modules.h"
#include "py/builtin.h"
#include "py/objmodule.h"
#include "py/objtuple.h"
#include "py/objtype.h"
#include "py/runtime.h"
#include "values.h"

MP_REGISTER_ROOT_POINTER(mp_map_t* added_builtins);
MP_REGISTER_ROOT_POINTER(mp_map_t* added_methods);
// Both go by address, which no script can see.
MP_REGISTER_ROOT_POINTER(mp_map_t identities);
MP_REGISTER_ROOT_POINTER(mp_map_t attributes_of_functions);
MP_REGISTER_ROOT_POINTER(mp_int_t identity_count);

MP_DEFINE_CONST_OBJ_TYPE(mp_type_UnboundLocalError, MP_QSTR_UnboundLocalError, MP_TYPE_FLAG_NONE,
                         make_new, mp_obj_exception_make_new, print, mp_obj_exception_print, attr,
                         mp_obj_exception_attr, parent, &mp_type_NameError);

static mp_obj_t found_in(mp_map_t* map, qstr name) {
  const mp_map_elem_t* const found =
      map == NULL ? NULL : mp_map_lookup(map, MP_OBJ_NEW_QSTR(name), MP_MAP_LOOKUP);
  return found == NULL ? MP_OBJ_NULL : found->value;
}

static mp_map_t* names_in(qstr module) {
  const mp_obj_t name = MP_OBJ_NEW_QSTR(module);
  return &mp_obj_module_get_globals(import_module(1, &name))->map;
}

void load_hooks(void) {
  mp_map_t* const builtins = names_in(MP_QSTR__builtins);
  const qstr of_formats[] = {MP_QSTR_format, MP_QSTR___field__, MP_QSTR__percent};
  for (size_t i = 0; i < MP_ARRAY_SIZE(of_formats); ++i) {
    mp_map_lookup(builtins, MP_OBJ_NEW_QSTR(of_formats[i]), MP_MAP_LOOKUP_ADD_IF_NOT_FOUND)->value =
        found_in(names_in(MP_QSTR__format), of_formats[i]);
  }
  MP_STATE_VM(added_methods) = names_in(MP_QSTR__methods);
  MP_STATE_VM(added_builtins) = builtins;
}

/// A script can import the library's own modules, and spoil them.
static mp_obj_t hook(qstr name) {
  const mp_obj_t found = found_in(MP_STATE_VM(added_builtins), name);
  return found == MP_OBJ_NULL ? mp_const_none : found;
}

mp_obj_t call_hook(qstr name, size_t count, const mp_obj_t* arguments) {
  return mp_call_function_n_kw(hook(name), count, 0, arguments);
}

static bool is_among(const char* name, const char* spaced_names) {
  const size_t length = strlen(name);
  for (const char* at = spaced_names; (at = strstr(at + 1, name)) != NULL;) {
    if (at[-1] == ' ' && at[length] == ' ') return true;
  }
  return false;
}

mp_obj_t added_builtin(qstr name) {
  if (name == MP_QSTR_UnboundLocalError) return MP_OBJ_FROM_PTR(&mp_type_UnboundLocalError);
  if ((name == MP_QSTR_GENERATION || name == MP_QSTR_STATE) && !sandbox.first_dialect) {
    sandbox.exchange->saw_the_run = 1;
    return name == MP_QSTR_STATE ? run_state() : to_number(sandbox.exchange->generation);
  }
  if (name == MP_QSTR___field__ || name == MP_QSTR_round || name == MP_QSTR_format ||
      is_among(qstr_str(name), " ascii vars RecursionError "))
    return hook(name);
  const bool left_out = is_among(
      qstr_str(name), " open input eval exec compile dir help exit quit complex bytearray ");
  mp_raise_msg_varg(&mp_type_NameError,
                    left_out ? MP_ERROR_TEXT("Python's %q() is not supported here")
                             : MP_ERROR_TEXT("name '%q' is not defined"),
                    name);
}

mp_obj_t with_keywords(mp_obj_t function) {
  const void* const address = mp_obj_is_obj(function) ? MP_OBJ_TO_PTR(function) : NULL;
  const qstr name = address == &mp_builtin_print_obj ? MP_QSTR__print
                    : address == &mp_builtin_sum_obj ? MP_QSTR__sum
                    : address == &mp_type_zip        ? MP_QSTR__zip
                    : address == &mp_type_int        ? MP_QSTR__int
                                                     : MP_QSTRnull;
  return name == MP_QSTRnull ? function : hook(name);
}

static const mp_obj_type_t* additions_to(qstr type) {
  static const qstr kClasses[][2] = {{MP_QSTR_str, MP_QSTR__str},
                                     {MP_QSTR_int, MP_QSTR__int},
                                     {MP_QSTR_bool, MP_QSTR__int},
                                     {MP_QSTR_float, MP_QSTR__float},
                                     {MP_QSTR_list, MP_QSTR__list},
                                     {MP_QSTR_tuple, MP_QSTR__tuple},
                                     {MP_QSTR_range, MP_QSTR__range},
                                     {MP_QSTR_set, MP_QSTR__set},
                                     {MP_QSTR_frozenset, MP_QSTR__set},
                                     {MP_QSTR_dict, MP_QSTR__dict},
                                     {MP_QSTR_dict_keys, MP_QSTR__dict_view},
                                     {MP_QSTR_dict_values, MP_QSTR__dict},
                                     {MP_QSTR_dict_items, MP_QSTR__dict_view}};
  for (size_t i = 0; i < MP_ARRAY_SIZE(kClasses); ++i) {
    if (kClasses[i][0] != type) continue;
    const mp_obj_t found = found_in(MP_STATE_VM(added_methods), kClasses[i][1]);
    return found != MP_OBJ_NULL && mp_obj_is_obj(found) ? MP_OBJ_TO_PTR(found) : NULL;
  }
  return NULL;
}

bool added_method(mp_obj_t owner, qstr name, mp_obj_t* dest) {
  const bool on_type = mp_obj_is_type(owner, &mp_type_type);
  const mp_obj_type_t* const type = on_type ? MP_OBJ_TO_PTR(owner) : mp_obj_get_type(owner);
  if (mp_obj_is_instance_type(type)) return false;
  for (const mp_obj_type_t* each = additions_to(type->name);
       each != NULL && each->base.type == &mp_type_type && mp_obj_is_instance_type(each);
       each = MP_OBJ_TYPE_GET_SLOT_OR_NULL(each, parent)) {
    const mp_obj_t member = found_in(&MP_OBJ_TYPE_GET_SLOT(each, locals_dict)->map, name);
    if (member == MP_OBJ_NULL) continue;
    if (!on_type && mp_obj_is_type(member, &mp_type_property)) {
      dest[0] = mp_call_function_1(mp_obj_property_get(member)[0], owner);
    } else {
      mp_convert_member_lookup(on_type ? MP_OBJ_NULL : owner, each, member, dest);
    }
    return true;
  }
  return false;
}

/// It fits a small whole number on every platform.
static mp_obj_t address_of(mp_obj_t object) {
  return MP_OBJ_NEW_SMALL_INT((uintptr_t)MP_OBJ_TO_PTR(object) >> 3);
}

mp_map_t* function_attributes(mp_obj_t function, bool create) {
  const mp_obj_type_t* const type = mp_obj_get_type(function);
  if ((type->flags & (MP_TYPE_FLAG_BINDS_SELF | MP_TYPE_FLAG_BUILTIN_FUN)) !=
      MP_TYPE_FLAG_BINDS_SELF)
    return NULL;
  mp_map_t* const all = &MP_STATE_VM(attributes_of_functions);
  all->is_ordered = 1;
  mp_map_elem_t* const own = mp_map_lookup(all, address_of(function),
                                           create ? MP_MAP_LOOKUP_ADD_IF_NOT_FOUND : MP_MAP_LOOKUP);
  if (own == NULL) return NULL;
  if (own->value == MP_OBJ_NULL) own->value = mp_obj_new_dict(0);
  return mp_obj_dict_get_map(own->value);
}

/// Objects are numbered as they are asked about, which is the same on every platform.
static mp_obj_t identity(mp_obj_t thing) {
  const bool by_value = mp_obj_is_float(thing) || mp_obj_is_int(thing) || !mp_obj_is_obj(thing);
  const mp_obj_t parts[] = {thing, address_of(MP_OBJ_FROM_PTR(mp_obj_get_type(thing)))};
  mp_map_t* const all = &MP_STATE_VM(identities);
  all->is_ordered = 1;
  mp_map_elem_t* const own =
      mp_map_lookup(all, by_value ? mp_obj_new_tuple(2, parts) : address_of(thing),
                    MP_MAP_LOOKUP_ADD_IF_NOT_FOUND);
  if (own->value == MP_OBJ_NULL) own->value = MP_OBJ_NEW_SMALL_INT(++MP_STATE_VM(identity_count));
  return own->value;
}
MP_DEFINE_CONST_FUN_OBJ_1(identity_object, identity);

static void keep_the_living(mp_map_t* by_address) {
  size_t kept = 0;
  for (size_t i = 0; i < by_address->used; ++i) {
    const mp_map_elem_t entry = by_address->table[i];
    by_address->table[i] = (mp_map_elem_t){MP_OBJ_NULL, MP_OBJ_NULL};
    const uintptr_t address = (uintptr_t)MP_OBJ_SMALL_INT_VALUE(entry.key) << 3;
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    if (!mp_obj_is_small_int(entry.key) || !heap_is_garbage((const void*)address))
      by_address->table[kept++] = entry;
  }
  by_address->used = kept;
  by_address->index = NULL;
}

void forget_garbage(void) {
  keep_the_living(&MP_STATE_VM(identities));
  keep_the_living(&MP_STATE_VM(attributes_of_functions));
}

static mp_obj_t whole_number(mp_obj_t bound) {
  if (!mp_obj_is_integer(bound))
    mp_raise_msg_varg(&mp_type_TypeError,
                      MP_ERROR_TEXT("'%s' object cannot be interpreted as an integer"),
                      mp_obj_get_type_str(bound));
  return mp_unary_op(MP_UNARY_OP_POSITIVE, bound);
}
MP_DEFINE_CONST_FUN_OBJ_1(whole_number_object, whole_number);

static mp_obj_t annotate(mp_obj_t name) {
  mp_map_elem_t* const names =
      mp_map_lookup(&mp_locals_get()->map, MP_OBJ_NEW_QSTR(MP_QSTR___annotations__),
                    MP_MAP_LOOKUP_ADD_IF_NOT_FOUND);
  if (names->value == MP_OBJ_NULL) names->value = mp_obj_new_dict(0);
  return mp_obj_dict_store(names->value, name, mp_const_none);
}
MP_DEFINE_CONST_FUN_OBJ_1(annotate_object, annotate);

mp_obj_t built_in_part(mp_obj_t value) {
  static const mp_obj_type_t* const kKinds[] = {&mp_type_list, &mp_type_tuple, &mp_type_dict,
                                                &mp_type_set};
  if (!mp_obj_is_instance_type(mp_obj_get_type(value))) return value;
  for (size_t i = 0; i < MP_ARRAY_SIZE(kKinds); ++i) {
    const mp_obj_t part = mp_obj_cast_to_native_base(value, MP_OBJ_FROM_PTR(kKinds[i]));
    if (part != MP_OBJ_NULL) return part;
  }
  return value;
}

static bool is_view(mp_obj_t value) {
  const qstr name = mp_obj_get_type(value)->name;
  return (name == MP_QSTR_dict_keys || name == MP_QSTR_dict_items) &&
         !mp_obj_is_instance_type(mp_obj_get_type(value));
}

mp_obj_t view_as_set(mp_binary_op_t op, mp_obj_t view, mp_obj_t other) {
  const bool is_set = is_view(other) || mp_obj_is_type(other, &mp_type_set) ||
                      mp_obj_is_type(other, &mp_type_frozenset);
  if (op <= MP_BINARY_OP_NOT_EQUAL && !is_set) return MP_OBJ_NULL;
  const mp_obj_t own = mp_call_function_1(MP_OBJ_FROM_PTR(&mp_type_set), view);
  const mp_obj_t theirs = mp_call_function_1(MP_OBJ_FROM_PTR(&mp_type_set), other);
  return op >= MP_BINARY_OP_REVERSE_OR
             ? mp_binary_op(op - MP_BINARY_OP_REVERSE_OR + MP_BINARY_OP_OR, theirs, own)
             : mp_binary_op(op, own, theirs);
}

static bool is_hint(mp_obj_t value) {
  return value == mp_const_none || mp_obj_is_type(value, &mp_type_type);
}

mp_obj_t last_resort(mp_binary_op_t op, mp_obj_t left, mp_obj_t right) {
  if (built_in_part(right) != right) return mp_binary_op(op, left, built_in_part(right));
  if (op == MP_BINARY_OP_OR && is_hint(left) && is_hint(right) && left != right)
    return CALL_HOOK(MP_QSTR__union, left, right);
  const mp_binary_op_t mirrored = op == MP_BINARY_OP_LESS         ? MP_BINARY_OP_MORE
                                  : op == MP_BINARY_OP_MORE       ? MP_BINARY_OP_LESS
                                  : op == MP_BINARY_OP_LESS_EQUAL ? MP_BINARY_OP_MORE_EQUAL
                                  : op == MP_BINARY_OP_MORE_EQUAL ? MP_BINARY_OP_LESS_EQUAL
                                                                  : op;
  const mp_obj_type_t* const type = mp_obj_get_type(right);
  const bool can_answer = mp_obj_is_instance_type(type) || is_view(right);
  return mirrored != op && can_answer ? MP_OBJ_TYPE_GET_SLOT(type, binary_op)(mirrored, right, left)
                                      : MP_OBJ_NULL;
}

mp_obj_t finished_class(mp_obj_t cls) {
  return MP_STATE_VM(added_builtins) == NULL ? cls : CALL_HOOK(MP_QSTR__finish_class, cls);
}

const mp_obj_t* search_order(const mp_obj_type_t* type, size_t* count) {
  if (!mp_obj_is_instance_type(type)) return NULL;
  const mp_obj_t order = found_in(&MP_OBJ_TYPE_GET_SLOT(type, locals_dict)->map, MP_QSTR___mro__);
  if (order == MP_OBJ_NULL || !mp_obj_is_type(order, &mp_type_tuple)) return NULL;
  mp_obj_t* classes = NULL;
  mp_obj_tuple_get(order, count, &classes);
  // A script could have put anything there.
  for (size_t i = 0; i < *count; ++i) {
    if (!mp_obj_is_subclass_fast(MP_OBJ_FROM_PTR(type), classes[i])) return NULL;
  }
  return classes;
}
