# cmake -DFOLDER=core/ga -DALLOWED=base,sudoku,ga -P check_layer.cmake
# Fails if a file of the layer includes a header of a layer that it may not use.
string(REPLACE "," "|" allowed "${ALLOWED}")
file(GLOB files "${FOLDER}/*.?pp")
foreach(file IN LISTS files)
  file(STRINGS "${file}" includes REGEX "^#include \"")
  list(FILTER includes EXCLUDE REGEX "\"(${allowed})(/[a-z0-9_/]+)?\\.h(pp)?\"")
  if(includes)
    message(FATAL_ERROR "${file} may use only ${ALLOWED}, but has ${includes}")
  endif()
endforeach()
