#include "vision/scan.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "vision/locate.hpp"

namespace evodoku::vision {
namespace {

/// Whether two sightings are of the same cells.
bool are_same(const Mesh& one, const Mesh& other) {
  return one.columns() == other.columns() && std::ranges::all_of(one.corners(), [&](Point corner) {
           return std::ranges::any_of(other.corners(), [&](Point near) {
             return (near - corner).length() < 0.15F * one.pitch();
           });
         });
}

/// The first of these that can be read, unless another in the same place makes a sounder puzzle.
/// Nothing if none is a whole grid.
std::optional<Result<Reading>> read_likeliest(const Image& picture, const Pyramid& pyramid,
                                              const Networks& networks,
                                              std::span<const Located> grids) {
  constexpr std::size_t kMostTried = 6;
  std::vector<Mesh> tried;
  std::optional<Result<Reading>> first;
  for (const Located& grid : grids) {
    if (tried.size() == kMostTried) break;
    if (std::ranges::any_of(tried, [&](const Mesh& mesh) { return are_same(mesh, grid.mesh); }))
      continue;
    // A neighbour must not stand in for a puzzle that is merely hard to read.
    const bool has_reading = first && *first;
    if (has_reading && !(*first)->mesh.contains(grid.mesh.middle())) continue;
    tried.push_back(grid.mesh);
    Result<Reading> reading = read_grid(picture, pyramid, networks, grid.mesh);
    // A few cells of a larger grid may well have one solution.
    const auto is_beyond_chance = [&] {
      return !reading->has_strays && (grid.mesh.columns() > 4 || grid.merit > 1);
    };
    if (reading && reading->transcript.is_sound() && (!grid.may_be_part || is_beyond_chance()))
      return reading;
    if (!grid.may_be_part && (!first || (!has_reading && reading))) first = std::move(reading);
  }
  return first;
}

/// Adds the clear grids that lie elsewhere and are not much smaller.
void read_others(const Image& picture, const Pyramid& pyramid, const Networks& networks,
                 std::vector<Located> grids, std::vector<Reading>& puzzles) {
  constexpr int kMostPuzzles = 12;
  const float area = puzzles[0].mesh.area();
  Mesh last = puzzles[0].mesh;
  for (int tries = 1; tries < kMostPuzzles; ++tries) {
    std::erase_if(grids, [&](const Located& grid) {
      return grid.may_be_part || grid.fit < kClearFit || grid.mesh.area() < 0.3F * area ||
             last.contains(grid.mesh.middle()) || grid.mesh.contains(last.middle());
    });
    if (grids.empty()) return;
    last = grids[0].mesh;
    if (Result<Reading> reading = read_grid(picture, pyramid, networks, last))
      puzzles.push_back(std::move(*reading));
  }
}

/// Row by row, as the first of them is upright.
Scan in_reading_order(std::vector<Reading> puzzles) {
  const Mesh first = puzzles[0].mesh;
  const Corners corners = first.corners();
  const Point across = corners[1] - corners[0];
  const Point down = corners[3] - corners[0];
  std::vector<std::size_t> order(puzzles.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t index) {
    const Point away = (puzzles[index].mesh.middle() - first.middle()) * (1 / across.cross(down));
    return std::pair(std::lround(1.3F * across.cross(away)), away.cross(down));
  });
  Scan scan;
  scan.puzzles.reserve(order.size());
  for (const std::size_t index : order) {
    if (index == 0) scan.likeliest = scan.puzzles.size();
    scan.puzzles.push_back(std::move(puzzles[index]));
  }
  return scan;
}

Error why_not_read(const Extent& extent) {
  const auto [fewer, more] = std::minmax(extent.columns, extent.rows);
  const std::string cells = std::to_string(fewer) + " by " + std::to_string(more) + " cells";
  if (extent.cut_off)
    return {"Part of the grid is outside the picture, which shows " + cells + "."};
  if (extent.columns != extent.rows)
    return {"The grid in the picture seems to have " + cells +
            ", and a Sudoku is square. Part of it may be hidden."};
  return {"The grid in the picture has " + cells +
          ". Pictures are read at 4x4, 6x6, 9x9, 12x12 and 16x16."};
}

}  // namespace

Failure check_picture_size(std::int64_t width, std::int64_t height) {
  constexpr std::int64_t kMostMegapixels = 110;
  constexpr std::int64_t kShortestSide = 64;
  const std::string size =
      "The picture is " + with_commas(width) + " by " + with_commas(height) + " pixels";
  if (width * height > kMostMegapixels * 1'000'000)
    return Error{size + ", and the limit is " + std::to_string(kMostMegapixels) + " megapixels."};
  const auto [shorter, longer] = std::minmax(width, height);
  if (shorter < kShortestSide * std::max<std::int64_t>(1, longer / kLongestSide))
    return Error{size + ", which is too " + (shorter < kShortestSide ? "small" : "long") +
                 " to read."};
  return std::nullopt;
}

Result<Scan> scan_picture(const Image& picture, const Networks& networks,
                          const std::optional<Corners>& corners) {
  const Pyramid pyramid(picture);
  if (corners) {
    Result<Reading> reading =
        read_grid(picture, pyramid, networks, grid_within(pyramid, *corners).mesh);
    // Corners that are amiss make lines cross cells, as a variant's do.
    const auto has_puzzle = [](const Sheet& sheet) {
      return has_rule(sheet.rules, Rule::killer) ||
             count_digits(sheet.filled()) >= sheet.shape.size() - 1;
    };
    if (reading && has_puzzle(reading->transcript.sheet)) return Scan{{std::move(*reading)}};
    return Error{"No Sudoku can be read there. Are those just the corners of its outer lines?"};
  }
  const Sighting sighting = find_grids(pyramid);
  std::optional<Result<Reading>> first = read_likeliest(picture, pyramid, networks, sighting.grids);
  if (!first && sighting.extent) return why_not_read(*sighting.extent);
  if (!first) return Error{"No Sudoku grid was found in the picture."};
  if (!*first) return first->error();
  std::vector<Reading> puzzles = {std::move(**first)};
  read_others(picture, pyramid, networks, sighting.grids, puzzles);
  return in_reading_order(std::move(puzzles));
}

Image straightened(const Image& picture, const Mesh& mesh) {
  constexpr int kSide = 720;
  Image out = {kSide, kSide, 4};
  std::vector<float> brightest;
  brightest.reserve(kSide);
  const float step = static_cast<float>(mesh.columns()) / kSide;
  for (int i = 0; i < kSide; ++i)
    brightest.push_back(
        std::ranges::max(picture.colour_at(mesh.at(place_of(i, i * 37 % kSide) * step))));
  const float gain = 255 / std::clamp(quantile(brightest, 0.99F) * 1.08F, 85.0F, 255.0F);
  for (int i = 0; i < kSide * kSide; ++i) {
    const Rgb colour = picture.colour_at(mesh.at(place_of(i % kSide, i / kSide) * step));
    for (int channel = 0; channel < 4; ++channel)
      out.bytes[4 * i + channel] =
          channel < 3 ? static_cast<std::uint8_t>(std::min(gain * colour[channel], 255.0F)) : 255;
  }
  return out;
}

}  // namespace evodoku::vision
