// What patches/cpython.patch calls, so that the patch itself stays short. Most of the work is done
// in Python, by library/_builtins.py and its neighbours.
#pragma once

#include "py/obj.h"

extern const mp_obj_type_t mp_type_UnboundLocalError;

/// Checks a bound of `for i in range(...)`, which is compiled without a call of range.
MP_DECLARE_CONST_FUN_OBJ_1(whole_number_object);
/// Notes the name of a class's annotated attribute, for dataclasses.
MP_DECLARE_CONST_FUN_OBJ_1(annotate_object);
MP_DECLARE_CONST_FUN_OBJ_1(identity_object);

/// Loads the Python that the rest of these call. Until then they add nothing.
void load_hooks(void);

/// Calls the function of that name in _builtins.py or _format.py.
mp_obj_t call_hook(qstr name, size_t count, const mp_obj_t* arguments);
#define CALL_HOOK(name, ...) \
  call_hook(name, MP_ARRAY_SIZE(((const mp_obj_t[]){__VA_ARGS__})), (const mp_obj_t[]){__VA_ARGS__})

/// A global name that MicroPython lacks. It raises the error if CPython does too.
mp_obj_t added_builtin(qstr name);
/// What to call in place of a built-in function that was given keywords.
mp_obj_t with_keywords(mp_obj_t function);
/// From _methods.py, for a built-in type or one of its values. `dest` is as for mp_load_method().
bool added_method(mp_obj_t owner, qstr name, mp_obj_t* dest);
/// Between the marks and the sweep of a collection: forgets what it knows of garbage by address.
void forget_garbage(void);
/// The attributes that a script has given a function, or null.
mp_map_t* function_attributes(mp_obj_t function, bool create);

/// The list, dictionary or the like inside an instance of a subclass. Anything else is itself.
mp_obj_t built_in_part(mp_obj_t value);
/// A last try at an operator that neither side knows. Null if there is none.
mp_obj_t last_resort(mp_binary_op_t op, mp_obj_t left, mp_obj_t right);
/// An operator on the keys or the items of a dictionary. Null if there is none.
mp_obj_t view_as_set(mp_binary_op_t op, mp_obj_t view, mp_obj_t other);
/// The result of a class statement.
mp_obj_t finished_class(mp_obj_t cls);
/// The order in which to search a class with several ancestries, or null if it has one.
const mp_obj_t* search_order(const mp_obj_type_t* type, size_t* count);
