#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "run/run.hpp"

namespace evodoku {

enum class Status : std::uint8_t { ready, running, paused, solved, gave_up, no_solution, invalid };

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
  /// Its grid keeps the rules that were read, but those may not be all. The `error` says why.
  unread_rule
};

std::string_view to_string(Status status);
std::string_view to_string(StopReason reason);

/// Why the run stopped by itself, if it has. `solved` comes from the independent check.
StopReason stop_reason_of(const Run& run);
/// The status of a run that ended for this reason.
Status status_for(StopReason reason);

/// A run as `evodoku solve --json` and `window.evodoku.state()` give it.
struct Report {
  std::string puzzle;
  std::string box;
  std::vector<std::string> rules;
  Status status = Status::invalid;
  StopReason stop_reason = StopReason::none;
  std::string grid;
  std::string preset;
  std::uint64_t seed = 0;
  int score = 0;
  int max_score = 0;
  std::optional<int> cost;
  /// The blanks that local search has left in a large grid.
  int unfilled = 0;
  /// The best grid's, where that is not its score.
  std::optional<double> fitness;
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

/// Leaves `seconds`, `link`, `warnings`, `solutions` and `note` to the caller.
Report report_of(const Run& run, Status status, StopReason reason);

struct Field {
  std::string_view name;
  std::variant<std::monostate, std::string, std::uint64_t, double, std::vector<std::string>> value;
};

/// The report's public names and values, in order.
std::vector<Field> fields_of(const Report& report);

/// Whether local search is all that ever changes its one grid.
bool is_lone_search(const Settings& settings);

/// "Logic fixed 12 cells, and evolution ran 30 generations."
std::string who_did_the_work(const Counters& counters, const RunSpec& spec);

}  // namespace evodoku
