#pragma once

#include "app/app.hpp"

namespace evodoku {

/// Where evolution cannot finish a puzzle: the exact solver's answer, under its own name.
Dialog exact_answer_dialog(const Puzzle& puzzle);

}  // namespace evodoku
