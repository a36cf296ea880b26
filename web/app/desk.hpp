#pragma once

#include <cstdint>
#include <string>

#include "app/aids.hpp"
#include "app/inspection.hpp"
#include "app/pacer.hpp"
#include "session/session.hpp"

namespace evodoku {

/// A run, and all that the page keeps about it.
struct Desk {
  Session session{Link(RunSpec(Puzzle::empty({})))};
  /// The puzzle's name, if it has one.
  std::string title;
  Aids aids;
  Inspection inspection;
  Pacer pacer;
  /// Goes up whenever the run may have been replaced.
  std::uint64_t commands_run = 0;
};

}  // namespace evodoku
