#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/rng.hpp"
#include "exact/cover_search.hpp"
#include "sudoku/candidates.hpp"
#include "sudoku/narrower.hpp"
#include "sudoku/puzzle.hpp"

namespace evodoku {

enum class Solutions : std::uint8_t { none, one, several, unknown };

std::string_view to_string(Solutions solutions);

/// Counts solutions up to two by backtracking. It informs the user and the tests; the GA cannot
/// link to it. Effort is counted in cells visited, so a budget takes similar time at every size.
class ExactSolver {
 public:
  /// About a second of native time at most.
  static constexpr std::uint64_t kDefaultBudget = 50'000'000;

  explicit ExactSolver(const Puzzle& puzzle, std::uint64_t budget = kDefaultBudget);
  /// The seed orders the guesses, and so decides which of several solutions is found first.
  ExactSolver(Candidates start, std::uint64_t budget, std::uint64_t seed);

  /// Takes a solution that was found elsewhere, and gives it this much effort to find another. It
  /// looks near that one first, which is where a second mostly is.
  void accept(const Grid& solution, std::uint64_t effort);

  /// Searches for about this much more effort, pausing early on finding a solution.
  void advance(std::uint64_t effort);
  /// Searches until it has a solution or has finished.
  void find_first();
  Solutions finish();

  bool finished() const { return verdict_ != Solutions::unknown || effort_ >= budget_; }
  /// `unknown` until it has finished, and afterwards if the budget ran out.
  Solutions verdict() const { return verdict_; }
  /// The first solution found.
  const std::optional<Grid>& solution() const { return solution_; }
  std::uint64_t effort() const { return effort_; }

 private:
  /// Returns whether the visit found a new solution.
  bool visit();
  bool visit_large();
  /// Returns whether it is new.
  bool note_solution(const Grid& grid);
  void start_from(Candidates start);
  void guess();
  /// Deduces what a variant's rules force.
  void narrow(Candidates& marks);

  // One or the other.
  std::optional<Candidates> start_;
  std::optional<CoverSearch> large_;
  std::uint64_t budget_;
  Rng rng_;
  std::vector<Candidates> stack_;  // Entries past depth_ are kept for their storage.
  int depth_ = 0;
  std::vector<std::uint32_t> failures_;  // By unit.
  // For a variant: the failures by cell, and by depth the cell of the latest guess.
  std::optional<Narrower> narrower_;
  std::vector<std::uint32_t> blame_;
  std::vector<int> guessed_;
  std::uint64_t effort_ = 0;
  std::uint64_t dead_ends_ = 0;
  std::uint64_t restart_at_ = 100;
  Solutions verdict_ = Solutions::unknown;
  std::optional<Grid> solution_;
  Grid guide_;  // Guesses follow it where they can.
};

inline Solutions count_solutions(const Puzzle& puzzle) { return ExactSolver(puzzle).finish(); }

}  // namespace evodoku
