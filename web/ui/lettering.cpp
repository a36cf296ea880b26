#include "ui/lettering.hpp"

#include <utility>

#include <emscripten/val.h>

#include "base/text.hpp"
#include "embedded.hpp"

namespace evodoku::ui {
namespace {

using emscripten::val;

/// Our own font goes first, so that the letters which it has look as they do elsewhere.
val js_lettering() {
  static const val lettering = [] {
    const auto bytes = [](std::string_view file) {
      return val(emscripten::typed_memory_view(file.size(), &file.front()));
    };
    return val::module_property("createLettering")(bytes(embedded::inter_regular()),
                                                   bytes(embedded::inter_semibold()));
  }();
  return lettering;
}

}  // namespace

void Lettering::prepare(float scale) {
  if (std::exchange(scale_, scale) != scale) lines_.clear();
  std::erase_if(lines_, [](const auto& entry) { return !entry.second.used; });
  for (auto& [key, each] : lines_) each.used = false;
}

Lettering::Line& Lettering::line(std::string_view text, Type type, std::uint32_t rgb) {
  Line& found = lines_[to_hex(rgb, 6) + std::to_string(static_cast<int>(type)) + std::string(text)];
  found.used = true;
  return found;
}

float Lettering::width(std::string_view text, Type type) {
  float& width = line(text, type, 0).width;
  if (width < 0)
    width = js_lettering().call<float>("width", printable(text), font_size(type) * scale_,
                                       is_bold(type));
  return width;
}

Bitmap& Lettering::picture(std::string_view text, Type type, Colour colour) {
  std::unique_ptr<Bitmap>& picture = line(text, type, colour.rgb).picture;
  if (!picture) {
    const val image = js_lettering().call<val>("draw", printable(text), font_size(type) * scale_,
                                               is_bold(type), "#" + to_hex(colour.rgb, 6));
    picture = std::make_unique<Bitmap>(image["width"].as<int>(), image["height"].as<int>(),
                                       image["data"].as<std::string>());
  }
  return *picture;
}

}  // namespace evodoku::ui
