#pragma once

#include <string_view>
#include <vector>

#include "formats/imported.hpp"

namespace evodoku {

/// The saved games of OpenSudoku on a line of XML. Most lines have none.
std::vector<Result<Imported>> read_open_sudoku(std::string_view line);

}  // namespace evodoku
