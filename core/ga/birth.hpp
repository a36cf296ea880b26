#pragma once

#include <cstdint>

#include "ga/crossover.hpp"
#include "ga/mutation.hpp"
#include "ga/selection.hpp"

namespace evodoku {

/// The random choices behind one child.
struct Birth {
  Pick first;
  Pick second;
  bool crossed = false;
  CrossoverChoices choices;
  Changes mutation;
};

/// One birth, with the child as it was after each stage. The grids are genomes.
struct BirthRecord {
  std::uint64_t generation = 0;
  /// Drawn at random: it has no parents, and `crossed` is the random grid.
  bool fresh = false;
  /// Which of the generation's children it is, from 0, and how many there will be.
  int index = 0;
  int children = 0;
  int survivors = 0;
  Birth birth;
  Grid stranger;
  Grid crossed;
  Grid mutated;
  Grid repaired;
  Grid finished;
  std::uint64_t assignments = 0;
  std::uint64_t moves = 0;
  int score = 0;
};

}  // namespace evodoku
