find_package(CLI11 2.3 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)

include(${PROJECT_SOURCE_DIR}/cmake/stb.cmake)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(evodoku_cli ${sources})
evodoku_options(evodoku_cli)
evodoku_unity(evodoku_cli)
set(networks ${PROJECT_SOURCE_DIR}/assets/networks)
evodoku_embed(evodoku_cli embedded borders=${networks}/borders.bin digits=${networks}/digits.bin sums=${networks}/sums.bin)
target_include_directories(evodoku_cli PRIVATE ..)
target_link_libraries(evodoku_cli PRIVATE evodoku stb_image CLI11::CLI11 nlohmann_json::nlohmann_json Threads::Threads)
set_target_properties(evodoku_cli PROPERTIES OUTPUT_NAME evodoku RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Argument parsing is slow to compile and runs once.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_CXX_FLAGS MATCHES sanitize)
  # The program must run without the build environment's newer C++ runtime.
  target_link_options(evodoku_cli PRIVATE -static-libstdc++ -static-libgcc)
endif()
