#pragma once

#include <string_view>

#include "app/app.hpp"

// A file or pasted text as the instance of a problem other than Sudoku.

namespace evodoku {

/// The kind that text which starts so may be an instance of, or null.
const ProblemKind* kind_wanting(const App& app, std::string_view start);

/// Makes it the problem of the plan being designed, or else the user's.
Failure open_instance(App& app, const ProblemKind& kind, std::string_view bytes);

}  // namespace evodoku
