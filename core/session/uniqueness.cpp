#include "session/uniqueness.hpp"

#include "exact/doubt.hpp"
#include "formats/line.hpp"

namespace evodoku {
namespace {

Solutions count_beside(const Report& solved, const Puzzle& puzzle) {
  // Propagation keeps every solution.
  if (puzzle.given_count() + solved.counters.propagated == puzzle.geometry().cell_count())
    return Solutions::one;
  ExactSolver solver(puzzle, 0);
  solver.accept(*parse_cells(solved.grid), second_solution_effort(puzzle));
  return solver.finish();
}

}  // namespace

std::string_view caveat_for(Solutions solutions, int size) {
  if (solutions == Solutions::several && is_large(size))
    return "It is one of several solutions, as is usual at this size.";
  if (solutions == Solutions::several)
    return "This is one of several solutions, so a given or a rule may be missing.";
  return solutions == Solutions::unknown ? "It is not known whether this is the only solution."
                                         : "";
}

void note_solutions(Report& report, Solutions solutions, int size) {
  if (report.status != Status::solved) return;
  report.solutions = to_string(solutions);
  report.note = caveat_for(solutions, size);
}

void weigh_evidence(Report& report, const Puzzle& puzzle, Solutions solutions) {
  const bool has_grid =
      report.status == Status::solved || report.stop_reason == StopReason::unread_rule;
  const Failure doubt = has_grid ? doubt_about_answer(puzzle, *parse_cells(report.grid), solutions)
                        : report.status == Status::no_solution ? doubt_about_no_solution(puzzle)
                                                               : std::nullopt;
  if (doubt) report.error = doubt->message;
  if (!has_grid) return;
  // The setter's own answer needs no caveat either.
  if (doubt || has_setters_answer(puzzle)) report.note.clear();
  if (!doubt) return;
  report.stop_reason = StopReason::unread_rule;
  report.status = status_for(report.stop_reason);
  report.solutions = to_string(solutions);
}

std::uint64_t second_solution_effort(const Puzzle& puzzle) {
  return needs_counting(puzzle) ? 4 * ExactSolver::kDefaultBudget : kSecondSolutionEffort;
}

void judge(Report& report, const Puzzle& puzzle, bool assume_unique) {
  Solutions solutions = Solutions::unknown;
  if (report.status == Status::solved && (!assume_unique || needs_counting(puzzle))) {
    solutions = count_beside(report, puzzle);
    if (!assume_unique) note_solutions(report, solutions, puzzle.size());
  }
  weigh_evidence(report, puzzle, solutions);
}

}  // namespace evodoku
