#pragma once

#include <optional>

#include "session/session.hpp"

namespace evodoku {

/// While Solve works on a large grid, every core runs a seed of its own in a worker. The run on
/// screen is the first of those seeds, at the pace that drawing leaves it.
class SeedRace {
 public:
  /// Starts or stops the workers. Returns the winning run, once.
  std::optional<EndedRun> follow(const Session& session);

 private:
  std::optional<RunSpec> raced_;
};

}  // namespace evodoku
