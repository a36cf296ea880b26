#include "solving/propagation.hpp"

#include "sudoku/techniques.hpp"

namespace evodoku {

Candidates propagate(const Puzzle& puzzle, Propagation propagation) {
  Candidates marks(puzzle);
  switch (propagation) {
    case Propagation::none: break;
    case Propagation::naked_singles: deduce(marks, {naked_singles}); break;
    case Propagation::singles: deduce(marks, {naked_singles, hidden_singles, clues}); break;
    case Propagation::locked:
      deduce(marks, {naked_singles, hidden_singles, clues_and_leftovers, locked_candidates});
      break;
  }
  return marks;
}

Layout make_layout(const Puzzle& puzzle, const Settings& settings) {
  const Propagation propagation = propagation_of(settings);
  const auto start = static_cast<Start>(settings.own[kStart]);
  const auto deal = static_cast<Deal>(settings.own[kDeal]);
  if (!is_large(puzzle.size())) {
    return {propagate(puzzle, propagation), encoding_of(settings), start, deal, puzzle.symbols()};
  }
  Cover cover(puzzle);
  if (propagation != Propagation::none)
    cover.place_singles(propagation == Propagation::naked_singles);
  while (propagation == Propagation::locked && cover.strike_locked()) cover.place_singles();
  return {cover, encoding_of(settings), start, deal, puzzle.symbols()};
}

}  // namespace evodoku
