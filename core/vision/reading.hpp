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
};

/// Reads one grid's digits and rules. What it saw and could not read is in the sheet's evidence.
Result<Reading> read_grid(const Image& rgba, const Pyramid& picture, const Networks& networks,
                          const Mesh& found);

}  // namespace evodoku::vision
