#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "formats/reading.hpp"
#include "grids/sudoku_problem.hpp"
#include "settings/link.hpp"

namespace evodoku {

/// An entry's link, or its puzzle as a link with default settings. A link to another problem is an
/// error. Adds the entry's warnings.
Result<Link> link_for(const Reading& reading, std::vector<std::string>& warnings);

/// The same for a text that must hold just one entry.
Result<Link> read_input(std::string_view text, const ReadOptions& options,
                        std::vector<std::string>& warnings);

}  // namespace evodoku
