#include "formats/predecessor.hpp"

#include <algorithm>
#include <bit>

#include "formats/interpret.hpp"
#include "sudoku/candidates.hpp"

namespace evodoku {
namespace {

/// Whether `later` is `earlier` with as many digits or more.
bool continues(const Grid& earlier, const Grid& later) {
  const auto kept = [](Digit was, Digit is) { return was == kBlank || was == is; };
  return std::ranges::equal(earlier, later, kept) &&
         std::ranges::count(earlier, kBlank) < std::ssize(earlier);
}

bool is_full(const Grid& digits) { return std::ranges::find(digits, kBlank) == digits.end(); }

}  // namespace

bool are_plain_candidates(const Sheet& before, const Sheet& after) {
  const Result<Puzzle> puzzle = before.puzzle();
  if (!puzzle) return true;
  const Candidates candidates(*puzzle);
  const Grid digits = after.filled();
  for (int cell = 0; cell < std::ssize(digits); ++cell) {
    const DigitSet shown = digits[cell] != kBlank ? only(digits[cell])
                           : after.marks.empty()  ? 0
                                                  : after.marks[cell];
    if (before.givens[cell] == kBlank && shown != candidates.at(cell)) return false;
  }
  return true;
}

bool Predecessor::take_marks(const Draft& draft, Outbox& outbox) {
  const auto has_several = [](const Token& cell) { return std::popcount(cell.marks) > 1; };
  if (!progress_announced || draft.cells.size() != sheet.givens.size() || sheet.shape.size() > 9 ||
      has_pencil_marks(draft.cells) || std::ranges::none_of(draft.cells, has_several))
    return false;
  progress_announced = false;
  outbox.note_progress({}, marks_of(draft.cells));
  return true;
}

bool Predecessor::take_progress(const Draft& draft, const Sheet& next, Outbox& outbox) {
  if (!continues(sheet.givens, next.givens)) return false;
  const bool solves = is_full(next.givens) && !is_full(sheet.givens);
  const bool worked_on = has_pencil_marks(draft.cells) || (draft.in_rows && solves);
  if (solves) solution_line = draft.line;
  if (!progress_announced && !worked_on && (!draft.sequel || next.givens == sheet.givens))
    return false;
  progress_announced = false;
  if (!has_pencil_marks(draft.cells) || !are_plain_candidates(sheet, next))
    outbox.note_progress(next.filled(), next.marks);
  return true;
}

bool Predecessor::is_answered_by(const Grid& digits, bool sequel) const {
  return is_large(sheet.shape.size()) && digits != sheet.givens &&
         continues(sheet.givens, digits) && (sequel || progress_announced || is_full(digits));
}

}  // namespace evodoku
