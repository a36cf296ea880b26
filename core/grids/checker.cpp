#include "grids/checker.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "exact/doubt.hpp"
#include "solving/sudoku_space.hpp"

namespace evodoku {

SudokuChecker::SudokuChecker(Puzzle puzzle, std::uint64_t budget) : puzzle_(std::move(puzzle)) {
  if (budget > 0) solver_.emplace(puzzle_, budget);
}

void SudokuChecker::accept(GenesView solution, bool forced) {
  forced_ = forced && !solver_;
  if (forced_) return;
  if (!solver_) solver_.emplace(puzzle_, 0);
  // Much more is spent where the verdict hangs on it.
  solver_->accept(grid_of(solution), needs_counting(puzzle_) ? 4 * ExactSolver::kDefaultBudget
                                                             : kSecondSolutionEffort);
}

Checker::Solvable SudokuChecker::solvable() const {
  if (count() == Solutions::none) return Solvable::no;
  return forced_ || (solver_ && solver_->solution()) ? Solvable::yes : Solvable::unknown;
}

std::string SudokuChecker::verdict() const {
  switch (count()) {
    case Solutions::none: return "no solution";
    case Solutions::one: return "one solution";
    case Solutions::several: return "several solutions";
    case Solutions::unknown: break;
  }
  if (!finished()) return "checking\u2026";
  return solvable() == Solvable::yes ? "at least one solution" : "too hard to count its solutions";
}

std::string_view SudokuChecker::excuse() const {
  if (solvable() == Solvable::no)
    return "No digit is given twice, yet the grid cannot be completed. One wrong given is the "
           "usual cause.";
  return is_large(puzzle_.size()) && finished() && solvable() == Solvable::unknown
             ? "The exact solver has given up on it. Local search may do better."
             : "";
}

Failure SudokuChecker::doubt() const {
  if (puzzle_.evidence() == Evidence() || !solver_ || !finished()) return std::nullopt;
  return doubt_about_puzzle(puzzle_, *solver_);
}

Judgement SudokuChecker::judge(GenesView solution) const {
  Judgement judgement = {.pending = needs_counting(puzzle_) && !finished(),
                         .solutions = to_string(count())};
  if (puzzle_.evidence() != Evidence())
    judgement.doubt = doubt_about_answer(puzzle_, grid_of(solution), count());
  // The setter's own answer needs no caveat.
  if (judgement.doubt || count() == Solutions::one || has_setters_answer(puzzle_)) return judgement;
  judgement.ambiguous = count() == Solutions::several && !is_large(puzzle_.size());
  judgement.note =
      judgement.ambiguous ? "This is one of several solutions, so a given or a rule may be missing."
      : count() == Solutions::several ? "It is one of several solutions, as is usual at this size."
                                      : "It is not known whether this is the only solution.";
  return judgement;
}

}  // namespace evodoku
