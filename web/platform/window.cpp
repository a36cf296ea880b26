#include "platform/window.hpp"

#include <GLES2/gl2.h>
#include <emscripten/html5_webgl.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_impl_sdl2.h>
#include <imgui_internal.h>

namespace evodoku {

bool Window::open() {
  // The canvas never has the focus, so SDL sees no key: it would cancel F5, Tab and typing.
  // Keys come from js/keyboard.js.
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
  if (SDL_Init(SDL_INIT_VIDEO) != 0) return false;
  // Touches still arrive as a mouse, and the browser keeps pinch to zoom.
  SDL_EventState(SDL_FINGERDOWN, SDL_DISABLE);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 2);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  window_ = SDL_CreateWindow("Evodoku", 0, 0, 2, 2, SDL_WINDOW_OPENGL);
  SDL_GLContext context = window_ != nullptr ? SDL_GL_CreateContext(window_) : nullptr;
  if (context == nullptr) return false;
  enable_extensions();

  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetStyle().WindowBorderSize = 0;
  ImGui::GetStyle().WindowPadding = {0, 0};
  ImGui::GetStyle().CircleTessellationMaxError = 0.1F;
  return ImGui_ImplSDL2_InitForOpenGL(window_, context) && ImGui_ImplOpenGL3_Init("#version 100");
}

void Window::poll(int pixel_width, int pixel_height) {
  int width = 0;
  int height = 0;
  SDL_GetWindowSize(window_, &width, &height);
  if (width != pixel_width || height != pixel_height)
    SDL_SetWindowSize(window_, pixel_width, pixel_height);
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    // Both SDL and ImGui divide a sideways turn by 100.
    if (event.type == SDL_MOUSEWHEEL) event.wheel.preciseX *= 100;
    ImGui_ImplSDL2_ProcessEvent(&event);
  }
}

void Window::draw(std::uint32_t background, const std::function<void()>& content) {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  ImGui::NewFrame();
  content();
  ImGui::Render();
  const auto channel = [background](int shift) {
    return static_cast<float>(background >> shift & 255) / 255;
  };
  glClearColor(channel(16), channel(8), channel(0), 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void Window::enable_extensions() {
  const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_get_current_context();
  emscripten_webgl_enable_OES_vertex_array_object(context);
  emscripten_webgl_enable_extension(context, "OES_element_index_uint");
}

bool Window::has_unread_input() { return !ImGui::GetCurrentContext()->InputEventsQueue.empty(); }

void Window::cancel_press() {
  SDL_FlushEvents(SDL_MOUSEMOTION, SDL_MOUSEBUTTONDOWN);
  ImGui::GetIO().ClearEventsQueue();
  ImGui::ClearActiveID();
}

}  // namespace evodoku
