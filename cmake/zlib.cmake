# zlib's one-call compression, as the object library `zlib`. Its names have a prefix, so that a program can link its own.
enable_language(C)
include(FetchContent)
FetchContent_Declare(zlib GIT_REPOSITORY https://github.com/madler/zlib GIT_TAG v1.3.1 GIT_SHALLOW ON SOURCE_SUBDIR none)
FetchContent_MakeAvailable(zlib)

set(zlib_sources adler32 compress deflate inffast inflate inftrees trees uncompr zutil)
list(TRANSFORM zlib_sources REPLACE "(.+)" "${zlib_SOURCE_DIR}/\\1.c")
add_library(zlib OBJECT ${zlib_sources})
target_include_directories(zlib SYSTEM PUBLIC ${zlib_SOURCE_DIR})
target_compile_definitions(zlib PUBLIC Z_PREFIX NO_GZIP)
target_compile_options(zlib PRIVATE -w -Os)
