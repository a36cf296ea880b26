#include <algorithm>
#include <format>
#include <functional>
#include <ostream>
#include <vector>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/each_entry.hpp"
#include "cli/files.hpp"
#include "cli/running.hpp"
#include "cli/script_file.hpp"
#include "formats/writers.hpp"
#include "grids/input.hpp"
#include "grids/settings.hpp"
#include "lab/plan.hpp"
#include "script/advice.hpp"
#include "session/solve.hpp"
#include "settings/request.hpp"
#include "solving/sudoku_space.hpp"

namespace evodoku::cli {
namespace {

/// The grid and then a comment, so that the output can be read back as puzzles.
std::string in_words(const Report& report, const RunSpec& spec) {
  const Puzzle& puzzle = *puzzle_in(*spec.problem);
  const std::string grid = write_cells(
      report.genome.empty() ? puzzle.givens() : grid_of(report.genome), puzzle.symbols());
  const std::string rules =
      puzzle.rules().empty() ? "" : " Rules: " + list_in_words(rule_names(puzzle.rules())) + ".";
  if (report.status == Status::no_solution) return grid + " # No solution exists." + rules;
  const auto score = static_cast<int>(report.objective);
  const auto unfilled = std::ranges::count(report.genome, kBlank);
  const std::string standing =
      unfilled > 0 ? count_of(unfilled, "unfilled cell")
      : report.preset == "blocks"
          ? std::format("cost {}", block_cost(puzzle.geometry(), score))
          : std::format("score {} of {}", score, max_score(puzzle.geometry()));
  return std::format("{} # {} {}{}{}{}", grid, outcome_in_words(report, standing), report.note,
                     report.note.empty() ? "" : " ", who_did_the_work(report.counters, spec),
                     rules);
}

/// A record has these fields even if there is no puzzle.
std::vector<Field> fields_of_unread(const std::string& text) {
  return {{"puzzle", text}, {"grid", {}},      {"box", {}}, {"rules", std::vector<std::string>()},
          {"score", 0.0},   {"max-score", 0.0}};
}

Printout solve_entry(Entry entry, const SolveArguments& arguments, const Overrides& overrides,
                     const std::function<Report(const Link&)>& solve) {
  const Result<Link> link =
      entry.link ? with_flags(*entry.link, overrides, entry.warnings) : entry.link;
  Printout printout = warnings_of(entry);
  Report report;
  if (link) {
    report = solve(*link);
    judge(report, *link->spec.problem, arguments.assume_unique);
  } else {
    report.own = fields_of_unread(entry.text);
    report.error = link.error().message;
  }
  report.warnings = entry.warnings;
  if (arguments.json) printout.line = to_json(entry, fields_of(report, false));
  if (report.status == Status::invalid) {
    printout.messages.push_back(report.error);
    printout.exit = Exit::bad_input;
    return printout;
  }
  printout.exit = report.status == Status::solved ? Exit::ok : Exit::unsolved;
  if (report.status == Status::no_solution && !report.error.empty())
    printout.messages.push_back(report.error);
  if (arguments.json) return printout;
  if (!report.output.value_or("").empty())
    printout.messages.push_back("The script printed:\n" + std::string(trim(*report.output)));
  printout.line = in_words(report, link->spec) + box_comment(entry.puzzle());
  return printout;
}

}  // namespace

Exit solve_command(const SolveArguments& arguments) {
  Result<Overrides> overrides =
      parse_overrides(sudoku_table(), arguments.preset, arguments.seed, arguments.settings);
  if (!overrides) return refuse(overrides.error());

  if (!arguments.script.empty()) {
    const Result<std::string> source = read_script(arguments.script);
    if (!source) return refuse(source.error());
    // Any puzzle will do to find its mistakes. Each run tells it of its own.
    overrides->script = lab::standard_puzzles()[0].problem->script_of(*source);
    if (const Failure failure = overrides->script.objection())
      return refuse(in_script(*failure, arguments.script));
    if (const std::string words = near_misses(overrides->script); !words.empty())
      Console().print({.messages = {"warning: " + words}});
  }

  if (const Failure failure =
          check_overwrites({{"INPUT", arguments.input.path()}, {"--script", arguments.script}},
                           {{"--trace", arguments.trace}}))
    return refuse(*failure);
  Result<Source> source = Source::open(arguments.input);
  if (!source) return refuse(source.error());
  std::optional<GrowingFile> trace;
  std::optional<TraceFile> rows;
  if (!arguments.trace.empty()) {
    Result<GrowingFile> file = GrowingFile::open(arguments.trace);
    if (!file) return refuse(file.error());
    rows.emplace(trace.emplace(std::move(*file)).stream(), true);
  }

  const Exit exit =
      for_each_entry(*source, trace ? 1 : arguments.jobs,
                     [&](const Entry& entry, std::uint64_t number, Console& console) {
                       return solve_entry(entry, arguments, *overrides, [&](const Link& link) {
                         return run_link(link, arguments.time_limit, number, console, rows);
                       });
                     });
  if (!trace) return exit;
  if (exit == Exit::bad_input && trace->replaces())
    return refuse({arguments.trace + " was left as it was."});
  rows->begin(Run(RunSpec(Puzzle::empty({}))).space().facts());
  const Failure failure = trace->commit();
  return failure ? refuse(*failure) : exit;
}

}  // namespace evodoku::cli
