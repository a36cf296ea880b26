#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "script/script.hpp"

// Help for the mistakes that students make most.

namespace evodoku {

/// "crossover(a, b, free) returns one child."
std::string_view signature_of(Part part);

/// The error, and what is likely to mend it. `part` is the function that was being called, if any.
std::string with_advice(std::string error, std::optional<Part> part = std::nullopt);

/// A sentence for each function that the engine does not call, though its name is nearly a part's.
std::string near_misses(const Script& script);

/// A sentence, if a syntax error on that line is good Python that this one lacks.
std::string unsupported_in(std::string_view source, int line, std::string_view error);

}  // namespace evodoku
