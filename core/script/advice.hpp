#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "script/script.hpp"

// Help for the mistakes that students make most.

namespace evodoku {

/// "mutate(genome) changes a genome in place." A Sudoku's genome is a grid.
std::string_view signature_of(Part part, bool on_grids);

/// The error, and what is likely to mend it. `part` is the function that was being called, if any.
std::string with_advice(std::string error, std::optional<Part> part = std::nullopt,
                        bool on_grids = false);

/// A sentence for each function that nothing calls, and each constant that is nearly the engine's.
std::string near_misses(const Script& script);

/// What to say of an error in loading a script, which the interpreter found at that line, or 0.
std::string load_error_in_words(std::string_view source, int line, const std::string& error);

}  // namespace evodoku
