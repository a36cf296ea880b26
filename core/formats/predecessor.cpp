#include "formats/predecessor.hpp"

#include <algorithm>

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

/// Whether each digit added is the one candidate that the givens leave, so that nobody need have
/// placed it.
bool are_only_candidates(const Sheet& before, const Grid& after) {
  const Result<Puzzle> puzzle = before.puzzle();
  if (!puzzle) return true;
  const Candidates marks(*puzzle);
  for (int cell = 0; cell < std::ssize(after); ++cell) {
    if (after[cell] != before.givens[cell] && marks.at(cell) != only(after[cell])) return false;
  }
  return true;
}

}  // namespace

bool Predecessor::take_progress(const Draft& draft, const Sheet& next, Outbox& outbox) {
  if (!continues(sheet.givens, next.givens)) return false;
  const bool solves = is_full(next.givens) && !is_full(sheet.givens);
  const bool worked_on = has_pencil_marks(draft.cells) || (draft.in_rows && solves);
  if (solves) solution_line = draft.line;
  if (!progress_announced && !worked_on && (!draft.sequel || next.givens == sheet.givens))
    return false;
  progress_announced = false;
  if (!has_pencil_marks(draft.cells) || !are_only_candidates(sheet, next.givens))
    outbox.note_progress(next.filled());
  return true;
}

bool Predecessor::is_answered_by(const Grid& digits, bool sequel) const {
  return is_large(sheet.shape.size()) && digits != sheet.givens &&
         continues(sheet.givens, digits) && (sequel || progress_announced || is_full(digits));
}

}  // namespace evodoku
