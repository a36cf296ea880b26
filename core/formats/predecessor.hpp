#pragma once

#include <cstdint>
#include <optional>

#include "formats/assemble.hpp"
#include "formats/outbox.hpp"
#include "sudoku/sheet.hpp"

namespace evodoku {

/// Whether `after` shows just the candidates that the givens leave, so that it is nobody's work.
bool are_plain_candidates(const Sheet& before, const Sheet& after);

/// The latest puzzle of a text. The next grid may be its answer or someone's progress on it, and no
/// puzzle of its own.
struct Predecessor {
  Sheet sheet;
  /// Whether a heading such as "Solution" stands above the next grid.
  bool progress_announced = false;
  /// The line of the latest full grid that solved the puzzle before it.
  std::optional<std::uint64_t> solution_line;

  /// Returns whether `next` is such a grid, and then hands what it adds to the outbox.
  bool take_progress(const Draft& draft, const Sheet& next, Outbox& outbox);
  /// The same for a grid of pencil marks alone, under a heading such as "[PencilMarks]".
  bool take_marks(const Draft& draft, Outbox& outbox);
  /// The same question after a large grid, which is not played, so its answer is only dropped.
  bool is_answered_by(const Grid& digits, bool sequel) const;
};

}  // namespace evodoku
