#pragma once

#include <string>

#include "exact/solver.hpp"
#include "session/session.hpp"

namespace evodoku {

/// Where a run stands, in plain words.
struct Narration {
  std::string headline;
  std::string detail;
};

Narration narrate(const Session& session);

/// "one solution", "checking...".
std::string verdict_in_words(const ExactSolver& checker);

}  // namespace evodoku
