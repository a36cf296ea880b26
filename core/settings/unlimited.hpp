#pragma once

#include "problem/settings.hpp"

namespace evodoku {

/// Without the limits that would end a run before its evaluations are spent, which would make a
/// comparison unfair. A stall that only restarts it stays.
inline Settings without_limits(Settings settings) {
  settings.max_generations = 0;
  if (settings.on_stall == OnStall::stop) settings.stall = 0;
  return settings;
}

}  // namespace evodoku
