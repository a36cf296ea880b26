#include "ui/painter.hpp"

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <string>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace evodoku::ui {
namespace {

ImDrawList& canvas() { return *ImGui::GetWindowDrawList(); }

ImU32 packed(Colour colour) {
  const auto alpha = static_cast<ImU32>(std::lround(std::clamp(colour.alpha, 0.0F, 1.0F) * 255));
  return IM_COL32(colour.rgb >> 16 & 255, colour.rgb >> 8 & 255, colour.rgb & 255, alpha);
}

}  // namespace

float Painter::snap(float length) const { return std::round(length * scale_) / scale_; }

ImVec2 Painter::to_device(Point point) const {
  return {std::round(point.x * scale_), std::round(point.y * scale_)};
}

void Painter::fill(const Rect& rect, Colour colour, float radius) const {
  if (rect.w <= 0 || rect.h <= 0) return;
  const ImVec2 from = to_device({rect.x, rect.y});
  const ImVec2 to = to_device({rect.right(), rect.bottom()});
  canvas().AddRectFilled(from, {std::max(to.x, from.x + 1), std::max(to.y, from.y + 1)},
                         packed(colour), radius * scale_);
}

void Painter::outline(const Rect& rect, Colour colour, float radius, float thickness) const {
  const float pixels = std::max(1.0F, std::floor(thickness * scale_));
  const float in = (pixels - 1) / 2;
  const ImVec2 from = to_device({rect.x, rect.y});
  const ImVec2 to = to_device({rect.right(), rect.bottom()});
  canvas().AddRect({from.x + in, from.y + in}, {to.x - in, to.y - in}, packed(colour),
                   std::max(0.0F, radius * scale_ - in), 0, pixels);
}

void Painter::line(std::span<const Point> points, Colour colour, float thickness) const {
  for (const Point point : points) canvas().PathLineTo({point.x * scale_, point.y * scale_});
  canvas().PathStroke(packed(colour), 0, thickness * scale_);
}

void Painter::dashes(std::span<const Point> points, Colour colour, float thickness, float on,
                     float off) const {
  float phase = 0;
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Point from = points[i - 1];
    const Point to = points[i];
    const float length = std::hypot(to.x - from.x, to.y - from.y);
    if (length <= 0) continue;
    const auto at = [&](float along) {
      const float share = std::clamp(along / length, 0.0F, 1.0F);
      return Point{std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
    };
    for (int n = 0; static_cast<float>(n) * (on + off) - phase < length; ++n) {
      const float start = static_cast<float>(n) * (on + off) - phase;
      if (start + on > 0) line(std::array{at(start), at(start + on)}, colour, thickness);
    }
    phase = std::fmod(phase + length, on + off);
  }
}

void Painter::polygon(std::span<const Point> points, Colour colour, bool smooth) const {
  const ImDrawListFlags flags = canvas().Flags;
  if (!smooth) canvas().Flags &= ~ImDrawListFlags_AntiAliasedFill;
  for (const Point point : points) canvas().PathLineTo({point.x * scale_, point.y * scale_});
  canvas().PathFillConvex(packed(colour));
  canvas().Flags = flags;
}

void Painter::disc(Point centre, float radius, Colour colour) const {
  canvas().AddCircleFilled({centre.x * scale_, centre.y * scale_}, radius * scale_, packed(colour));
}

void Painter::ring(Point centre, float radius, Colour colour, float thickness) const {
  canvas().AddCircle({centre.x * scale_, centre.y * scale_}, radius * scale_ + 0.5F, packed(colour),
                     0, thickness * scale_);
}

void Painter::image(const Rect& rect, Bitmap& bitmap) const {
  canvas().AddImage(bitmap.texture(context_), to_device({rect.x, rect.y}),
                    to_device({rect.right(), rect.bottom()}));
}

std::size_t Painter::fitting(std::string_view text, Type type, float room) const {
  // Generous: no script's characters are narrower than this on average.
  constexpr float kNarrowest = 1;
  const ImFont& font = *fonts_.text(type);
  const bool ours = font_has(text);
  std::vector<std::size_t> ends;
  float left = room;
  for (std::string_view rest = text; !rest.empty();) {
    const char32_t code = take_code_point(rest);
    left -= ours ? font.GetCharAdvance(static_cast<ImWchar>(code)) / scale_ : kNarrowest;
    if (left < 0 && !ends.empty()) break;
    ends.push_back(text.size() - rest.size());
  }
  if (ours) return ends.empty() ? 0 : ends.back();
  const auto fits = [&](std::size_t end) { return width(text.substr(0, end), type) <= room; };
  return *(std::partition_point(ends.begin() + 1, ends.end(), fits) - 1);
}

float Painter::width(std::string_view text, Type type) const {
  if (text.empty()) return 0;
  if (!font_has(text)) return lettering_.width(text, type) / scale_;
  const ImFont& font = *fonts_.text(type);
  return font.CalcTextSizeA(font.FontSize, FLT_MAX, 0, &text.front(), &text.back() + 1).x / scale_;
}

void Painter::text(const Rect& rect, std::string_view text, Type type, Colour colour,
                   Align align) const {
  constexpr std::string_view kEllipsis = "\u2026";
  if (text.empty()) return;
  const ImFont& font = *fonts_.text(type);
  std::string shortened;
  if (width(text, type) > rect.w + 1) {
    shortened.append(text.substr(0, fitting(text, type, rect.w - width(kEllipsis, type))))
        .append(kEllipsis);
    text = shortened;
  }
  const float spare = rect.w - width(text, type);
  const float x = rect.x + (align == Align::left ? 0 : align == Align::centre ? spare / 2 : spare);
  if (!font_has(text)) {
    Bitmap& picture = lettering_.picture(text, type, colour);
    const auto height = static_cast<float>(picture.height());
    const ImVec2 from = to_device({x, rect.centre().y - height / 2 / scale_});
    canvas().AddImage(picture.texture(context_), from,
                      {from.x + static_cast<float>(picture.width()), from.y + height}, {0, 0},
                      {1, 1}, packed({0xFFFFFF, colour.alpha}));
    return;
  }
  // Capitals are centred, rather than the line's box, whose baseline ImGui rounds down.
  const ImFontGlyph& capital = *font.FindGlyph('H');
  const ImVec2 at = to_device({x, rect.centre().y - (capital.Y0 + capital.Y1) / 2 / scale_});
  canvas().AddText(&font, font.FontSize, at, packed(colour), &text.front(), &text.back() + 1);
}

std::vector<std::string_view> Painter::wrap(std::string_view text, Type type, float width) const {
  std::vector<std::string_view> lines;
  for (std::string_view rest : split(text, '\n')) {
    do {
      std::size_t length = fitting(rest, type, width);
      if (const std::size_t space = rest.rfind(' ', length);
          length < rest.size() && space != std::string_view::npos && space > 0) {
        length = space;
      }
      lines.push_back(rest.substr(0, length));
      rest = trim(rest.substr(length));
    } while (!rest.empty());
  }
  return lines;
}

void Painter::symbol(const Rect& cell, std::string_view symbol, float size, bool bold,
                     Colour colour) {
  const bool ascii =
      !std::ranges::all_of(symbol, [](char c) { return is_digit(c) || (c >= 'A' && c <= 'Z'); });
  const ImFont& font =
      *fonts_.digits(std::clamp(static_cast<int>(size * scale_), 4, 240), bold, ascii);
  const ImFontGlyph& capital = *font.FindGlyph('H');
  const auto code = [](char c) { return ImWchar{static_cast<unsigned char>(c)}; };
  float width = 0;
  for (const char c : symbol) width += font.GetCharAdvance(code(c));
  ImVec2 at = to_device({cell.centre().x - width / 2 / scale_,
                         cell.centre().y - (capital.Y0 + capital.Y1) / 2 / scale_});
  // Symbols drawn one after another merge into one draw call.
  canvas().PushTextureID(font.ContainerAtlas->TexID);
  for (const char c : symbol) {
    font.RenderChar(&canvas(), font.FontSize, at, packed(colour), code(c));
    at.x += font.GetCharAdvance(code(c));
  }
  canvas().PopTextureID();
}

}  // namespace evodoku::ui
