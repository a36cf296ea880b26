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
  if(EVODOKU_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
  if(EVODOKU_SIMD AND EMSCRIPTEN)
    target_compile_options(${target} PRIVATE -msimd128)
  elseif(EVODOKU_SIMD AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    target_compile_options(${target} PRIVATE -msse4.2 -mpopcnt)
  endif()
endfunction()
