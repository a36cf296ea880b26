#include <format>
#include <fstream>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/each_entry.hpp"
#include "cli/files.hpp"
#include "cli/script_file.hpp"
#include "formats/line.hpp"
#include "formats/writers.hpp"
#include "genome/fitness.hpp"
#include "run/trace.hpp"
#include "session/solve.hpp"
#include "session/uniqueness.hpp"
#include "settings/input.hpp"

namespace evodoku::cli {
namespace {

std::string why_it_ended(const Report& report) {
  switch (report.stop_reason) {
    case StopReason::failed: return report.error.substr(0, report.error.find_last_not_of('.') + 1);
    case StopReason::stall: return "it stalled; try --on-stall restart or another --seed";
    case StopReason::max_evaluations: return "the budget is spent; raise --max-evaluations";
    case StopReason::max_generations: return "the generations are spent; raise --max-generations";
    case StopReason::time_limit: return "time ran out";
    default: return "the link stops here";
  }
}

/// The grid and then a comment, so that the output can be read back as puzzles.
std::string in_words(const Report& report, const RunSpec& spec) {
  const std::string grid = write_cells(*parse_cells(report.grid), spec.puzzle.symbols());
  const std::string rules =
      report.rules.empty() ? "" : " Rules: " + list_in_words(report.rules) + ".";
  if (report.status == Status::no_solution) return grid + " # No solution exists." + rules;
  const std::string effort = std::format("{}, {}", format_duration(report.seconds),
                                         count_of(report.counters.evaluations, "evaluation"));
  const std::string standing = report.cost
                                   ? std::format("cost {}", *report.cost)
                                   : std::format("score {} of {}", report.score, report.max_score);
  const std::string outcome =
      report.status == Status::solved
          ? std::format("Solved ({}).", effort)
          : std::format("Not solved ({}, {}): {}.", standing, effort, why_it_ended(report));
  return std::format("{} # {} {}{}{}{}", grid, outcome, report.note, report.note.empty() ? "" : " ",
                     who_did_the_work(report.counters, spec), rules);
}

std::string progress_line(const Run& run, std::uint64_t number) {
  return std::format("Puzzle {}: generation {}, {}, best {} of {}", with_commas(number),
                     with_commas(run.counters().generations),
                     count_of(run.counters().evaluations, "evaluation"), run.champion_score(),
                     max_score(run.spec().puzzle.geometry()));
}

Report solve_link(const Link& link, std::optional<double> time_limit, std::uint64_t number,
                  Console& console, std::ofstream& trace) {
  if (console.progress_due()) console.show_progress("Puzzle " + with_commas(number));
  const double start = now();
  const auto keep_going = [&](const Run& run) {
    if (console.progress_due()) console.show_progress(progress_line(run, number));
    return !time_limit || now() - start < *time_limit;
  };
  std::function<void(const Run&)> add_row;
  if (trace.is_open())
    add_row = [&](const Run& run) { trace << trace_row(sample_of(run)) << ',' << number << '\n'; };
  Report report = solve_spec(link.spec, link.until, keep_going, add_row);
  if (trace.is_open()) write_or_exit(trace, "the trace", "");
  report.seconds = now() - start;
  return report;
}

}  // namespace

Exit solve_command(const SolveArguments& arguments) {
  Result<Overrides> overrides =
      parse_overrides(arguments.preset, arguments.seed, arguments.settings);
  if (!overrides) return refuse(overrides.error());

  const Result<Script> script = read_script(arguments.script);
  if (!script) return refuse(script.error());
  overrides->script = *script;

  if (const Failure failure =
          check_overwrites({{"INPUT", arguments.input.path()}, {"--script", arguments.script}},
                           {{"--trace", arguments.trace}}))
    return refuse(*failure);
  std::ofstream trace;
  if (!arguments.trace.empty()) {
    trace.open(arguments.trace, std::ios::binary);
    if (!trace) return refuse(cannot_write("the file " + arguments.trace));
    trace << kTraceHeader << ",puzzle\n";
  }

  return for_each_entry(
      arguments.input, trace.is_open() ? 1 : arguments.jobs,
      [&](const Entry& entry, std::uint64_t number, Console& console) {
        std::vector<std::string> warnings = entry.warnings;
        const Result<Link> link =
            entry.link ? with_overrides(*entry.link, *overrides, warnings) : entry.link;

        Printout printout;
        for (const std::string& warning : warnings)
          printout.messages.push_back("warning: " + warning);
        Report report;
        if (link) {
          report = solve_link(*link, arguments.time_limit, number, console, trace);
          if (!arguments.assume_unique) count_solutions(report, link->spec.puzzle);
          printout.exit = report.status == Status::solved ? Exit::ok : Exit::unsolved;
          if (!arguments.json && !report.output.value_or("").empty())
            printout.messages.push_back("The script printed:\n" +
                                        std::string(trim(*report.output)));
          if (!arguments.json)
            printout.line = in_words(report, link->spec) + box_comment(link->spec.puzzle);
        } else {
          report.puzzle = entry.text;
          report.error = link.error().message;
          printout.messages.push_back(report.error);
          printout.exit = Exit::bad_input;
        }
        report.warnings = std::move(warnings);
        if (arguments.json) printout.line = to_json(entry, fields_of(report));
        return printout;
      });
}

}  // namespace evodoku::cli
