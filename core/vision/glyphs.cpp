#include "vision/glyphs.hpp"

#include <algorithm>
#include <cmath>

namespace evodoku::vision {
namespace {

/// A cell is sampled this many times across, over this part of it.
constexpr int kGlyphSamples = 64;
constexpr float kGlyphReach = 0.88F;
constexpr float kSampleSide = kGlyphReach / kGlyphSamples;

Point offset_of(int sample) {
  return place_of(sample % kGlyphSamples, sample / kGlyphSamples) * kSampleSide -
         Point{kGlyphReach, kGlyphReach} * 0.5F;
}

/// From 0 for paper to 1 for the strongest ink in the middle. Empty if there is none there.
std::vector<float> ink_in(const Pyramid::Level& level, const Mesh& mesh, int cell) {
  const Point centre = mesh.centre_of(cell);
  const Point middle = mesh.at(centre);
  const Point across = mesh.at(centre + Point{0.5F, 0}) - mesh.at(centre - Point{0.5F, 0});
  const Point down = mesh.at(centre + Point{0, 0.5F}) - mesh.at(centre - Point{0, 0.5F});
  std::vector<float> ink(std::size_t{kGlyphSamples} * kGlyphSamples);
  for (int i = 0; i < std::ssize(ink); ++i)
    ink[i] = level.at(middle + across * offset_of(i).x + down * offset_of(i).y);
  const float paper = quantile(ink, 0.5F);
  float strongest = 0;
  for (int i = 0; i < std::ssize(ink); ++i) {
    const auto [x, y] = offset_of(i);
    if (x * x + y * y < 0.06F && std::abs(ink[i] - paper) > std::abs(strongest))
      strongest = ink[i] - paper;
  }
  if (std::abs(strongest) < 25) return {};
  for (float& each : ink) each = std::clamp((each - paper) / strongest, 0.0F, 1.0F);
  return ink;
}

/// Takes the samples that are joined to this one out of `inked`. One that reaches the rim is a
/// line.
std::vector<int> take_mark(std::vector<char>& inked, int first) {
  std::vector<int> mark = {first};
  inked[first] = 0;
  bool at_rim = false;
  for (std::size_t next = 0; next < mark.size(); ++next) {
    for (int step = 0; step < 9; ++step) {
      const int x = mark[next] % kGlyphSamples + step % 3 - 1;
      const int y = mark[next] / kGlyphSamples + step / 3 - 1;
      if (std::min(x, y) < 0 || std::max(x, y) == kGlyphSamples) {
        at_rim = true;
      } else if (inked[y * kGlyphSamples + x] != 0) {
        inked[y * kGlyphSamples + x] = 0;
        mark.push_back(y * kGlyphSamples + x);
      }
    }
  }
  return at_rim ? std::vector<int>() : mark;
}

Glyph glyph_in(const std::vector<float>& ink) {
  std::vector<char> inked;
  inked.reserve(ink.size());
  for (const float each : ink) inked.push_back(each > 0.4F ? 1 : 0);
  std::vector<int> largest;
  std::size_t all = 0;
  for (int i = 0; i < std::ssize(ink); ++i) {
    if (inked[i] == 0) continue;
    const std::vector<int> mark = take_mark(inked, i);
    all += mark.size();
    if (mark.size() > largest.size()) largest = mark;
  }
  if (largest.empty()) return {};
  const auto [left, right] =
      std::ranges::minmax(largest, {}, [](int i) { return i % kGlyphSamples; });
  const auto [top, bottom] = std::ranges::minmax(largest);
  // A stroke's ink is its width times its length, and its edges are twice that length.
  float mass = 0;
  float edges = 0;
  for (int y = std::max(top / kGlyphSamples - 3, 0);
       y < std::min(bottom / kGlyphSamples + 3, kGlyphSamples - 1); ++y) {
    for (int x = std::max(left % kGlyphSamples - 3, 0);
         x < std::min(right % kGlyphSamples + 3, kGlyphSamples - 1); ++x) {
      const float* const here = &ink[y * kGlyphSamples + x];
      mass += here[0];
      edges += Point{here[1] - here[0], here[kGlyphSamples] - here[0]}.length();
    }
  }
  return {
      offset_of(bottom).y - offset_of(top).y + kSampleSide,
      Point{offset_of(left).x + offset_of(right).x, offset_of(top).y + offset_of(bottom).y} * 0.5F,
      offset_of(right).x - offset_of(left).x + kSampleSide, 2 * kSampleSide * mass / edges,
      5 * largest.size() > 4 * all};
}

}  // namespace

std::vector<Glyph> measure_glyphs(const Pyramid& picture, const Mesh& mesh) {
  const Pyramid::Level& level = picture.level_for(mesh.pitch(), 130);
  std::vector<Glyph> glyphs;
  glyphs.reserve(mesh.cell_count());
  for (int cell = 0; cell < mesh.cell_count(); ++cell)
    glyphs.push_back(glyph_in(ink_in(level, mesh, cell)));
  return glyphs;
}

float zoom_for(const std::vector<Glyph>& glyphs) {
  std::vector<float> heights;
  for (const Glyph& each : glyphs) {
    if (each.alone && each.height > 0.1F && each.offset.length() < 0.12F)
      heights.push_back(std::max(each.height, each.width));
  }
  if (7 * heights.size() < glyphs.size()) return 1;
  const float usual = quantile(heights, 0.7F);
  return usual < 0.38F ? usual / 0.48F : 1;
}

}  // namespace evodoku::vision
