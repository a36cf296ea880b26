#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace evodoku::vision {

constexpr int kPatchSide = 32;
/// A cell, row by row: about 0 for paper and 1 for ink.
using Patch = std::array<float, std::size_t{kPatchSide} * kPatchSide>;

struct Opinion {
  /// Of a blank, and of each digit. Pencil marks are a blank.
  std::array<float, 10> chances = {};
  /// These two are log odds, and mean something only for a digit.
  float handwritten = 0;
  float turned = 0;
};

/// Four convolutions and two dense layers. tools/camera/train.py makes its weights.
class Network {
 public:
  static Result<Network> load(std::string_view bytes);

  Opinion judge(const Patch& patch) const;

  struct Layer {
    std::vector<float> weights;
    std::vector<float> scales;
    std::vector<float> offsets;
  };

 private:
  std::vector<Layer> layers_;
};

}  // namespace evodoku::vision
