#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "run/run.hpp"

namespace evodoku {

/// A figure of a run by its name in assets/lessons.txt. Nothing for an unknown name, or before the
/// run has a population. `solution` is for the figures that compare with it; it may be empty.
std::optional<double> figure_of(std::string_view name, const Run& run, GenesView solution);

/// Replaces each {name} with that figure, or with an ellipsis while there is none.
std::string fill_in(std::string_view text, const Run& run, GenesView solution);

}  // namespace evodoku
