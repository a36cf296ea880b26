#include "exact/doubt.hpp"

#include <string>

namespace evodoku {
namespace {

Error doubt_from(const Puzzle& puzzle, const std::string& finding) {
  const std::string& unread = puzzle.evidence().unread;
  return {"A rule may be missing: under those that were read, " + finding + "." +
          (unread.empty() ? "" : " " + unread)};
}

}  // namespace

bool has_setters_answer(const Puzzle& puzzle) {
  return puzzle.evidence().has_answer_for(puzzle.givens());
}

bool needs_counting(const Puzzle& puzzle) {
  return !puzzle.evidence().unread.empty() && !has_setters_answer(puzzle);
}

Failure doubt_about_answer(const Puzzle& puzzle, GridView grid, Solutions solutions) {
  if (has_setters_answer(puzzle)) {
    if (puzzle.evidence().answer == answer_digest(puzzle.givens(), grid)) return std::nullopt;
    return doubt_from(puzzle, "the puzzle has a solution that is not the setter's");
  }
  if (!needs_counting(puzzle) || solutions == Solutions::one) return std::nullopt;
  return doubt_from(puzzle, solutions == Solutions::several
                                ? "the puzzle has several solutions"
                                : "the puzzle could not be shown to have just one solution");
}

Failure doubt_about_puzzle(const Puzzle& puzzle, const ExactSolver& solver) {
  const Solutions solutions = solver.verdict();
  if (solutions == Solutions::none) return doubt_about_no_solution(puzzle);
  // Which of them the solver met first is chance.
  if (solutions == Solutions::several && has_setters_answer(puzzle))
    return doubt_from(puzzle, "the puzzle has several solutions, and only one is the setter's");
  if (!solver.solution() && has_setters_answer(puzzle)) return std::nullopt;
  return doubt_about_answer(puzzle, solver.solution().value_or(Grid()), solutions);
}

Failure doubt_about_no_solution(const Puzzle& puzzle) {
  if (puzzle.evidence().unread.empty()) return std::nullopt;
  return Error{"A rule may have been misread, since those that were read leave no solution. " +
               puzzle.evidence().unread};
}

}  // namespace evodoku
