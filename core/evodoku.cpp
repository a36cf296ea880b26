#include "evodoku.hpp"

#include "exact/doubt.hpp"
#include "exact/solver.hpp"
#include "grids/input.hpp"
#include "grids/settings.hpp"
#include "session/solve.hpp"
#include "solving/sudoku_space.hpp"

namespace evodoku {
namespace {

Result<Link> read(std::string_view text, std::string_view box, std::string_view alphabet,
                  std::vector<std::string>& warnings) {
  const Result<ReadOptions> options = parse_read_options(box, alphabet);
  if (!options) return options.error();
  return read_input(text, *options, warnings);
}

Result<Link> plan(std::string_view text, const SolveOptions& options,
                  std::vector<std::string>& warnings) {
  const std::string seed = options.seed ? std::to_string(*options.seed) : "";
  const Result<Overrides> overrides =
      parse_overrides(sudoku_table(), options.preset, seed, options.settings);
  if (!overrides) return overrides.error();
  const Result<Link> link = read(text, options.box, options.alphabet, warnings);
  return link ? with_overrides(*link, *overrides, warnings) : link;
}

}  // namespace

std::string_view version() { return EVODOKU_VERSION; }

SolveResult solve(std::string_view puzzle_or_link, const SolveOptions& options) {
  SolveResult result;
  const Result<Link> link = plan(puzzle_or_link, options, result.warnings);
  if (!link) {
    result.status = to_string(Status::invalid);
    result.error = link.error().message;
    return result;
  }

  Report report = solve_spec(link->spec, link->until, [&](const Run& run) {
    const Counters counters = run.counters();
    return !options.keep_going ||
           options.keep_going({counters.generations, counters.evaluations,
                               static_cast<int>(run.objective()),
                               static_cast<int>(*run.problem().objective().target)});
  });
  const Puzzle& puzzle = *puzzle_in(*link->spec.problem);
  judge(report, *link->spec.problem, options.assume_unique);
  result.status = to_string(report.status);
  result.stop_reason = to_string(report.stop_reason);
  result.error = report.error;
  result.puzzle = to_line(puzzle.givens());
  result.grid = report.genome.empty() ? result.puzzle : to_line(grid_of(report.genome));
  result.generations = report.counters.generations;
  result.evaluations = report.counters.evaluations;
  result.propagated = report.counters.propagated;
  result.assignments = report.counters.assignments;
  result.moves = report.counters.moves;
  result.work = report.work;
  result.digest = report.digest;
  result.link = report.link;
  result.solutions = report.solutions;
  result.rules = rule_names(puzzle.rules());
  return result;
}

CheckResult check(std::string_view puzzle_or_link, std::string_view box,
                  std::string_view alphabet) {
  CheckResult result;
  const Result<Link> link = read(puzzle_or_link, box, alphabet, result.warnings);
  if (link) {
    const Puzzle& puzzle = *puzzle_in(*link->spec.problem);
    result.puzzle = to_line(puzzle.givens());
    result.rules = rule_names(puzzle.rules());
    ExactSolver solver(puzzle);
    result.solutions = to_string(solver.finish());
    if (const Failure doubt = doubt_about_puzzle(puzzle, solver))
      result.warnings.push_back(doubt->message);
  } else {
    result.error = link.error().message;
  }
  return result;
}

}  // namespace evodoku
