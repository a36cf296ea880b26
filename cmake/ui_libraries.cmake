# SDL2 and Dear ImGui, built from source as plain static libraries. SDL's own CMake project spends
# four minutes configuring under Emscripten, and include/ already has a configuration for it.
enable_language(C)
include(FetchContent)
FetchContent_Declare(sdl2 GIT_REPOSITORY https://github.com/libsdl-org/SDL GIT_TAG release-2.32.4
                     GIT_SHALLOW ON SOURCE_SUBDIR none)
FetchContent_Declare(imgui GIT_REPOSITORY https://github.com/ocornut/imgui GIT_TAG v1.90.1
                     GIT_SHALLOW ON SOURCE_SUBDIR none)
FetchContent_MakeAvailable(sdl2 imgui)

set(folders . atomic audio audio/emscripten audio/dummy audio/disk cpuinfo events file haptic
    haptic/dummy joystick joystick/emscripten locale locale/emscripten misc misc/emscripten render
    render/software render/opengles2 sensor sensor/dummy stdlib thread thread/generic timer
    timer/unix video video/emscripten video/dummy video/yuv2rgb loadso/dlopen)
list(TRANSFORM folders REPLACE "(.+)" "${sdl2_SOURCE_DIR}/src/\\1/*.c")
file(GLOB sdl2_sources ${folders})
add_library(sdl2 STATIC ${sdl2_sources})
target_include_directories(sdl2 SYSTEM PUBLIC ${sdl2_SOURCE_DIR}/include)
# The page draws with OpenGL alone; SDL's renderer and blitters would be dead weight.
target_compile_definitions(sdl2 PRIVATE SDL_LEAN_AND_MEAN=1 SDL_RENDER_DISABLED=1)
target_compile_options(sdl2 PRIVATE -Oz -w)

set(imgui_sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp
    backends/imgui_impl_sdl2.cpp backends/imgui_impl_opengl3.cpp)
list(TRANSFORM imgui_sources PREPEND ${imgui_SOURCE_DIR}/)
add_library(imgui STATIC ${imgui_sources})
target_include_directories(imgui SYSTEM PUBLIC ${imgui_SOURCE_DIR} ${imgui_SOURCE_DIR}/backends)
target_compile_definitions(imgui PUBLIC
  IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_FILE_FUNCTIONS
  IMGUI_DISABLE_OBSOLETE_FUNCTIONS
  # A chart and a 25x25 grid can pass 65,536 vertices, and WebGL has no base vertex to get round it.
  "ImDrawIdx=unsigned")
# Assertions stay in: a fault then explains itself, and the browser tests can catch one.
target_compile_options(imgui PRIVATE -Os -w PUBLIC -UNDEBUG)
target_link_libraries(imgui PUBLIC sdl2)
