#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "run/run.hpp"

namespace evodoku {

/// A run with no target cannot be solved or give up. It is `finished`.
enum class Status : std::uint8_t {
  ready,
  running,
  paused,
  solved,
  gave_up,
  no_solution,
  invalid,
  finished
};

enum class StopReason : std::uint8_t {
  none,
  solved,
  stall,
  max_evaluations,
  time_limit,
  until,
  no_solution,
  /// An operator ended the run, and the report's `error` says why.
  failed,
  max_generations,
  /// Its solution keeps the rules that were read, but those may not be all. The `error` says why.
  unread_rule,
  /// A script's own loop came to its end.
  returned
};

std::string_view to_string(Status status);
std::string_view to_string(StopReason reason);

/// Why the run stopped by itself, if it has. `solved` comes from the independent check.
StopReason stop_reason_of(const Run& run);
/// The status of a run that ended for this reason.
Status status_for(StopReason reason, const Problem& problem);

/// A run as `--json` and `window.evodoku.state()` give it.
struct Report {
  std::string_view problem;
  /// Those that only this kind of problem has.
  std::vector<Field> own;
  Status status = Status::invalid;
  StopReason stop_reason = StopReason::none;
  std::string preset;
  std::uint64_t seed = 0;
  /// Of the best ever. The fitness is there only if it is not just the objective.
  Genes genome;
  double objective = 0;
  std::optional<double> fitness;
  /// As an exact solver has it.
  std::optional<double> optimum;
  /// With a script: what it printed last.
  std::optional<std::string> output;
  Counters counters;
  std::uint64_t work = 0;
  double seconds = 0;
  std::string digest;
  std::string link;
  std::vector<std::string> warnings;
  std::string error;
  /// Once it is solved: "one", "several" or "unknown", and what to tell the user unless it is one.
  std::string solutions;
  std::string note;
};

/// Leaves `seconds`, `link`, `warnings` and the exact solver's part to the caller.
Report report_of(const Run& run, Status status, StopReason reason);

/// For a report of a solution. A doubt takes `solved` back.
void add_judgement(Report& report, const Judgement& judgement);

/// For a run that gave up, if the exact solver found no solution either.
constexpr std::string_view kMayHaveNoSolution =
    "There may be no solution: the exact solver could neither find one nor rule one out.";

/// The report's public names and values, in order.
std::vector<Field> fields_of(Report report, bool with_genome = true);

/// Whether local search is all that ever changes its one individual.
bool is_lone_search(const SettingsTable& table, const Settings& settings);

/// "Logic fixed 12 cells, and evolution ran 30 generations."
std::string who_did_the_work(const Counters& counters, const RunSpec& spec);

}  // namespace evodoku
