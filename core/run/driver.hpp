#pragma once

#include <cstdint>
#include <limits>

#include "genome/evolution.hpp"

// Drives the GA in slices of work, and accounts for what it did.

namespace evodoku {

constexpr std::uint64_t kNoWorkLimit = std::numeric_limits<std::uint64_t>::max();

struct Counters {
  /// Generations finished after generation 0. A restart's random population counts as one.
  std::uint64_t generations = 0;
  /// Individuals created and scored.
  std::uint64_t evaluations = 0;
  std::uint64_t restarts = 0;
  /// Cells fixed by propagation before generation 0.
  int propagated = 0;
  /// Cells assigned while repairing children.
  std::uint64_t assignments = 0;
  /// Cells changed by local search.
  std::uint64_t moves = 0;
};

/// All that can be seen of a solved run of one grid that never restarted.
struct RunEnding {
  Grid solution;
  std::uint64_t generations = 0;
  std::uint64_t moves = 0;
  std::uint64_t random_state = 0;
};

/// It can pause after any evaluation or local-search move, and how the work is sliced never changes
/// the result. A copy is a checkpoint.
class Driver {
 public:
  Driver(const Puzzle& puzzle, const Settings& settings, std::uint64_t seed,
         const Script& script = {});

  /// Works until work() reaches the limit, `last` is born or a generation ends. Returns whether one
  /// ended.
  bool advance(std::uint64_t work_limit, ga::Id last, ga::Observer* observer);
  /// Only between generations, and only where can_continue() holds.
  void change_settings(const Settings& settings) { evodoku::change_settings(evolution_, settings); }
  /// In place of the whole run.
  void end_as(const RunEnding& ending);

  const Evolution& evolution() const { return evolution_; }
  Counters counters() const;
  /// Evaluations, plus moves and assignments at what they cost in time beside one.
  std::uint64_t work() const;
  /// Hashes the population and the counters.
  std::uint64_t digest() const;

 private:
  /// Of all but the evaluations, in units of which an evaluation costs one for each cell.
  std::uint64_t other_cost() const;

  Evolution evolution_;
  std::uint64_t cells_;
  int propagated_;
};

}  // namespace evodoku
