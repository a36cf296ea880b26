#pragma once

#include <cstdint>
#include <optional>

#include "run/report.hpp"
#include "run/run.hpp"

namespace evodoku {

/// Evolves a solution out of sight, for a hint or an export, and leaves the run on screen alone.
class Answer {
 public:
  explicit Answer(const Puzzle& puzzle) : run_(RunSpec(puzzle)) {}

  void advance(std::uint64_t work) { run_.run_to(run_.work() + work); }
  bool finished() const { return run_.stopped(); }
  std::optional<Grid> solution() const {
    return stop_reason_of(run_) == StopReason::solved ? std::optional(run_.champion())
                                                      : std::nullopt;
  }

 private:
  Run run_;
};

}  // namespace evodoku
