if(NOT EMSCRIPTEN)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON) # So that it links into shared libraries too.
endif()

# Each folder is a layer. It names every layer that it may use, and an #include of any other stops
# the build. That is how all that solves a puzzle is kept from the exact solver, and runs from any one problem.
add_library(evodoku STATIC evodoku.cpp evolve.cpp kinds.cpp)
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

evodoku_layer(base) # Random numbers, portable arithmetic, results, text, CSV, the themes' colours.
evodoku_layer(ga base) # A genetic algorithm for any genome.
evodoku_layer(script base ga python_module) # Users' Python. python/ is our port of MicroPython.
evodoku_layer(problem base ga script) # All that the next group knows of a problem.

set(any base ga script problem)
evodoku_layer(settings ${any}) # Links, and their migration.
evodoku_layer(run ${any} settings) # A run with its edits, history, checkpoints and reports.
evodoku_layer(session ${any} settings run) # A run with its checker beside it.
evodoku_layer(charts base) # A chart as data, for the canvas and for SVG.
evodoku_layer(progress ${any} settings run session charts) # What the status and the charts say.
evodoku_layer(inspect ${any} settings run charts) # What the map and the inspectors show.
evodoku_layer(learn ${any} settings run inspect) # Lessons.
evodoku_layer(lab ${any} settings run charts) # Plans, trials, statistics, verdicts and exports.
evodoku_layer(course ${any} settings run) # Options for a class, assignments and marking.

# The problems with one of the textbook's genomes.
evodoku_layer(encodings ${any}) # Those genomes, with their operators' names and presets.
evodoku_layer(problems base ga problem encodings) # Each one's objective, picture and files.
evodoku_layer(own ${any} encodings) # A problem that is written in Python.

# Sudoku.
evodoku_layer(sudoku base) # Geometry, puzzles, variants' rules, and the check of a solution.
evodoku_layer(exact base sudoku) # The exact solver, grader, generator and mender.
evodoku_layer(hints base sudoku exact) # The steps to one more digit.
evodoku_layer(vision base sudoku exact) # A picture to a puzzle.
evodoku_layer(formats base sudoku) # Text to puzzles, and back.
evodoku_layer(solving ${any} sudoku) # Encodings, fitness, operators, repair and local search.
evodoku_layer(grids ${any} settings run sudoku exact formats solving) # A puzzle as a problem.
evodoku_layer(setter ${any} settings run encodings sudoku exact) # Making one: exact defines its objective.
evodoku_layer(edit base problem settings sudoku formats grids) # A puzzle being typed.
evodoku_layer(play base problem settings sudoku exact hints formats grids) # A game, Check and Hint.

include(${PROJECT_SOURCE_DIR}/cmake/headers.cmake)
evodoku_headers(evodoku_base utfcpp utf8/unchecked.h https://github.com/nemtrif/utfcpp v4.0.9 source)
evodoku_headers(evodoku_formats evodoku_json nlohmann/json.hpp https://github.com/nlohmann/json v3.12.0 include)

include(${PROJECT_SOURCE_DIR}/cmake/zlib.cmake)
target_link_libraries(evodoku_base PRIVATE evodoku_zlib)
target_link_libraries(evodoku_formats PRIVATE evodoku_zlib)
# Its library is slow to compile, and its macros are not for the other files.
set_source_files_properties(formats/json.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

target_compile_definitions(evodoku_script PRIVATE EVODOKU_SCRIPTS=$<BOOL:${EVODOKU_SCRIPTS}>)
if(EVODOKU_SCRIPTS)
  include(${PROJECT_SOURCE_DIR}/cmake/micropython.cmake)
  if(EMSCRIPTEN)
    add_executable(python $<TARGET_OBJECTS:micropython>)
    set_target_properties(python PROPERTIES SUFFIX .wasm LINKER_LANGUAGE CXX)
    target_link_options(python PRIVATE --no-entry -sSTANDALONE_WASM -sSUPPORT_LONGJMP=wasm -sSTACK_SIZE=1MB -sINITIAL_MEMORY=63MB)
    evodoku_embed(evodoku_script python_module python=${CMAKE_CURRENT_BINARY_DIR}/python.wasm)
    add_dependencies(evodoku_script python)
  else()
    target_sources(evodoku PRIVATE $<TARGET_OBJECTS:micropython>)
  endif()
endif()

# A run spends no time in these layers. The page has a size limit, and elsewhere they then compile in half the time.
foreach(layer script problem settings run session grids edit play charts progress inspect learn lab course own formats)
  if(EMSCRIPTEN)
    target_compile_options(evodoku_${layer} PRIVATE -Oz)
  elseif(EVODOKU_FUZZ)
    target_compile_options(evodoku_${layer} PRIVATE -O0)
  elseif(NOT layer STREQUAL formats) # A batch of easy puzzles does.
    target_compile_options(evodoku_${layer} PRIVATE $<$<CONFIG:Release>:-Os>)
  endif()
endforeach()

if(EMSCRIPTEN)
  target_compile_options(evodoku_vision PRIVATE -Oz)
  # These go over every pixel or every weight.
  set_source_files_properties(vision/image.cpp vision/network.cpp vision/tiles.cpp PROPERTIES COMPILE_OPTIONS -O3 SKIP_UNITY_BUILD_INCLUSION ON)
  target_compile_options(evodoku_encodings PRIVATE -mnontrapping-fptoint)
  target_compile_options(evodoku_hints PRIVATE -Os)
  target_compile_options(evodoku_setter PRIVATE -Os)
endif()

if(EVODOKU_FUZZ)
  # Only where text is read, and only branches: tracing more would slow the sanitized tests several times.
  foreach(layer base sudoku formats settings grids play problems setter)
    target_compile_options(evodoku_${layer} PRIVATE -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,stack-depth,indirect-calls)
  endforeach()
endif()
