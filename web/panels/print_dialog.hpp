#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "app/app.hpp"
#include "setter/maker.hpp"

namespace evodoku {

/// Prints a puzzle that there is, more that are made to a request, or both.
Dialog print_dialog(std::optional<Puzzle> first, std::string title,
                    std::optional<setter::Request> more);

/// "Hard 9×9 killer, no. 12".
std::string title_for(const Generated& made, std::uint64_t number);

}  // namespace evodoku
