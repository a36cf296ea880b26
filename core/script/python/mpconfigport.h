// What MicroPython is built with: the language, and nothing that reaches outside it.
#pragma once

#include <alloca.h>
#include <stdint.h>
#include <string.h>

#include "mathematics.h"
#include "sandbox.h"

// Values and whole numbers are 64 bits wide in WebAssembly too, so that both have the same limits.
typedef int64_t mp_int_t;
typedef uint64_t mp_uint_t;
typedef long mp_off_t;
#if UINTPTR_MAX == UINT32_MAX
#define MICROPY_OBJ_REPR (MICROPY_OBJ_REPR_D)
#else
#define MICROPY_OPT_COMPUTED_GOTO (1)
#endif
#define UINT_FMT "%llu"
#define INT_FMT "%lld"
#define MPZ_DIG_SIZE (32)

#define MICROPY_CONFIG_ROM_LEVEL (MICROPY_CONFIG_ROM_LEVEL_CORE_FEATURES)
#define MICROPY_LONGINT_IMPL (MICROPY_LONGINT_IMPL_MPZ)
#define MICROPY_FLOAT_IMPL (MICROPY_FLOAT_IMPL_DOUBLE)
#define MICROPY_ERROR_REPORTING (MICROPY_ERROR_REPORTING_DETAILED)
#define MICROPY_ENABLE_SOURCE_LINE (1)
#define MICROPY_NLR_SETJMP (1)
#define MICROPY_STACKLESS (1)
#define MICROPY_MALLOC_USES_ALLOCATED_SIZE (1)
// Memory that is outgrown is not used again, so the parser must not grow by a little at a time.
#define MICROPY_ALLOC_PARSE_RULE_INC (512)
#define MICROPY_ALLOC_PARSE_RESULT_INC (2048)
#define MICROPY_OPT_LOAD_ATTR_FAST_PATH (1)
#define MICROPY_OPT_MAP_LOOKUP_CACHE (1)
#define MICROPY_COMP_TRIPLE_TUPLE_ASSIGN (1)

#define MICROPY_PY_ALL_INPLACE_SPECIAL_METHODS (1)
#define MICROPY_PY_ALL_SPECIAL_METHODS (1)
#define MICROPY_PY_BUILTINS_FROZENSET (1)
#define MICROPY_PY_BUILTINS_NEXT2 (1)
#define MICROPY_PY_BUILTINS_NOTIMPLEMENTED (1)
#define MICROPY_PY_BUILTINS_POW3 (1)
#define MICROPY_PY_BUILTINS_RANGE_BINOP (1)
#define MICROPY_PY_BUILTINS_ROUND_INT (1)
#define MICROPY_PY_BUILTINS_SLICE_ATTRS (1)
#define MICROPY_PY_BUILTINS_SLICE_INDICES (1)
#define MICROPY_PY_BUILTINS_STR_PARTITION (1)
#define MICROPY_PY_BUILTINS_STR_UNICODE (1)
#define MICROPY_PY_BUILTINS_STR_SPLITLINES (1)
#define MICROPY_PY_COLLECTIONS_ORDEREDDICT (1)
#define MICROPY_PY_DELATTR_SETATTR (1)
#define MICROPY_PY_DESCRIPTORS (1)
#define MICROPY_PY_FUNCTION_ATTRS (1)
#define MICROPY_PY_MATH_CONSTANTS (1)
#define MICROPY_PY_MATH_FACTORIAL (1)
#define MICROPY_PY_MATH_ISCLOSE (1)
#define MICROPY_PY_MATH_SPECIAL_FUNCTIONS (1)
#define MICROPY_PY_REVERSE_SPECIAL_METHODS (1)

#define MICROPY_COMP_CONST (0)
#define MICROPY_COMP_CONST_FOLDING (0)
#define MICROPY_ENABLE_EXTERNAL_IMPORT (0)
#define MICROPY_PY_ARRAY (0)
#define MICROPY_PY_ASYNC_AWAIT (0)
#define MICROPY_PY_BUILTINS_BYTEARRAY (0)
#define MICROPY_PY_BUILTINS_COMPLEX (0)
#define MICROPY_PY_BUILTINS_EVAL_EXEC (0)
#define MICROPY_PY_BUILTINS_STR_OP_MODULO (0)
#define MICROPY_PY_COLLECTIONS (0)
#define MICROPY_PY_GC (0)
#define MICROPY_PY_IO (0)
#define MICROPY_PY_MICROPYTHON (0)
#define MICROPY_PY_STRUCT (0)
#define MICROPY_PY_SYS (0)
#define MICROPY_PY___FILE__ (0)

#define MICROPY_MPHALPORT_H "sandbox.h"
#define mp_hal_pin_obj_t int
#define MICROPY_VM_HOOK_LOOP sandbox_step();
#define MP_PLAT_PRINT_STRN(text, length) sandbox_print(text, length)
#define mp_builtin___import__ import_module
#define memmove(to, from, count) memmove(to, from, sandbox_charge_bytes(count))
