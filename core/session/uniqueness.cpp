#include "session/uniqueness.hpp"

#include "formats/line.hpp"

namespace evodoku {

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

void count_solutions(Report& report, const Puzzle& puzzle) {
  if (report.status != Status::solved) return;
  // Propagation keeps every solution.
  if (puzzle.given_count() + report.counters.propagated == puzzle.geometry().cell_count())
    return note_solutions(report, Solutions::one, puzzle.size());

  ExactSolver solver(puzzle, 0);
  solver.accept(*parse_cells(report.grid), kSecondSolutionEffort);
  note_solutions(report, solver.finish(), puzzle.size());
}

}  // namespace evodoku
