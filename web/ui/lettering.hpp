#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "base/theme.hpp"
#include "ui/bitmap.hpp"
#include "ui/fonts.hpp"

namespace evodoku::ui {

/// A line with a character that our font lacks. The browser draws all of it, since shaping and
/// direction depend on the neighbours; see js/lettering.js. Lengths are in device pixels.
class Lettering {
 public:
  /// Call between frames. It forgets what the last frame did not use.
  void prepare(float scale);

  float width(std::string_view text, Type type);
  /// It is twice as tall as the font's size, with the capitals in the middle.
  Bitmap& picture(std::string_view text, Type type, Colour colour);

 private:
  struct Line {
    float width = -1;
    std::unique_ptr<Bitmap> picture;
    bool used = true;
  };

  Line& line(std::string_view text, Type type, std::uint32_t rgb);

  float scale_ = 1;
  std::map<std::string, Line> lines_;
};

}  // namespace evodoku::ui
