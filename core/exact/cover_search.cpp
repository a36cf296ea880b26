#include "exact/cover_search.hpp"

#include <utility>

namespace evodoku {

CoverSearch::CoverSearch(const Puzzle& puzzle) : cover_(puzzle) {
  do {
    cover_.place_singles();
  } while (cover_.strike_locked());
}

void CoverSearch::restart(Grid guide) {
  guide_ = std::move(guide);
  if (!guesses_.empty()) cover_.go_back(guesses_.front().mark);
  guesses_.clear();
}

bool CoverSearch::step() {
  if (!cover_.contradicted() && cover_.open_cells() > 0) {
    guesses_.push_back({next_guess(), cover_.mark()});
    cover_.place(guesses_.back().option);
  } else if (guesses_.empty()) {
    return false;
  } else {
    cover_.go_back(guesses_.back().mark);
    cover_.strike(guesses_.back().option);
    guesses_.pop_back();
  }
  cover_.place_singles();
  return true;
}

/// The guide's digit in the next cell, or else an option of the need that has the fewest.
CoverOption CoverSearch::next_guess() {
  for (Cell cell = guesses_.empty() ? 0 : guesses_.back().option.cell; cell < guide_.size();
       ++cell, ++looked_at_) {
    if (cover_.left(cell).has(guide_[cell] - 1)) return {cell, guide_[cell]};
  }
  int best = 0;
  int fewest = kMaxLargeSize + 1;
  for (int need = 0; need < cover_.needs().count() && fewest > 2; ++need, ++looked_at_) {
    const int count = cover_.left(need).count();
    if (count == 0 || count >= fewest) continue;
    best = need;
    fewest = count;
  }
  return cover_.needs().option(best, cover_.left(best).first());
}

}  // namespace evodoku
