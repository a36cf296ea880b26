#include "cli/running.hpp"

#include <cstdint>
#include <format>
#include <functional>
#include <optional>
#include <string>

#include "base/text.hpp"
#include "cli/files.hpp"
#include "run/trace.hpp"
#include "session/solve.hpp"

namespace evodoku::cli {
namespace {

std::string why_it_ended(const Report& report) {
  switch (report.stop_reason) {
    case StopReason::failed: return report.error.substr(0, report.error.find_last_not_of('.') + 1);
    case StopReason::stall: return "it stalled; try --on-stall restart or another --seed";
    case StopReason::max_evaluations: return "the budget is spent; raise --max-evaluations";
    case StopReason::max_generations: return "the generations are spent; raise --max-generations";
    case StopReason::returned: return "evolve returned";

    case StopReason::time_limit: return "time ran out";
    default: return "the link stops here";
  }
}

std::string progress_line(const Run& run, std::uint64_t number) {
  const std::optional<double> target = run.problem().objective().target;
  return std::format(
      "{}eneration {}, {}, best {}{}", number > 0 ? "Puzzle " + with_commas(number) + ": g" : "G",
      with_commas(run.counters().generations), count_of(run.counters().evaluations, "evaluation"),
      format_number(run.objective()), target ? " of " + format_number(*target) : "");
}

}  // namespace

void TraceFile::begin(const Space::Facts& space) {
  if (flaws_) return;
  flaws_ = space.flaws;
  stream_ << trace_header(space) << (numbered_ ? ",puzzle\n" : "\n");
}

void TraceFile::add(const Run& run, std::uint64_t number) {
  Space::Facts space = run.space().facts();
  space.flaws = *flaws_;
  stream_ << trace_row(sample_of(run), space) << (numbered_ ? "," + std::to_string(number) : "")
          << '\n';
}

void TraceFile::flush() { write_or_exit(stream_, "the trace", ""); }

Report run_link(const Link& link, std::optional<double> time_limit, std::uint64_t number,
                Console& console, std::optional<TraceFile>& trace) {
  if (number > 0 && console.progress_due()) console.show_progress("Puzzle " + with_commas(number));
  std::function<void(const Run&)> add_row;
  if (trace) {
    trace->begin(Run(link.spec).space().facts());
    add_row = [&](const Run& run) { trace->add(run, number); };
  }
  const double start = now();
  const auto keep_going = [&](const Run& run) {
    if (console.progress_due()) console.show_progress(progress_line(run, number));
    return !time_limit || now() - start < *time_limit;
  };
  Report report = solve_spec(link.spec, link.until, keep_going, add_row);
  if (trace) trace->flush();
  report.seconds = now() - start;
  return report;
}

std::string outcome_in_words(const Report& report, const std::string& standing) {
  const std::string effort = std::format("{}, {}", format_duration(report.seconds),
                                         count_of(report.counters.evaluations, "evaluation"));
  if (report.status == Status::solved)
    return std::format("Solved ({}{}).", report.problem == "sudoku" ? "" : standing + ", ", effort);
  return std::format("{} ({}, {}): {}.",
                     report.status == Status::finished ? "Finished" : "Not solved", standing,
                     effort, why_it_ended(report));
}

}  // namespace evodoku::cli
