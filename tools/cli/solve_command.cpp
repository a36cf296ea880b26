#include <format>
#include <functional>
#include <ostream>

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
  const std::string standing = report.unfilled > 0 ? count_of(report.unfilled, "unfilled cell")
                               : report.cost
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

/// The file of `--trace`. The first puzzle decides which columns it has.
class TraceFile {
 public:
  explicit TraceFile(std::ostream& stream) : stream_(stream) {}

  void begin(bool large) {
    if (!large_) stream_ << trace_header(large_.emplace(large)) << ",puzzle\n";
  }
  void add(const Run& run, std::uint64_t number) {
    stream_ << trace_row(sample_of(run), large_ == true) << ',' << number << '\n';
  }
  void flush() { write_or_exit(stream_, "the trace", ""); }

 private:
  std::ostream& stream_;
  std::optional<bool> large_;
};

Report solve_link(const Link& link, std::optional<double> time_limit, std::uint64_t number,
                  Console& console, std::optional<TraceFile>& trace) {
  if (console.progress_due()) console.show_progress("Puzzle " + with_commas(number));
  const double start = now();
  const auto keep_going = [&](const Run& run) {
    if (console.progress_due()) console.show_progress(progress_line(run, number));
    return !time_limit || now() - start < *time_limit;
  };
  std::function<void(const Run&)> add_row;
  if (trace) {
    trace->begin(is_large(link.spec.puzzle.size()));
    add_row = [&](const Run& run) { trace->add(run, number); };
  }
  Report report = solve_spec(link.spec, link.until, keep_going, add_row);
  if (trace) trace->flush();
  report.seconds = now() - start;
  return report;
}

Printout solve_entry(Entry entry, const SolveArguments& arguments, const Overrides& overrides,
                     const std::function<Report(const Link&)>& solve) {
  const Result<Link> link =
      entry.link ? with_overrides(*entry.link, overrides, entry.warnings) : entry.link;
  Printout printout = warnings_of(entry);
  Report report;
  if (link) {
    report = solve(*link);
    judge(report, link->spec.puzzle, arguments.assume_unique);
  } else {
    report.puzzle = entry.text;
    report.error = link.error().message;
  }
  report.warnings = entry.warnings;
  if (arguments.json) printout.line = to_json(entry, fields_of(report));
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
  printout.line = in_words(report, link->spec) + box_comment(link->spec.puzzle);
  return printout;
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
  Result<Source> source = Source::open(arguments.input);
  if (!source) return refuse(source.error());
  std::optional<GrowingFile> trace;
  std::optional<TraceFile> rows;
  if (!arguments.trace.empty()) {
    Result<GrowingFile> file = GrowingFile::open(arguments.trace);
    if (!file) return refuse(file.error());
    rows.emplace(trace.emplace(std::move(*file)).stream());
  }

  const Exit exit =
      for_each_entry(*source, trace ? 1 : arguments.jobs,
                     [&](const Entry& entry, std::uint64_t number, Console& console) {
                       return solve_entry(entry, arguments, *overrides, [&](const Link& link) {
                         return solve_link(link, arguments.time_limit, number, console, rows);
                       });
                     });
  if (!trace) return exit;
  if (exit == Exit::bad_input && trace->replaces())
    return refuse({arguments.trace + " was left as it was."});
  rows->begin(false);
  const Failure failure = trace->commit();
  return failure ? refuse(*failure) : exit;
}

}  // namespace evodoku::cli
