#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/result.hpp"
#include "base/rng.hpp"
#include "ga/notes.hpp"

namespace evodoku::ga {

/// What an operator is handed besides its genomes.
struct Context {
  explicit Context(std::uint64_t seed) : rng(seed) {}

  /// Ends the run. The child is dropped, whatever state it is in.
  void fail(std::string message) {
    if (!failure) failure = Error{std::move(message)};
  }

  /// The run's only source of chance.
  Rng rng;
  /// Where to write down what it chose. Null unless someone is watching.
  Notes* notes = nullptr;

  /// Generations since the population was last drawn at random, and children so far in this one.
  std::uint64_t age = 0;
  int index = 0;

  /// Where the mutation struck, if it made just one change.
  std::optional<int> mutated_gene;
  /// The child's own mutation rate or the like, where that evolves. See Setup::self_adapts.
  float strategy = 0;

  /// A crossover's second child, if it made one. See Setup::keeps_siblings.
  std::vector<double> sibling;
  /// From a fitness that knows better than its number whether the genome is a solution.
  std::optional<bool> solves;
  /// Over the whole run: what scripts have printed, the steps that they took, their STATE, their
  /// highest fitness, and the line on which that divided by zero at a solution.
  std::string log;
  std::uint64_t steps = 0;
  std::vector<double> state;
  std::optional<double> highest;
  int divided_on = 0;
  Failure failure;
};

}  // namespace evodoku::ga
