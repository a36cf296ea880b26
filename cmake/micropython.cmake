# MicroPython with core/script/python, as the object library `micropython`. Its sources are changed by the
# patches there.
enable_language(C)
include(FetchContent)
FetchContent_Declare(micropython GIT_REPOSITORY https://github.com/micropython/micropython GIT_TAG v1.25.0
                     GIT_SHALLOW ON GIT_SUBMODULES "" SOURCE_SUBDIR none)
FetchContent_MakeAvailable(micropython)

set(port ${PROJECT_SOURCE_DIR}/core/script/python)
set(MICROPY_DIR ${CMAKE_CURRENT_BINARY_DIR}/micropython)

# The patches apply to a copy, and only what has changed is built again.
set(patches ${port}/patches/sandbox.patch ${port}/patches/cpython.patch ${port}/patches/pausing.patch)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${patches})
set(patched ${CMAKE_CURRENT_BINARY_DIR}/micropython-patched)
file(REMOVE_RECURSE ${patched})
file(COPY ${micropython_SOURCE_DIR}/py DESTINATION ${patched})
file(COPY ${micropython_SOURCE_DIR}/extmod/modplatform.h DESTINATION ${patched}/extmod)
find_package(Git REQUIRED)
execute_process(COMMAND ${GIT_EXECUTABLE} --git-dir=none apply --whitespace=nowarn ${patches}
                WORKING_DIRECTORY ${patched} COMMAND_ERROR_IS_FATAL ANY)
file(MAKE_DIRECTORY ${MICROPY_DIR}/py ${MICROPY_DIR}/extmod)
file(GLOB files RELATIVE ${patched} ${patched}/*/*.*)
foreach(path IN LISTS files)
  file(COPY_FILE ${patched}/${path} ${MICROPY_DIR}/${path} ONLY_IF_DIFFERENT)
endforeach()

# MicroPython's list of modules keeps those that a change of configuration has switched off.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${port}/mpconfigport.h)
file(SHA256 ${port}/mpconfigport.h configuration)
if(NOT configuration STREQUAL MICROPY_CONFIGURATION)
  file(REMOVE_RECURSE ${CMAKE_BINARY_DIR}/genhdr)
  set(MICROPY_CONFIGURATION ${configuration} CACHE INTERNAL "")
endif()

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
  set_source_files_properties(${busy} ${port}/sandbox.c ${port}/hash.c ${port}/heap.c ${port}/loop.c ${port}/values.c PROPERTIES COMPILE_OPTIONS -O2)
else()
  target_compile_options(micropython PRIVATE -O2)
endif()

set(MICROPY_TARGET micropython)
list(FILTER ours INCLUDE REGEX "\\.c$")
set(MICROPY_SOURCE_QSTR ${MICROPY_SOURCE_PY} ${ours})
include(${MICROPY_DIR}/py/mkrules.cmake)
