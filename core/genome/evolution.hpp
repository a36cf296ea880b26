#pragma once

#include <cstdint>
#include <utility>

#include "ga/evolution.hpp"
#include "genome/fitness.hpp"
#include "genome/improvement.hpp"
#include "genome/layout.hpp"
#include "genome/settings.hpp"
#include "sudoku/puzzle.hpp"

// Sudoku as a problem for ga/, and settings as its operators.

namespace evodoku {

class SudokuProblem {
 public:
  using Gene = Digit;

  explicit SudokuProblem(SharedLayout layout)
      : layout_(std::move(layout)), perfect_(max_score(layout_->geometry())) {}

  int gene_count() const { return layout_->gene_count(); }
  void randomise(Genome genome, ga::Birth& birth) const {
    evodoku::randomise(*layout_, genome, birth.rng);
  }
  int fitness(GenomeView genome, ga::Birth& /*birth*/) const { return score(*layout_, genome); }
  /// This only stops the search. The user is told "solved" after an independent check.
  bool is_solution(GenomeView /*genome*/, ga::Fitness fitness) const { return fitness == perfect_; }

  const SharedLayout& layout() const { return layout_; }

 private:
  SharedLayout layout_;
  ga::Fitness perfect_;
};

using Evolution = ga::Evolution<SudokuProblem, Improvement>;

ga::Setup<Digit> make_setup(const Settings& settings, const SharedLayout& layout);
Evolution make_evolution(const Puzzle& puzzle, const Settings& settings, std::uint64_t seed);

/// Whether a run under `from` can go on under `to`, or the first generation would differ.
bool can_continue(const Settings& from, const Settings& to);
/// Only between generations, and only where can_continue() holds.
void change_settings(Evolution& evolution, const Settings& settings);

}  // namespace evodoku
