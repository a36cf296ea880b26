#include "vision/cells.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace evodoku::vision {
namespace {

/// A patch's side, in cells.
constexpr float kPatchReach = 1.1F;

struct Tones {
  float paper = 0;
  /// How far the darkest and the lightest of the middle are from it.
  float dark = 0;
  float light = 0;
};

std::vector<float> inside(const Patch& patch, int margin) {
  std::vector<float> values;
  for (int y = margin; y < kPatchSide - margin; ++y) {
    for (int x = margin; x < kPatchSide - margin; ++x) values.push_back(patch[y * kPatchSide + x]);
  }
  return values;
}

Tones tones_of(const Patch& grey) {
  const float paper = quantile(inside(grey, 4), 0.5F);
  const std::vector<float> middle = inside(grey, 6);
  return {paper, paper - quantile(middle, 0.028F), quantile(middle, 0.972F) - paper};
}

}  // namespace

CellCutter::CellCutter(const Pyramid& picture, const Mesh& mesh)
    : level_(picture.level_for(mesh.pitch(), 90)) {
  std::vector<float> papers;
  std::vector<float> darks;
  std::vector<float> lights;
  for (int cell = 0; cell < mesh.columns() * mesh.rows(); ++cell) {
    const Tones tones = tones_of(grey(mesh, cell, {}, 1));
    papers.push_back(tones.paper);
    darks.push_back(tones.dark);
    lights.push_back(tones.light);
  }
  // A fifth of the cells at least have digits.
  const float dark = quantile(darks, 0.89F);
  const float light = quantile(lights, 0.89F);
  dark_ = light > dark;
  usual_contrast_ = std::max(dark, light);
  usual_paper_ = quantile(papers, 0.5F);
}

Patch CellCutter::grey(const Mesh& mesh, int cell, Point shift, float zoom) const {
  constexpr int kSamples = 2 * kPatchSide;
  const Point centre = place_of(cell % mesh.columns(), cell / mesh.columns()) + shift;
  const float half = zoom * kPatchReach / 2;
  const auto corner = [&](float x, float y) { return mesh.at(centre + Point{x, y}); };
  const Corners corners = {corner(-half, -half), corner(half, -half), corner(half, half),
                           corner(-half, half)};
  Patch patch = {};
  for (int y = 0; y < kSamples; ++y) {
    const float down = (static_cast<float>(y) + 0.5F) / kSamples;
    const Point left = corners[0] + (corners[3] - corners[0]) * down;
    const Point step = (corners[1] + (corners[2] - corners[1]) * down - left) * (1.0F / kSamples);
    for (int x = 0; x < kSamples; ++x)
      patch[y / 2 * kPatchSide + x / 2] +=
          level_.at(left + step * (static_cast<float>(x) + 0.5F)) / 4;
  }
  return patch;
}

Patch CellCutter::cut(const Mesh& mesh, int cell, Point shift, float zoom) const {
  Patch patch = grey(mesh, cell, shift, zoom);
  auto [paper, usual, opposite] = tones_of(patch);
  if (dark_) std::swap(usual, opposite);
  // An app may show the chosen cell in reverse.
  const bool reversed = opposite > 2.5F * usual;
  // In a shadow all is fainter. Ink much fainter than that is from the other side, and stays faint.
  const float light = dark_ ? 1 : std::clamp(paper / std::max(usual_paper_, 1.0F), 0.4F, 1.0F);
  const float full = std::max({reversed ? opposite : usual, 0.6F * usual_contrast_ * light, 8.0F});
  for (float& value : patch)
    value = std::clamp((reversed == dark_ ? paper - value : value - paper) / full, -1.0F, 1.5F);
  return patch;
}

int way_up(const Network& network, const CellCutter& cutter, const Mesh& mesh) {
  constexpr std::size_t kEnough = 10;
  const int size = mesh.columns();
  const int count = size * size;
  std::vector<int> inked;
  // In an order that goes all over the grid.
  for (int i = 0; i < count && inked.size() < kEnough; ++i) {
    if (network.judge(cutter.cut(mesh, i * 7 % count)).chances[0] < 0.1F)
      inked.push_back(i * 7 % count);
  }
  int best = 0;
  float least = 0;
  for (int way = 0; way < 8; ++way) {
    const Mesh turned = mesh.turned(way);
    const auto [a, b, c, d] = turned.corners();
    // Pictures are mostly upright, and seldom mirrored.
    float odds = (way < 4 ? 0.0F : 6.0F) - 2 * (b - a).x / std::max((b - a).length(), 1.0F);
    for (const int cell : inked) {
      int column = cell % size;
      int row = cell / size;
      if (way >= 4) column = size - 1 - column;
      for (int turn = 0; turn < way % 4; ++turn) row = size - 1 - std::exchange(column, row);
      odds +=
          std::clamp(network.judge(cutter.cut(turned, row * size + column)).turned, -6.0F, 6.0F);
    }
    if (way > 0 && odds >= least) continue;
    best = way;
    least = odds;
  }
  return best;
}

std::vector<Opinion> read_cells(const Network& network, const CellCutter& cutter,
                                const Mesh& mesh) {
  constexpr std::array<std::pair<Point, float>, 4> kOtherLooks = {{{{0.04F, 0.03F}, 1},
                                                                   {{-0.04F, -0.03F}, 1},
                                                                   {{0.02F, -0.03F}, 1.08F},
                                                                   {{-0.02F, 0.03F}, 0.93F}}};
  std::vector<Opinion> opinions;
  for (int cell = 0; cell < mesh.columns() * mesh.rows(); ++cell) {
    Opinion& mean = opinions.emplace_back(network.judge(cutter.cut(mesh, cell)));
    if (std::ranges::max(mean.chances) > 0.998F) continue;
    for (float looks = 2; const auto& [shift, zoom] : kOtherLooks) {
      const Opinion other = network.judge(cutter.cut(mesh, cell, shift, zoom));
      for (int digit = 0; digit < 10; ++digit)
        mean.chances[digit] += (other.chances[digit] - mean.chances[digit]) / looks;
      mean.handwritten += (other.handwritten - mean.handwritten) / looks;
      ++looks;
    }
    if (mean.chances[0] < 0.1F) continue;
    // A small hand is taken for a pencil mark until it is seen close to.
    const Opinion close = network.judge(cutter.cut(mesh, cell, {}, 0.72F));
    if (close.chances[0] > 0.05F || close.handwritten < 1) continue;
    for (int digit = 0; digit < 10; ++digit)
      mean.chances[digit] += (close.chances[digit] - mean.chances[digit]) * 0.75F;
    mean.handwritten = close.handwritten;
  }
  return opinions;
}

}  // namespace evodoku::vision
