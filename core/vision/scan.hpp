#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/result.hpp"
#include "vision/reading.hpp"

// docs/pictures.md describes the reading of pictures, step by step.

namespace evodoku::vision {

/// A picture is shrunk to this before it is read.
constexpr int kLongestSide = 2048;

/// Why a picture of this size is refused, if it is. Ask before decoding it.
Failure check_picture_size(std::int64_t width, std::int64_t height);

struct Scan {
  /// Row by row. There is at least one.
  std::vector<Reading> puzzles;
  /// The largest and most central.
  std::size_t likeliest = 0;
};

/// Finds the puzzles in an opaque RGBA picture, or takes one to be within these corners, and reads
/// them.
Result<Scan> scan_picture(const Image& picture, const Networks& networks,
                          const std::optional<Corners>& corners = std::nullopt);

/// The grid alone, square, and brightened if it is dim.
Image straightened(const Image& picture, const Mesh& mesh);

}  // namespace evodoku::vision
