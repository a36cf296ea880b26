#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include <imgui.h>

namespace evodoku::ui {

enum class Type : std::uint8_t { small, small_strong, body, strong, heading, title };

/// In CSS pixels.
float line_height(Type type);
float font_size(Type type);
bool is_bold(Type type);
/// Whether every character of the text is among those baked.
bool font_has(std::string_view text);

/// Dear ImGui bakes a font at one size, and any other looks blurred. So text is baked again when
/// the pixel ratio changes, and grid digits for each size that they are drawn at.
class Fonts {
 public:
  /// Call between frames.
  void prepare(float scale);
  /// After the WebGL context was lost.
  void forget_textures();

  ImFont* text(Type type) const { return text_[static_cast<int>(type)]; }
  /// The symbols of a grid, or else all of ASCII, with an em of this many device pixels.
  ImFont* digits(int pixels, bool bold, bool ascii);

 private:
  struct Digits {
    std::pair<int, bool> face;
    std::unique_ptr<ImFontAtlas> atlas;
    int last_used;
  };

  float scale_ = 0;
  std::array<ImFont*, 6> text_{};
  std::vector<Digits> digits_;
};

}  // namespace evodoku::ui
