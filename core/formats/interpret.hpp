#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "formats/line_kind.hpp"
#include "formats/reading.hpp"

// The reader's last step: the cells of a whole grid to digits, and those to a puzzle.

namespace evodoku {

/// A puzzle's cells as they were written, or why they could not be gathered.
struct Draft {
  Tokens cells{};
  std::string error{};
  std::uint64_t line = 0;
  std::string title{};
  /// Whether it was laid out in rows, so that messages name a cell by row and column.
  bool in_rows = false;
  /// What its frame shows, or 0.
  int box_width = 0;
  bool sequel = false;
  std::vector<std::string> warnings{};
  std::optional<Variant> variant{};
};

bool has_pencil_marks(const Tokens& cells);
/// Takes every digit for a mark.
PencilMarks marks_of(const Tokens& cells);

/// What the cells stand for. The boxes' shape is the one chosen, or else what the frame shows, or
/// else the size's default.
Result<Sheet> sheet_of(const Draft& draft, const ReadOptions& options,
                       std::vector<std::string>& warnings);

/// Unless `box_chosen`, an error names another shape of box that the givens would fit.
Result<Puzzle> puzzle_of(const Sheet& sheet, bool box_chosen);

/// The start of the cells as text, for the record of an invalid puzzle.
std::string text_of(const Tokens& cells);

}  // namespace evodoku
