# stb_image, for the command line alone: in the page the browser decodes pictures.
include(FetchContent)
FetchContent_Declare(stb GIT_REPOSITORY https://github.com/nothings/stb
                     GIT_TAG 5c205738c191bcb0abc65c4febfa9bd25ff35234 SOURCE_SUBDIR none)
FetchContent_MakeAvailable(stb)

file(CONFIGURE OUTPUT stb_image.cpp CONTENT "#define STB_IMAGE_IMPLEMENTATION\n#include <stb_image.h>\n")
add_library(stb_image STATIC ${CMAKE_CURRENT_BINARY_DIR}/stb_image.cpp)
target_include_directories(stb_image SYSTEM PUBLIC ${stb_SOURCE_DIR})
target_compile_definitions(stb_image PUBLIC STBI_ONLY_JPEG STBI_ONLY_PNG STBI_NO_STDIO STBI_NO_LINEAR)
target_compile_options(stb_image PRIVATE -w)
