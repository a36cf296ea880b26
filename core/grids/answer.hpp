#pragma once

#include <cstdint>
#include <optional>

#include "grids/sudoku_problem.hpp"
#include "run/run.hpp"

namespace evodoku {

/// The best grid of a Sudoku's run through all restarts. Before the first, its givens.
Grid best_grid(const Run& run);

/// Evolves a solution out of sight, for a hint or an export, and leaves the run on screen alone.
class Answer {
 public:
  explicit Answer(const Puzzle& puzzle) : run_(RunSpec(puzzle)) {}

  void advance(std::uint64_t work) { run_.run_to(run_.work() + work); }
  const Problem& problem() const { return run_.problem(); }
  bool finished() const { return run_.stopped(); }
  std::optional<Grid> solution() const {
    return run_.solved() ? std::optional(best_grid(run_)) : std::nullopt;
  }

 private:
  Run run_;
};

}  // namespace evodoku
