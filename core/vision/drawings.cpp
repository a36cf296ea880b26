#include "vision/drawings.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "vision/patches.hpp"

namespace evodoku::vision {
namespace {

/// 1 for a cell of a figure, 0 for one outside it, and -1 for one that says nothing.
using Figure = std::vector<int>;

/// The share of its rim at which the paper changes in one and the same way, or is outlined.
float shaded_share(const Borders& borders, const Figure& figure, bool may_be_outlined) {
  std::vector<Rgb> changes;
  Rgb mean = {};
  float outlined = 0;
  for (const SeenBorder& each : borders) {
    if (figure[each.before] + figure[each.after] != 1) continue;
    Rgb& inward = changes.emplace_back(each.change);
    for (int i = 0; i < 3; ++i) mean[i] += inward[i] *= figure[each.after] == 1 ? 1.0F : -1.0F;
    outlined += may_be_outlined && each.outlined > 0 ? 1.0F : 0.0F;
  }
  const auto count = static_cast<float>(changes.size());
  const float length = distance(mean, {}) + 1e-3F;
  const auto alike = std::ranges::count_if(changes, [&](const Rgb& each) {
    return (each[0] * mean[0] + each[1] * mean[1] + each[2] * mean[2]) / length >
           std::max(5.0F, 0.3F * length / count);
  });
  return std::max(static_cast<float>(alike), outlined) / count;
}

/// How much more ink a cell has toward the corners of one diagonal than of the other.
float lean_of(const Patch& grey, int diagonal) {
  constexpr int kLast = kPatchSide - 1;
  const float paper = quantile({grey.begin(), grey.end()}, 0.5F);
  std::array<std::array<float, 2>, 2> ink = {};
  for (int i = 3; i < 9; ++i) {
    for (int corner = 0; corner < 4; ++corner) {
      const int y = corner / 2 == 0 ? i : kLast - i;
      const int x = corner % 2 == corner / 2 ? i : kLast - i;
      ink[x == y ? 0 : 1][corner / 2] += std::abs(grey[y * kPatchSide + x] - paper) / 6;
    }
  }
  const int own = diagonal == kFalling ? 0 : 1;
  return std::ranges::min(ink[own]) - 1.3F * std::ranges::min(ink[1 - own]);
}

float diagonal_share(const Pyramid& picture, const Mesh& mesh, const Borders& borders,
                     int diagonal) {
  const int size = mesh.columns();
  const Pyramid::Level& level = picture.level_for(mesh.pitch(), 90);
  Figure figure(mesh.cell_count());
  float drawn = 0;
  for (int row = 0; row < size; ++row) {
    const int column = diagonal == kFalling ? row : size - 1 - row;
    figure[row * size + size - 1 - column] = -1;
    figure[row * size + column] = 1;
    const auto leans = [&](int at) {
      return lean_of(grey_patch(level, mesh, place_of(at, row), {0.5F, 0}, {0, 0.5F}), diagonal) >
             3;
    };
    // An ornament that every cell has is no line.
    drawn += 2 * row + 1 == size ||
                     (leans(column) && !(leans((column + 1) % size) && leans((column + 2) % size)))
                 ? 1.0F
                 : 0.0F;
  }
  // In a 4x4, the cells that an app highlights for one digit are often a diagonal.
  return std::max(drawn / static_cast<float>(size),
                  size > 4 ? shaded_share(borders, figure, false) : 0);
}

std::ptrdiff_t count_clear(const Borders& borders, float SeenBorder::* odds) {
  return std::ranges::count_if(borders, [&](const SeenBorder& each) { return each.*odds > 3; });
}

}  // namespace

Extras find_extras(const Pyramid& picture, const Mesh& mesh, const Borders& borders) {
  Extras extras;
  const auto weigh = [&](const Rules& clues, float share) {
    if (share > 0.87F) extras.clear.insert(extras.clear.end(), clues.begin(), clues.end());
    if (share > 0.6F) extras.possible.insert(extras.possible.end(), clues.begin(), clues.end());
  };
  for (const Clue& clue : both_diagonals())
    weigh({clue}, diagonal_share(picture, mesh, borders, clue.values[0]));
  if (mesh.columns() != 9) return extras;
  Figure figure(mesh.cell_count());
  for (const Clue& window : windows()) {
    for (const Cell cell : window.cells) figure[cell] = 1;
  }
  const auto outlines =
      std::ranges::count_if(borders, [](auto& each) { return each.outlined > 0; });
  weigh(windows(), shaded_share(borders, figure, outlines < 56));
  return extras;
}

std::vector<std::string> other_drawings(const Borders& borders) {
  std::vector<std::string> seen;
  if (count_clear(borders, &SeenBorder::crossed) >= 3) seen.emplace_back("lines through cells");
  if (count_clear(borders, &SeenBorder::dotted) >= 3)
    seen.emplace_back("dots or signs between cells");
  return seen;
}

bool has_outlines(const Borders& borders) {
  return count_clear(borders, &SeenBorder::outlined) >= 12;
}

}  // namespace evodoku::vision
