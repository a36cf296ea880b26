#pragma once

#include <cstdint>
#include <utility>

#include "ga/evolution.hpp"
#include "genome/fitness.hpp"
#include "genome/improvement.hpp"
#include "genome/layout.hpp"
#include "genome/settings.hpp"
#include "script/script.hpp"
#include "sudoku/puzzle.hpp"

// Sudoku as a problem for ga/, and settings as its operators.

namespace evodoku {

class SudokuProblem {
 public:
  using Gene = Digit;

  SudokuProblem(SharedLayout layout, const Settings& settings, Script script);

  int gene_count() const { return layout_->gene_count(); }
  void randomise(Genome genome, ga::Birth& birth) const;
  ga::Fitness fitness(GenomeView genome, ga::Birth& birth) const {
    return measure_ == Measure::distinct ? score(*layout_, genome) : other_fitness(genome, birth);
  }
  /// This only stops the search. The user is told "solved" after an independent check.
  bool is_solution(GenomeView genome, ga::Fitness fitness) const {
    return score_of(genome, fitness) == perfect_;
  }
  /// Of a genome that has this fitness.
  int score_of(GenomeView genome, ga::Fitness fitness) const {
    return measure_ == Measure::distinct ? static_cast<int>(fitness) : score(*layout_, genome);
  }

  const SharedLayout& layout() const { return layout_; }
  const Script& script() const { return script_; }

 private:
  ga::Fitness other_fitness(GenomeView genome, ga::Birth& birth) const;

  SharedLayout layout_;
  Measure measure_;
  Creation creation_;
  Script script_;
  int perfect_;
};

using Evolution = ga::Evolution<SudokuProblem, Improvement>;

int count_of_neighbours(const Settings& settings);
ga::Limits limits_of(const Settings& settings);
/// Of the grids, those that live on unchallenged when a generation ends.
Rate surviving_share(const Settings& settings);

ga::Setup<Digit> make_setup(const Settings& settings, const SharedLayout& layout,
                            const Script& script = {});
Evolution make_evolution(const Puzzle& puzzle, const Settings& settings, std::uint64_t seed,
                         const Script& script = {});

/// Whether a run under `from` can go on under `to`, or the first generation would differ.
bool can_continue(const Settings& from, const Settings& to);
/// Only between generations, and only where can_continue() holds.
void change_settings(Evolution& evolution, const Settings& settings);

}  // namespace evodoku
