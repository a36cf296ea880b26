include(${PROJECT_SOURCE_DIR}/cmake/ui_libraries.cmake)

find_program(PYFTSUBSET pyftsubset REQUIRED)
find_program(NODE node REQUIRED)
find_path(INTER_DIR Inter-Regular.ttf HINTS $ENV{CONDA_PREFIX}/fonts NO_CMAKE_FIND_ROOT_PATH REQUIRED)

# These are baked as the page starts. The browser draws the others, for which the fonts also keep
# Latin-1; see ui/lettering.hpp.
set(font_ranges 20-7E,B7-B7,D7-D7,2013-2014,2018-2019,201C-201D,2022-2022,2026-2026,2190-2193,2212-2212)
string(REGEX REPLACE "([0-9A-F]+)-([0-9A-F]+)" "0x\\1,0x\\2" font_range_list ${font_ranges})
foreach(weight Regular SemiBold)
  add_custom_command(OUTPUT ${weight}.ttf
    COMMAND ${PYFTSUBSET} ${INTER_DIR}/Inter-${weight}.ttf --output-file=${weight}.ttf --no-hinting
            --unicodes=${font_ranges},A0-FF --layout-features=
    VERBATIM)
endforeach()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(engine ${sources})
evodoku_options(engine)
evodoku_unity(engine)
evodoku_precompile(engine)
set(examples grid any bits integers permutation reals)
list(TRANSFORM examples REPLACE "(.+)" "example_\\1=${PROJECT_SOURCE_DIR}/assets/examples/\\1.py")
evodoku_embed(engine embedded
  lessons=${PROJECT_SOURCE_DIR}/assets/lessons.txt
  glossary=${PROJECT_SOURCE_DIR}/docs/glossary.md
  assignments=${PROJECT_SOURCE_DIR}/assets/assignments.txt
  ${examples}
  puzzles=${PROJECT_SOURCE_DIR}/assets/puzzles.txt
  inter_regular=${CMAKE_CURRENT_BINARY_DIR}/Regular.ttf
  inter_semibold=${CMAKE_CURRENT_BINARY_DIR}/SemiBold.ttf)
# Each folder may use the core and the folders before it, but the inspectors know no one problem.
set(below embedded evodoku base ga script problem settings run session charts progress inspect learn course)
set(of_problems problems sudoku exact hints vision formats solving grids setter edit play)
set(layers
  ui # Widgets over Dear ImGui. Each records its role, label, value and rectangle.
  platform # SDL's window, and the calls into JavaScript.
  app # What all views share: the session, notices, dialogs and saved work. It draws nothing.
  portraits # An individual drawn.
  panels inspectors # The parts of a view.
  lab coursework views # A view owns its state, link keys and saved data. views/routes.cpp lists them.
  dialogs page) # What surrounds them.
foreach(layer ${layers})
  if(layer STREQUAL inspectors)
    evodoku_check_layer(${layer} ${below})
  else()
    evodoku_check_layer(${layer} ${below} ${of_problems})
  endif()
  target_sources(engine PRIVATE ${layer}.checked)
  list(APPEND below ${layer})
endforeach()
target_include_directories(engine PRIVATE .)
target_compile_definitions(engine PRIVATE EVODOKU_FONT_RANGES=${font_range_list})
target_link_libraries(engine PRIVATE evodoku imgui embind)
target_compile_options(engine PRIVATE -Oz)
# Emscripten writes a CommonJS module, and the nearest package.json would call it an ES one.
file(CONFIGURE OUTPUT package.json CONTENT "{}\n")
target_link_options(engine PRIVATE
  --no-entry -sMODULARIZE -sEXPORT_NAME=createEngine -sENVIRONMENT=web,worker -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=512KB -sDYNAMIC_EXECUTION=0 -sWASM_BIGINT
  -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
  # A hot loop inlined into a function that seldom returns stays in the browser's baseline compiler.
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)

file(GLOB scripts CONFIGURE_DEPENDS js/*.js)
set(page ${PROJECT_BINARY_DIR}/index.html)
add_custom_command(OUTPUT ${page}
  COMMAND ${NODE} tools/bundle.js $<TARGET_FILE:engine> ${page}
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  DEPENDS engine ${scripts} ../shell.html ../NOTICES.md ../assets/icon.svg ../assets/networks/borders.bin ../assets/networks/digits.bin ../assets/networks/sums.bin
          ../core/base/theme.hpp ../tools/bundle.js ../tools/theme.js
  COMMENT "Bundling index.html"
  VERBATIM)
add_custom_target(page ALL DEPENDS ${page})
