# zlib, for the targets that link `evodoku_zlib`.

# A project that adds Evodoku need not download what its machine has. Our own builds always compile
# it in, so that what they install depends on nothing and packs a script to the same bytes everywhere.
if(NOT PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN AND NOT EVODOKU_SCRIPTS)
  find_package(ZLIB QUIET)
  if(ZLIB_FOUND)
    add_library(evodoku_zlib INTERFACE)
    target_link_libraries(evodoku_zlib INTERFACE ZLIB::ZLIB)
    target_link_libraries(evodoku PRIVATE ZLIB::ZLIB)
    return()
  endif()
endif()

# Only its one-call functions. Their names have a prefix, so that a program can link its own zlib.
enable_language(C)
include(FetchContent)
FetchContent_Declare(zlib GIT_REPOSITORY https://github.com/madler/zlib GIT_TAG v1.3.1 GIT_SHALLOW ON SOURCE_SUBDIR none)
FetchContent_MakeAvailable(zlib)

set(zlib_sources adler32 compress deflate inffast inflate inftrees trees uncompr zutil)
list(TRANSFORM zlib_sources REPLACE "(.+)" "${zlib_SOURCE_DIR}/\\1.c")
add_library(evodoku_zlib OBJECT ${zlib_sources})
target_include_directories(evodoku_zlib SYSTEM PUBLIC ${zlib_SOURCE_DIR})
target_compile_definitions(evodoku_zlib PUBLIC Z_PREFIX NO_GZIP)
target_compile_options(evodoku_zlib PRIVATE -w -Os)
target_sources(evodoku PRIVATE $<TARGET_OBJECTS:evodoku_zlib>)
