# An outside program, as a user of the library would write it.
cmake_minimum_required(VERSION 3.25)
project(consumer CXX)

if(EVODOKU_URL)
  include(FetchContent)
  FetchContent_Declare(evodoku GIT_REPOSITORY ${EVODOKU_URL} GIT_TAG main)
  FetchContent_MakeAvailable(evodoku)
else()
  find_package(evodoku 1.0 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE evodoku::evodoku)

add_executable(own_problem own_problem.cpp)
target_link_libraries(own_problem PRIVATE evodoku::evodoku)
