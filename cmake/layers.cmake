# evodoku_check_layer(FOLDER ALLOWED...): a rule for FOLDER.checked, which stops the build if a file
# in the folder includes a header that is neither its own nor of one of the allowed folders.
function(evodoku_check_layer name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.?pp)
  string(JOIN "," allowed ${name} ${ARGN})
  add_custom_command(OUTPUT ${name}.checked
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${name} -DALLOWED=${allowed}
            -P ${PROJECT_SOURCE_DIR}/cmake/check_layer.cmake
    COMMAND ${CMAKE_COMMAND} -E touch ${name}.checked
    DEPENDS ${sources}
    COMMENT "Checking what ${name}/ includes"
    VERBATIM)
endfunction()
