#pragma once

#include <string_view>

#include "base/result.hpp"
#include "script/script.hpp"

namespace evodoku {

/// A function for the learner to complete, on a 9x9 whose rows are permutations.
struct Exercise {
  Part part;
  std::string_view starter;
  std::string_view answer;
  /// What is wrong with an attempt, if anything is.
  Failure (*check)(const Script& attempt);
};

/// By its function's name. Null if there is none.
const Exercise* find_exercise(std::string_view name);

}  // namespace evodoku
