#pragma once

#include "base/result.hpp"
#include "vision/mesh.hpp"
#include "vision/network.hpp"
#include "vision/proofread.hpp"

namespace evodoku::vision {

struct Reading {
  Transcript transcript;
  /// The right way up.
  Mesh mesh;
  /// Whether a cell has what a puzzle of this size cannot, such as a 7 in a 6x6.
  bool has_strays = false;
};

/// Reads one grid's digits and rules. What it saw and could not read is in the sheet's evidence.
Result<Reading> read_grid(const Image& rgba, const Pyramid& picture, const Networks& networks,
                          const Mesh& found);

}  // namespace evodoku::vision
