#include "vision/scan.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "vision/cells.hpp"
#include "vision/ink.hpp"
#include "vision/locate.hpp"

namespace evodoku::vision {
namespace {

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

int count_clashes(const Sheet& sheet) {
  return static_cast<int>(
      std::ranges::count(find_conflicts(Geometry::of(sheet.shape), sheet.givens), true));
}

Transcript transcribe_grid(const Image& picture, const Mesh& mesh,
                           std::span<const Opinion> opinions, float wide_boxes) {
  const std::vector<float> players = players_chances(picture, mesh, opinions);
  if (mesh.columns() != 6) return transcribe(*default_shape(mesh.columns()), opinions, players);
  const Transcript wide = transcribe({2, 3}, opinions, players);
  const Transcript tall = transcribe({3, 2}, opinions, players);
  // Where the lines do not say, the rules may.
  const bool is_tall =
      std::abs(wide_boxes) > 0.08F ? wide_boxes < 0 : tall.doubtful.size() < wide.doubtful.size();
  return is_tall ? tall : wide;
}

struct Reading {
  Transcript transcript;
  Mesh mesh;
};

Result<Reading> read_grid(const Image& picture, const Pyramid& pyramid, const Network& network,
                          const Located& grid) {
  const CellCutter cutter(pyramid, grid.mesh);
  const int way = way_up(network, cutter, grid.mesh);
  const Mesh mesh = grid.mesh.turned(way);
  const std::vector<Opinion> opinions = read_cells(network, cutter, mesh);
  Transcript transcript =
      transcribe_grid(picture, mesh, opinions, way % 2 == 0 ? grid.wide_boxes : -grid.wide_boxes);

  const Sheet& sheet = transcript.sheet;
  transcript.sound &= std::ranges::none_of(opinions, [&](const Opinion& opinion) {
    return std::ranges::max_element(opinion.chances) - opinion.chances.begin() > mesh.columns();
  });
  const int digits = count_digits(sheet.filled());
  if (digits < sheet.shape.size() - 1)
    return Error{"The grid in the picture has too few digits to be a Sudoku."};
  if (2 * count_clashes(sheet) > digits || 4 * std::ssize(transcript.doubtful) > 3 * digits)
    return Error{
        "The grid in the picture cannot be read as a Sudoku. If it is one, try a sharper picture."};
  return Reading{std::move(transcript), mesh};
}

/// Whether two sightings are of the same cells.
bool are_same(const Mesh& one, const Mesh& other) {
  return one.columns() == other.columns() && std::ranges::all_of(one.corners(), [&](Point corner) {
           return std::ranges::any_of(other.corners(), [&](Point near) {
             return (near - corner).length() < 0.15F * one.pitch();
           });
         });
}

/// The likeliest grid, unless one in the same place makes a sounder puzzle.
Result<Reading> read_likeliest(const Image& picture, const Pyramid& pyramid,
                               const Network& network) {
  constexpr std::size_t kMostTried = 6;
  const Sighting sighting = find_grids(pyramid);
  std::vector<Mesh> tried;
  std::optional<Result<Reading>> first;
  for (const Located& grid : sighting.grids) {
    if (tried.size() == kMostTried) break;
    if (std::ranges::any_of(tried, [&](const Mesh& mesh) { return are_same(mesh, grid.mesh); }))
      continue;
    // A neighbour must not stand in for a puzzle that is merely hard to read.
    const bool has_reading = first && *first;
    if (has_reading && !(*first)->mesh.contains(grid.mesh.middle())) continue;
    tried.push_back(grid.mesh);
    Result<Reading> reading = read_grid(picture, pyramid, network, grid);
    if (reading && reading->transcript.sound) return reading;
    if (!grid.may_be_part && (!first || (!has_reading && reading))) first = std::move(reading);
  }
  if (sighting.saw_larger_grid && !(first && *first))
    return Error{
        "The grid in the picture is larger than 9x9. Pictures are read at 9x9, 6x6 and 4x4."};
  return first.value_or(Error{"No Sudoku grid was found in the picture."});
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

Result<Scan> scan_picture(const Image& picture, const Network& network,
                          const std::optional<Corners>& corners) {
  const Pyramid pyramid(picture);
  const Result<Reading> reading =
      corners ? read_grid(picture, pyramid, network, grid_within(pyramid, *corners))
              : read_likeliest(picture, pyramid, network);
  if (!reading && corners)
    return Error{"No Sudoku can be read there. Are those just the corners of its outer lines?"};
  if (!reading) return reading.error();
  return Scan{reading->transcript, reading->mesh.corners(), straightened(picture, reading->mesh)};
}

}  // namespace evodoku::vision
