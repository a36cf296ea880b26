# The compiler options of our own targets. Dependencies keep theirs.
function(evodoku_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    # Designated initialisers leave fields at their defaults on purpose.
    -Wno-missing-field-initializers
    # A fused multiply-add would make statistics differ between processors.
    -ffp-contract=off)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # In position-independent code, GCC would not otherwise inline one of our functions in another.
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  endif()
  if(EVODOKU_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
  if(EVODOKU_SIMD AND EMSCRIPTEN)
    target_compile_options(${target} PRIVATE -msimd128)
  elseif(EVODOKU_SIMD AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    target_compile_options(${target} PRIVATE -msse4.2 -mpopcnt)
  endif()
endfunction()

# Compiles each folder of the target as one file. Most of a small file's time, in the compiler and
# in clang-tidy, goes on the standard headers. So names private to a file are private to its folder.
function(evodoku_unity target)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP "${group}")
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# For a target of many folders: the standard headers, and any more that are named, are read once.
function(evodoku_precompile target)
  target_precompile_headers(${target} PRIVATE <algorithm> <array> <cmath> <functional> <map> <memory> <numeric> <optional>
                            <set> <span> <string> <variant> <vector> ${ARGN})
endfunction()

# evodoku_embed(TARGET NAME FUNCTION=FILE...): NAME.hpp declares a function that returns each file's bytes.
function(evodoku_embed target name)
  list(JOIN ARGN "," pairs)
  list(TRANSFORM ARGN REPLACE "^[^=]+=" "" OUTPUT_VARIABLE files)
  add_custom_command(OUTPUT ${name}.cpp BYPRODUCTS ${name}.hpp
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/${name} -DFILES=${pairs}
            -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${files} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    VERBATIM)
  target_sources(${target} PRIVATE ${name}.cpp)
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
  set_source_files_properties(${name}.cpp PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
