#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "formats/imported.hpp"
#include "formats/json.hpp"
#include "sudoku/puzzle.hpp"

// The format of f-puzzles, which SudokuPad reads too.

namespace evodoku {

Result<Imported> read_f_puzzles(const Json& root);

/// The error names a rule that the format cannot express as the puzzle has it.
Result<std::string> f_puzzles_link(const Puzzle& puzzle, std::string_view title);
Result<std::string> sudokupad_link(const Puzzle& puzzle, std::string_view title);

}  // namespace evodoku
