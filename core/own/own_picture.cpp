#include "own/own_picture.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace evodoku::own {
namespace {

using Shape = Picture::Shape;
using Ink = Picture::Ink;

/// A tile for each gene, filled as far as the gene is up its range.
Picture genes_as_tiles(const GenomeShape& shape, GenesView genes) {
  const bool is_bits = shape.whole != 0 && shape.low == 0 && shape.high == 1;
  Picture made = {.legend = is_bits ? "Coloured is 1" : "Fuller is higher"};
  for (int i = 0; i < shape.length; ++i) {
    const Picture::Area tile = tile_of(i, shape.length).inset(shape.length > 2500 ? 0 : 0.06);
    const double share = genes.empty() ? 0 : (genes[i] - shape.low) / (shape.high - shape.low);
    if (share < 1) made.shapes.push_back({.area = tile, .ink = Ink::well, .gene = i});
    if (share > 0)
      made.shapes.push_back(
          {.area = {tile.x, tile.y + tile.h * (1 - share), tile.w, tile.h * share},
           .ink = Ink::accent,
           .gene = i});
  }
  return made;
}

Picture in_words(std::string_view text) {
  constexpr std::size_t kWidth = 28;
  std::vector<std::string> lines(1);
  for (const std::string_view word : split(text, ' ')) {
    if (lines.back().size() + word.size() > kWidth) lines.emplace_back();
    lines.back().append(word).append(" ");
  }
  const double height = 1 / std::max(14.0, static_cast<double>(lines.size()));
  Picture made;
  for (double y = 0; const std::string& line : lines) {
    made.shapes.push_back({Shape::Form::text, {0, y, 1, 0.85 * height}, Ink::alert, -1, line});
    y += height;
  }
  return made;
}

/// As library/_problem.py lists them. It stops at one that makes no sense.
std::vector<Shape> shapes_in(std::span<const double> numbers) {
  constexpr std::size_t kHead = 7;
  std::vector<Shape> shapes;
  const auto is_sane = [](double number) { return std::abs(number) < 1e15; };
  while (numbers.size() >= kHead && std::ranges::all_of(numbers.first(kHead), is_sane)) {
    Shape shape = {static_cast<Shape::Form>(std::clamp(numbers[0], 0.0, 4.0)),
                   {numbers[2], numbers[3], numbers[4], numbers[5]},
                   static_cast<Ink>(std::clamp(numbers[1], 0.0, 5.0))};
    const auto letters = static_cast<std::size_t>(
        std::clamp(numbers[6], 0.0, static_cast<double>(numbers.size() - kHead)));
    for (const double code : numbers.subspan(kHead, letters))
      append_code_point(shape.text,
                        code >= ' ' && code < 0xD800 ? static_cast<char32_t>(code) : U'?');
    if (shape.form == Shape::Form::box) {
      Picture::Area& box = shape.area;
      box = {std::min(box.x, box.x + box.w), std::min(box.y, box.y + box.h), std::abs(box.w),
             std::abs(box.h)};
    }
    shapes.push_back(shape);
    numbers = numbers.subspan(kHead + letters);
  }
  return shapes;
}

/// Moves and scales them all alike, so that they just fill the square.
void fit(std::vector<Shape>& shapes) {
  constexpr double kFar = std::numeric_limits<double>::max();
  double left = kFar;
  double top = kFar;
  double right = -kFar;
  double bottom = -kFar;
  for (const Shape& shape : shapes) {
    const auto [x, y, w, h] = shape.area;
    const bool is_line = shape.form == Shape::Form::line;
    const double radius = shape.form == Shape::Form::disc ? w : 0;
    left = std::min({left, x - radius, is_line ? w : x + w});
    top = std::min({top, y - radius, is_line ? h : y + h});
    right = std::max({right, x, is_line ? w : x + w});
    bottom = std::max({bottom, y, is_line ? h : y + h});
  }
  const double scale = 0.97 / std::max({right - left, bottom - top, 1e-12});
  const auto across = [&](double x) { return 0.5 + (x - (left + right) / 2) * scale; };
  const auto down = [&](double y) { return 0.5 + (y - (top + bottom) / 2) * scale; };
  for (Shape& shape : shapes) {
    const auto [x, y, w, h] = shape.area;
    shape.area = shape.form == Shape::Form::line
                     ? Picture::Area{across(x), down(y), across(w), down(h)}
                     : Picture::Area{across(x), down(y), w * scale, h * scale};
    if (shape.form == Shape::Form::disc && w == 0) shape.area.w = 0.012;
  }
}

}  // namespace

Picture picture_of(const Script& script, const GenomeShape& shape, GenesView genes) {
  if (!script.defines(Part::draw)) return genes_as_tiles(shape, genes);
  if (genes.empty()) return {.shapes = genes_as_tiles(shape, genes).shapes};
  ga::Context context(1);
  Picture made = {.shapes = shapes_in(script.call(Part::draw, shape, {genes}, context).numbers)};
  if (context.failure) return in_words(context.failure->message);
  fit(made.shapes);
  return made;
}

}  // namespace evodoku::own
