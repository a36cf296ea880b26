#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace evodoku::vision {

constexpr int kPatchSide = 32;
/// Part of a cell, row by row: about 0 for paper and 1 for ink.
using Patch = std::array<float, std::size_t{kPatchSide} * kPatchSide>;

/// Four convolutions and two dense layers. tools/camera/train.py makes its weights, and says what
/// its outputs are.
struct Network {
  struct Layer {
    std::vector<float> weights;
    std::vector<float> scales;
    std::vector<float> offsets;
  };

  std::vector<float> scores(const Patch& patch) const;

  std::vector<Layer> layers;
};

struct Networks {
  /// The three files of assets/networks, one after another in this order.
  static Result<Networks> load(std::string_view bytes);

  Network borders;
  Network digits;
  Network sums;
};

/// Scores as chances that add up to 1.
std::vector<float> softmax(std::vector<float> scores);

}  // namespace evodoku::vision
