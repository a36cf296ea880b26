#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ga/birth.hpp"
#include "run/run.hpp"

namespace evodoku {

/// One birth, with the child as it was after each stage.
struct BirthRecord {
  ga::Id id = 0;
  std::uint64_t generation = 0;
  /// Where it lives, if it does.
  int place = ga::kNobody;
  /// Drawn at random: it has no parents, and `crossed` is the random genome.
  bool fresh = false;
  /// A copy of its one parent, from another island.
  bool migrant = false;
  /// Which of the generation's children it is, from 0, and how many there will be.
  int index = 0;
  int children = 0;
  /// The ranks of the parents that were selected, and the second parent if it was a random one.
  std::vector<int> parents;
  Genes random_mate;
  ga::Notes notes;
  Genes crossed;
  Genes mutated;
  Genes finished;
  ga::Fitness fitness = 0;
  ga::Fate fate;
  /// If an earlier child had won the rival's place: its fitness, which was the one to match.
  std::optional<ga::Fitness> successor;
};

/// Lets the run make its next birth, and listens. It must be between births, and not have stopped.
BirthRecord record_birth(Run& run);

}  // namespace evodoku
