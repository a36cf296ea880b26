#pragma once

#include <cstdint>
#include <optional>

#include "base/result.hpp"
#include "vision/mesh.hpp"
#include "vision/rules.hpp"

// docs/pictures.md describes the reading of pictures. The steps, each in its own file:
//
//   image -> tiles -> lattice -> survey -> locate -> cells -> network -> ink -> rules

namespace evodoku::vision {

/// A picture is shrunk to this before it is read.
constexpr int kLongestSide = 2048;

/// Why a picture of this size is refused, if it is. Ask before decoding it.
Failure check_picture_size(std::int64_t width, std::int64_t height);

struct Scan {
  Transcript transcript;
  /// In the picture as it was read.
  Corners corners;
  /// The grid alone, square, the right way up, and brightened if it is dim.
  Image straightened;
};

/// Finds the puzzle in an opaque RGBA picture, or takes it to be within these corners, and reads
/// it.
Result<Scan> scan_picture(const Image& picture, const Network& network,
                          const std::optional<Corners>& corners = std::nullopt);

}  // namespace evodoku::vision
