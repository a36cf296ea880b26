# MicroPython with core/script/python, as the object library `micropython`. It is built from a copy of
# the sources with the changes below, which make a script bounded and the same on every platform.
enable_language(C)
include(FetchContent)
FetchContent_Declare(micropython GIT_REPOSITORY https://github.com/micropython/micropython GIT_TAG v1.25.0
                     GIT_SHALLOW ON GIT_SUBMODULES "" SOURCE_SUBDIR none)
FetchContent_MakeAvailable(micropython)

set(port ${PROJECT_SOURCE_DIR}/core/script/python)
set(MICROPY_DIR ${CMAKE_CURRENT_BINARY_DIR}/micropython)
set(patched "")

function(patch name old new)
  if(NOT name IN_LIST patched)
    file(READ ${micropython_SOURCE_DIR}/py/${name} text_of_${name})
    set(patched ${patched} ${name} PARENT_SCOPE)
  endif()
  string(FIND "${text_of_${name}}" "${old}" found)
  if(found EQUAL -1)
    message(FATAL_ERROR "MicroPython's ${name} lacks: ${old}")
  endif()
  string(REPLACE "${old}" "${new}" text "${text_of_${name}}")
  set(text_of_${name} "${text}" PARENT_SCOPE)
endfunction()
function(insert name after new)
  patch(${name} "${after}" "${after} ${new}")
  set(patched ${patched} PARENT_SCOPE)
  set(text_of_${name} "${text_of_${name}}" PARENT_SCOPE)
endfunction()

# Each thread has an interpreter.
patch(mpstate.h "extern mp_state_ctx_t" "extern _Thread_local mp_state_ctx_t")
patch(mpstate.c "mp_state_ctx_t mp_state_ctx" "_Thread_local mp_state_ctx_t mp_state_ctx")
patch(runtime.c "(mp_obj_dict_t *)&MP_STATE_VM(dict_main)" "(mp_obj_dict_t *)&mp_const_empty_dict_obj")

# Depth is counted in calls and not in bytes, and an exception unwinds the count.
patch(cstack.h "inline static void mp_cstack_check(void) {" "#define mp_cstack_check SANDBOX_NEST\ninline static void unused_check(void) {")
insert(nlr.h "struct _nlr_buf_t {" "int depth;")
patch(nlr.h "MP_NLR_SAVE_PYSTACK(nlr_buf) (void)nlr_buf" "MP_NLR_SAVE_PYSTACK(nlr_buf) (nlr_buf)->depth = sandbox.depth")
patch(nlr.h "MP_NLR_RESTORE_PYSTACK(nlr_buf) (void)nlr_buf" "MP_NLR_RESTORE_PYSTACK(nlr_buf) sandbox.depth = (nlr_buf)->depth")
insert(obj.c "mp_obj_t o1, mp_obj_t o2) {" "SANDBOX_NEST();")
insert(objlist.c "mp_obj_t lhs, mp_obj_t rhs) {" "SANDBOX_NEST();")
insert(objtuple.c "mp_obj_t lhs, mp_obj_t rhs) {" "SANDBOX_NEST();")
insert(runtime.c "mp_obj_t mp_iternext_allow_raise(mp_obj_t o_in) {" "SANDBOX_NEST();")
patch(runtime.c "mp_obj_t mp_call_function_n_kw(mp_obj_t fun_in, size_t n_args, size_t n_kw, const mp_obj_t *args) {"
      "mp_obj_t mp_call_function_n_kw(mp_obj_t fun_in, size_t n_args, size_t n_kw, const mp_obj_t *args) { SANDBOX_NEST();")
insert(compile.c "(compiler_t *comp, mp_parse_node_t pn) {" "SANDBOX_NEST();")
insert(compile.c "bool jump_if, int label) {" "SANDBOX_NEST();")
insert(compile.c "mp_parse_node_t pn, assign_kind_t assign_kind) {" "SANDBOX_NEST();")

# No `except` or `finally` sees a broken limit.
patch(vm.c "if (exc_sp >= exc_stack) {\n                // catch" "if (exc_sp >= exc_stack && sandbox.verdict == NULL) {\n                // catch")

# Loops inside built-ins count as steps too.
insert(objlist.c "mp_obj_list_t *self = MP_OBJ_TO_PTR(self_in);\n    // insert has its own strange index logic" "\nsandbox_charge(self->len / 32);")
insert(objlist.c "for (mp_int_t i = 0; i < len / 2; i++) {" "sandbox_charge(1);")
patch(objstr.c "memcmp(" "sandbox_compare(")
insert(objtype.c "    for (;;) {" "SANDBOX_NEST();")
insert(obj.h "size_t pos) {" "sandbox_charge(1);")
patch(map.c "pos = (pos + 1) % set->alloc;" "pos = (pos + 1) % set->alloc; sandbox_charge(1);")
patch(objstr.h "#define GET_STR_DATA_LEN(str_obj_in, str_data, str_len)"
      "#undef GET_STR_DATA_LEN\n#define GET_STR_DATA_LEN(s, data, len) UNCHARGED_DATA_LEN(s, data, len) sandbox_charge(len / 8);\n#define UNCHARGED_DATA_LEN(str_obj_in, str_data, str_len)")
insert(mpz.c "static void mpz_need_dig(mpz_t *z, size_t need) {" "sandbox_charge_digits(need);")
insert(mpz.c "char base_char, char comma, char *str) {" "sandbox_charge(i->len * i->len);")

# A length is checked before it can wrap around in a size_t.
patch(objlist.c "list_new(o->len * n)" "list_new(sandbox_repeated(o->len, n))")
patch(objtuple.c "mp_obj_new_tuple(o->len * n" "mp_obj_new_tuple(sandbox_repeated(o->len, n)")
patch(objstr.c "(&vstr, lhs_len * n)" "(&vstr, sandbox_repeated(lhs_len, n))")
patch(objstr.c "vstr_init_len(&vstr, width)" "vstr_init_len(&vstr, sandbox_repeated(1, width))")
patch(objstr.c "vstr_init_len(&vstr, len)" "vstr_init_len(&vstr, sandbox_repeated(1, len))")
patch(objint.c "vstr_init_len(&vstr, dlen)" "vstr_init_len(&vstr, sandbox_repeated(1, dlen))")
patch(objint_mpz.c "mpz_shl_inpl(&res->mpz, zlhs, irhs)" "mpz_shl_inpl(&res->mpz, zlhs, MIN(irhs, 1 << 20))")

# In WebAssembly a long is no wider than a digit of a large number.
patch(mpz.h "#define MPZ_LONG_1 1L\n" "#define MPZ_LONG_1 1LL\n")

# Its quicksort is not stable, and takes quadratic time on a list that is sorted already.
patch(objlist.c "mp_quicksort(self->items," "stable_sort(self->items,")
patch(objlist.c "#include \"py/runtime.h\"" "#include \"py/runtime.h\"\n#include \"sort.h\"")

# Its sets grow only when they are full, and by little. A fitness function spends most of its time in them.
patch(map.c "if (set->alloc == 0) {" "if (4 * set->used >= 3 * set->alloc && (set->alloc == 0 || lookup_kind & MP_MAP_LOOKUP_ADD_IF_NOT_FOUND)) {")
patch(map.c "_equal_to(set->alloc + 1)" "_equal_to(2 * set->alloc + 17)")

# Nothing shows an address, and a dictionary keeps its order, as in CPython.
patch(map.c "MP_OBJ_SMALL_INT_VALUE(mp_unary_op(MP_UNARY_OP_HASH, index))" "portable_hash(index)")
patch(map.c "#include \"py/runtime.h\"" "#include \"py/runtime.h\"\n#include \"hash.h\"")
patch(map.c "map->alloc += 4;" "map->alloc += 4 + map->alloc;")
patch(modbuiltins.c "#include \"py/runtime.h\"" "#include \"py/runtime.h\"\n#include \"hash.h\"")
patch(modbuiltins.c "mp_unary_op(MP_UNARY_OP_HASH, o_in)" "MP_OBJ_NEW_SMALL_INT(portable_hash(o_in))")
patch(modbuiltins.c "{ MP_ROM_QSTR(MP_QSTR_id), MP_ROM_PTR(&mp_builtin_id_obj) }," "")
patch(modbuiltins.c "{ MP_ROM_QSTR(MP_QSTR_dir), MP_ROM_PTR(&mp_builtin_dir_obj) }," "")
patch(mpprint.c "va_arg(args, unsigned long int), 0, 16" "0 * va_arg(args, unsigned long int), 0, 16")
insert(objdict.c "mp_map_init(&dict->map, n_args);" "dict->map.is_ordered = 1;")
# Else every commit of ours, and every new day, would build it again.
patch(makeversionhdr.py "git_tag = get_version_info_from_git(repo_path)" "git_tag = None")
patch(makeversionhdr.py "datetime.date.today()" "datetime.date(2025, 4, 15)")

file(GLOB originals RELATIVE ${micropython_SOURCE_DIR} ${micropython_SOURCE_DIR}/py/*.* ${micropython_SOURCE_DIR}/extmod/modplatform.h)
foreach(path IN LISTS originals)
  cmake_path(GET path FILENAME name)
  set(source ${micropython_SOURCE_DIR}/${path})
  if(name IN_LIST patched)
    set(source ${MICROPY_DIR}/patched)
    file(WRITE ${source} "${text_of_${name}}")
  endif()
  cmake_path(GET path PARENT_PATH folder)
  file(MAKE_DIRECTORY ${MICROPY_DIR}/${folder})
  file(COPY_FILE ${source} ${MICROPY_DIR}/${path} ONLY_IF_DIFFERENT)
endforeach()

# The modules that are written in Python.
file(GLOB modules CONFIGURE_DEPENDS ${port}/library/*.py)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${modules})
set(table "")
foreach(module IN LISTS modules)
  cmake_path(GET module STEM name)
  file(READ ${module} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND table "{\"${name}\", \"${bytes}\"},\n")
endforeach()
file(CONFIGURE OUTPUT ${MICROPY_DIR}/library.inc CONTENT "${table}" @ONLY)

include(${MICROPY_DIR}/py/py.cmake)
list(FILTER MICROPY_SOURCE_PY EXCLUDE REGEX "/(malloc|asm.*|emitn.*|emitinline.*|nlr(a|m|p|r|t|x).*)\\.c$")
file(GLOB ours CONFIGURE_DEPENDS ${port}/*.c ${port}/*.cpp)
# Its own copy of musl's mathematics, since C libraries round differently.
set(mathematics __cos __expo2 __rem_pio2 __rem_pio2_large __sin __tan acos acosh asin asinh atan atan2 atanh cos cosh
    erf exp expm1 lgamma log log10 log1p pow sin sinh tan tanh tgamma)
list(TRANSFORM mathematics REPLACE "(.+)" "${micropython_SOURCE_DIR}/lib/libm_dbl/\\1.c")
set_source_files_properties(${mathematics} PROPERTIES COMPILE_OPTIONS "-include;${port}/mathematics.h")
set_source_files_properties(${MICROPY_SOURCE_PY} ${mathematics} PROPERTIES COMPILE_FLAGS -w)

add_library(micropython OBJECT ${MICROPY_SOURCE_PY} ${mathematics} ${ours})
target_include_directories(micropython PRIVATE ${port} ${PROJECT_SOURCE_DIR}/core)
target_include_directories(micropython SYSTEM PRIVATE ${MICROPY_DIR} ${CMAKE_BINARY_DIR})
target_compile_definitions(micropython PRIVATE NDEBUG)
target_compile_features(micropython PRIVATE cxx_std_20)
target_compile_options(micropython PRIVATE -Wall -Wextra -ffp-contract=off -fno-strict-aliasing -fvisibility=hidden -fno-sanitize=all
                       $<$<BOOL:${EVODOKU_WERROR}>:-Werror>)
if(EMSCRIPTEN)
  # The page has a size limit, and a script spends its time in a few files.
  target_compile_options(micropython PRIVATE -sSUPPORT_LONGJMP=wasm -Oz)
  set(busy vm runtime obj objfun objlist objset objtuple objrange objgenerator map bc sequence)
  list(TRANSFORM busy REPLACE "(.+)" "${MICROPY_DIR}/py/\\1.c")
  set_source_files_properties(${busy} ${port}/sandbox.c ${port}/hash.c PROPERTIES COMPILE_OPTIONS -O2)
else()
  target_compile_options(micropython PRIVATE -O2)
endif()

set(MICROPY_TARGET micropython)
list(FILTER ours INCLUDE REGEX "\\.c$")
set(MICROPY_SOURCE_QSTR ${MICROPY_SOURCE_PY} ${ours})
include(${MICROPY_DIR}/py/mkrules.cmake)
