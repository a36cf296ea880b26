# JSON for Modern C++ is headers only, and private to the library. Sets json_include.
find_path(NLOHMANN_DIR nlohmann/json.hpp HINTS $ENV{CONDA_PREFIX}/include NO_CMAKE_FIND_ROOT_PATH)
if(NOT NLOHMANN_DIR)
  include(FetchContent)
  FetchContent_Declare(evodoku_json GIT_REPOSITORY https://github.com/nlohmann/json GIT_TAG v3.12.0
                       GIT_SHALLOW ON SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(evodoku_json)
  set(NLOHMANN_DIR ${evodoku_json_SOURCE_DIR}/include)
endif()
# A copy, since the host's other headers beside it must not reach the WebAssembly compiler.
set(json_include ${CMAKE_CURRENT_BINARY_DIR}/json)
file(COPY ${NLOHMANN_DIR}/nlohmann DESTINATION ${json_include})
