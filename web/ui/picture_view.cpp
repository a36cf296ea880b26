#include "ui/picture_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "ui/bitmap.hpp"

namespace evodoku::ui {
namespace {

using Form = Picture::Shape::Form;

Colour colour_of_ink(const Theme& theme, Picture::Ink ink) {
  return std::array{theme.ink,    theme.outline,   theme.hairline,
                    theme.accent, theme.series[1], theme.alert}[static_cast<int>(ink)];
}

/// A relief fills the frame, and anything else keeps off it.
Rect canvas_of(const Picture& picture, const Rect& frame) {
  return frame.inset(picture.relief ? 0 : frame.w / 36);
}

Point place_in(const Rect& square, double x, double y) {
  return {square.x + square.w * static_cast<float>(x), square.y + square.h * static_cast<float>(y)};
}

Rect area_in(const Rect& square, const Picture::Area& area) {
  const Point corner = place_in(square, area.x, area.y);
  return {corner.x, corner.y, square.w * static_cast<float>(area.w),
          square.h * static_cast<float>(area.h)};
}

/// In steps, like a map's contours. Low ground has the card's colour, so that what gathers there
/// stands out.
Bitmap& bitmap_of(const std::shared_ptr<const Picture::Relief>& relief, const Theme& theme) {
  static std::map<std::pair<std::shared_ptr<const Picture::Relief>, std::uint32_t>,
                  std::unique_ptr<Bitmap>>
      painted;
  std::unique_ptr<Bitmap>& bitmap = painted[{relief, theme.card.rgb}];
  if (bitmap) return *bitmap;
  std::string rgba;
  for (const float height : relief->heights) {
    const float share = 0.62F * std::floor(height * 11.99F) / 11;
    for (const int shift : {16, 8, 0})
      rgba += static_cast<char>(static_cast<int>(
          std::lerp(static_cast<float>(theme.card.rgb >> shift & 255),
                    static_cast<float>(theme.series[2].rgb >> shift & 255), share)));
    rgba += '\xFF';
  }
  bitmap = std::make_unique<Bitmap>(relief->side, relief->side, std::move(rgba));
  return *bitmap;
}

void paint_text(Ui& ui, const Rect& rect, const std::string& text, Colour colour) {
  const bool is_ascii = std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
  const float size =
      std::min(rect.h, rect.w * 15 / std::max(ui.paint.width(text, Type::strong), 12.0F));
  if (size < 5)
    return ui.paint.fill(rect.inset(rect.w / 8, rect.h / 4), colour.faded(text == " " ? 0 : 0.6F));
  if (is_ascii) return ui.paint.symbol(rect, text, std::floor(size), true, colour);
  ui.paint.text(rect.inset(-12, 0), text,
                size >= 22   ? Type::title
                : size >= 16 ? Type::heading
                             : Type::small_strong,
                colour, Align::centre);
}

}  // namespace

void paint_picture(Ui& ui, const Rect& frame, const Picture& picture,
                   const std::function<std::optional<Colour>(const Picture::Shape&)>& colour_of) {
  const Rect square = canvas_of(picture, frame);
  ui.paint.fill(frame, ui.theme.card, 4);
  if (picture.relief) ui.paint.image(frame, bitmap_of(picture.relief, ui.theme));
  ui.paint.outline(frame, ui.theme.hairline, 4);
  const float thickness =
      std::clamp(square.w / (picture.shapes.size() > 600 ? 400.0F : 160.0F), 1.0F, 3.5F);
  for (const Picture::Shape& shape : picture.shapes) {
    const Colour colour =
        (colour_of ? colour_of(shape) : std::nullopt).value_or(colour_of_ink(ui.theme, shape.ink));
    const Rect rect = area_in(square, shape.area);
    switch (shape.form) {
      case Form::box: ui.paint.fill(rect, colour, std::min(rect.w, rect.h) > 12 ? 2 : 0); break;
      case Form::disc: ui.paint.disc({rect.x, rect.y}, std::max(rect.w, 1.0F), colour); break;
      case Form::ring:
        ui.paint.ring({rect.x, rect.y}, std::max(rect.w, 2.0F), colour, thickness);
        break;
      case Form::line:
        ui.paint.line(
            std::array{Point{rect.x, rect.y}, place_in(square, shape.area.w, shape.area.h)}, colour,
            thickness);
        break;
      case Form::text: paint_text(ui, rect, shape.text, colour); break;
    }
  }
}

std::optional<int> gene_near(const Picture& picture, const Rect& frame, Point point) {
  const Rect square = canvas_of(picture, frame);
  std::optional<int> gene;
  float nearest = square.w;
  for (const auto& [form, area, ink, own, text] : picture.shapes) {
    const Point centre =
        form == Form::line ? place_in(square, (area.x + area.w) / 2, (area.y + area.h) / 2)
        : form == Form::disc || form == Form::ring ? place_in(square, area.x, area.y)
                                                   : area_in(square, area).centre();
    const float distance = std::hypot(centre.x - point.x, centre.y - point.y);
    if (own < 0 || distance >= nearest) continue;
    nearest = distance;
    gene = own;
  }
  return gene;
}

}  // namespace evodoku::ui
