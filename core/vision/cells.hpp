#pragma once

#include <array>
#include <numeric>
#include <vector>

#include "sudoku/symbols.hpp"
#include "vision/patches.hpp"

namespace evodoku::vision {

struct Opinion {
  /// Of a blank, and of each digit. Pencil marks are a blank. They add up to less than 1 if it may
  /// be no symbol of this puzzle.
  std::array<float, 17> chances = {};
  /// Log odds, which mean something only for a digit.
  float handwritten = 0;

  float total() const { return std::accumulate(chances.begin(), chances.end(), 0.0F); }
};

struct Writing {
  Symbols symbols;
  std::vector<Opinion> opinions;
};

/// The eight ways up are those of Mesh::turned().
int way_up(const Network& network, const DigitCutter& cutter, const Mesh& mesh);

/// In the alphabet that fits best. Where it is unsure of a cell, it takes the mean of several
/// looks.
Writing read_cells(const Network& network, const DigitCutter& cutter, const Mesh& mesh);

/// Whether several rows or columns have a number beside them.
bool has_clues_outside(const Network& network, const DigitCutter& cutter, const Mesh& mesh);

}  // namespace evodoku::vision
