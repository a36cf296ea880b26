#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "cli/output.hpp"
#include "settings/link.hpp"

// What `solve` and `evolve` have in common.

namespace evodoku::cli {

/// The file of `--trace`. The first run decides which columns it has.
class TraceFile {
 public:
  /// With `numbered`, the last column is the puzzle's number.
  TraceFile(std::ostream& stream, bool numbered) : stream_(stream), numbered_(numbered) {}

  void begin(const Space::Facts& space);
  void add(const Run& run, std::uint64_t number);
  void flush();

 private:
  std::ostream& stream_;
  bool numbered_;
  std::optional<std::span<const FlawKind>> flaws_;
};

/// `number` is the puzzle's, or 0.
Report run_link(const Link& link, std::optional<double> time_limit, std::uint64_t number,
                Console& console, std::optional<TraceFile>& trace);

/// "Solved (12 ms, 300 evaluations).", or else with its standing and why it ended.
std::string outcome_in_words(const Report& report, const std::string& standing);

}  // namespace evodoku::cli
