if(NOT EMSCRIPTEN)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON) # So that it links into shared libraries too.
endif()

# Each folder is a layer. It names every layer that it may use, and an #include of any other stops
# the build. That is how all that evolves is kept from the exact solver.
add_library(evodoku STATIC evodoku.cpp)
add_library(evodoku::evodoku ALIAS evodoku)
evodoku_options(evodoku)
target_compile_definitions(evodoku PRIVATE EVODOKU_VERSION="${PROJECT_VERSION}")
target_include_directories(evodoku PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)

function(evodoku_layer name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.?pp)
  evodoku_check_layer(${name} ${ARGN})
  add_library(evodoku_${name} OBJECT ${sources} ${name}.checked)
  evodoku_options(evodoku_${name})
  evodoku_unity(evodoku_${name})
  target_include_directories(evodoku_${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_sources(evodoku PRIVATE $<TARGET_OBJECTS:evodoku_${name}>)
endfunction()

evodoku_layer(base)
evodoku_layer(ga base)
evodoku_layer(sudoku base)
evodoku_layer(exact base sudoku)
evodoku_layer(hints base sudoku exact)
evodoku_layer(vision base sudoku exact)
evodoku_layer(formats base sudoku)
evodoku_layer(genome base ga sudoku)
evodoku_layer(settings base ga sudoku formats genome)
evodoku_layer(run base ga sudoku genome settings)
evodoku_layer(session base sudoku exact formats settings run)
evodoku_layer(edit base sudoku formats settings)
evodoku_layer(play base sudoku exact hints formats settings run)
evodoku_layer(charts base)
evodoku_layer(progress base ga exact genome settings run session charts)
evodoku_layer(inspect base ga sudoku genome settings run charts)
evodoku_layer(learn base genome settings run inspect)
evodoku_layer(lab base sudoku formats genome settings run charts)

include(${PROJECT_SOURCE_DIR}/cmake/utfcpp.cmake)
target_include_directories(evodoku_base SYSTEM PRIVATE ${utfcpp_include})

if(EMSCRIPTEN)
  # The page has a size limit, and a run spends no time in these layers.
  foreach(layer settings session edit play charts progress inspect learn lab)
    target_compile_options(evodoku_${layer} PRIVATE -Oz)
  endforeach()
  target_compile_options(evodoku_formats PRIVATE -Os)
  target_compile_options(evodoku_hints PRIVATE -Os)
endif()

if(EVODOKU_FUZZ)
  # Only where text is read: tracing would slow the sanitized tests of the rest several times.
  foreach(layer base sudoku formats settings play)
    target_compile_options(evodoku_${layer} PRIVATE -fsanitize=fuzzer-no-link)
  endforeach()
endif()
