find_package(Catch2 3 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS core/*.cpp)
add_executable(core_tests ${sources})
evodoku_options(core_tests)
evodoku_unity(core_tests)
evodoku_precompile(core_tests <catch2/catch_test_macros.hpp> <catch2/generators/catch_generators.hpp> <catch2/matchers/catch_matchers_string.hpp>)
target_include_directories(core_tests PRIVATE core)
target_link_libraries(core_tests PRIVATE evodoku Catch2::Catch2WithMain)
target_compile_definitions(core_tests PRIVATE EVODOKU_ROOT="${PROJECT_SOURCE_DIR}")
# The time goes into the library, so optimising the tests would only slow their build.
target_compile_options(core_tests PRIVATE -O0)
add_test(NAME core COMMAND core_tests)
