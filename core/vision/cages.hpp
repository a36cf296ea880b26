#pragma once

#include <optional>
#include <vector>

#include "sudoku/digits.hpp"
#include "vision/borders.hpp"
#include "vision/patches.hpp"

namespace evodoku::vision {

/// The chance of no sum, and of each up to 45.
using SumChances = std::vector<float>;

constexpr bool is_possible_sum(int sum, int cells, int size) {
  const int least = cells * (cells + 1) / 2;
  return sum >= least && sum <= least + cells * (size - cells);
}

struct SeenCage {
  std::vector<Cell> cells;
  /// Of the cell where its sum is written.
  int head = 0;
  SumChances chances;
  /// Whether its outline and the sums leave its shape in doubt.
  bool unsure = false;
};

/// Whether enough parts the cells, besides boxes, for it to be worth looking for sums.
bool may_have_cages(const Borders& borders, int size);

/// Which of Mesh::turned() puts sums in the cells' top left corners, if any does.
std::optional<int> way_of_sums(const Network& network, const LineCutter& cutter, const Mesh& mesh);

std::vector<SumChances> read_sums(const Network& network, const LineCutter& cutter,
                                  const Mesh& mesh);

using Cages = std::vector<SeenCage>;

/// The cages that outlines, colours or heavy lines make, if the sums agree with one of those. After
/// the likeliest way come any that differ in a few cells which could be in either of two.
std::vector<Cages> find_cages(const Borders& borders, const std::vector<SumChances>& sums,
                              int size);

}  // namespace evodoku::vision
