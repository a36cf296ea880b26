#pragma once

#include <cstdint>
#include <functional>

#include <SDL.h>

namespace evodoku {

/// The canvas, through SDL2 and Dear ImGui's back ends. SDL's window is kept at the canvas's size
/// in device pixels, so pointer positions and drawing share one unit at any pixel ratio.
class Window {
 public:
  /// Returns false without WebGL.
  bool open();

  /// Reads the pointer and follows the size. Call before drawing.
  void poll(int pixel_width, int pixel_height);
  /// `background` is 0xRRGGBB.
  static void draw(std::uint32_t background, const std::function<void()>& content);

  /// A quick tap reaches ImGui over several frames.
  static bool has_unread_input();
  /// The browser took the touch for a gesture of its own, so it is not a tap.
  static void cancel_press();
  /// The two that drawing needs, since enabling all takes long. A lost context comes back without
  /// them.
  static void enable_extensions();

 private:
  SDL_Window* window_ = nullptr;
};

}  // namespace evodoku
