#include "vision/pencil.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace evodoku::vision {
namespace {

std::ptrdiff_t digit_in(const Opinion& opinion) {
  return std::ranges::max_element(opinion.chances) - opinion.chances.begin();
}

void make_blank(Opinion& opinion, float chance) {
  for (float& each : opinion.chances) each *= 1 - chance;
  opinion.chances[0] += chance;
}

}  // namespace

void drop_pencil_marks(std::span<Opinion> opinions, std::span<const Glyph> glyphs, bool all_small) {
  std::vector<float> heights;
  // In some fonts a 1 and a 2 are short.
  std::array<float, 17> tallest = {};
  for (std::size_t cell = 0; cell < glyphs.size(); ++cell) {
    const auto digit = digit_in(opinions[cell]);
    if (digit == 0 || glyphs[cell].height == 0) continue;
    heights.push_back(glyphs[cell].height);
    tallest[digit] = std::max(tallest[digit], glyphs[cell].height);
  }
  if (heights.size() < 4) return;
  const float usual = quantile(heights, 0.7F);
  for (std::size_t cell = 0; cell < glyphs.size(); ++cell) {
    const Glyph& glyph = glyphs[cell];
    const auto digit = digit_in(opinions[cell]);
    if (digit == 0 || glyph.height == 0 || (!all_small && !glyph.alone)) continue;
    const float share = glyph.height / std::clamp(tallest[digit], 0.7F * usual, usual);
    const bool is_mark = all_small
                             ? share < 0.75F || (!glyph.alone && glyphs.size() <= 81)
                             : share < 0.6F || (share < 0.8F && glyph.offset.length() > 0.14F);
    if (is_mark || share < (all_small ? 0.86F : 0.72F))
      make_blank(opinions[cell], is_mark ? 0.98F : 0.4F);
  }
}

}  // namespace evodoku::vision
