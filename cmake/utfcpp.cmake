# UTF8-CPP is headers only, and private to the library. Sets utfcpp_include.
find_path(UTFCPP_DIR utf8/unchecked.h HINTS $ENV{CONDA_PREFIX}/include PATH_SUFFIXES utf8cpp NO_CMAKE_FIND_ROOT_PATH)
if(NOT UTFCPP_DIR)
  include(FetchContent)
  FetchContent_Declare(utfcpp GIT_REPOSITORY https://github.com/nemtrif/utfcpp GIT_TAG v4.0.9
                       GIT_SHALLOW ON SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(utfcpp)
  set(UTFCPP_DIR ${utfcpp_SOURCE_DIR}/source)
endif()
# A copy, since the host's other headers beside it must not reach the WebAssembly compiler.
set(utfcpp_include ${CMAKE_CURRENT_BINARY_DIR}/utfcpp)
file(COPY ${UTFCPP_DIR}/utf8 DESTINATION ${utfcpp_include})
