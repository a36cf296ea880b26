#include "exact/mender.hpp"

#include <algorithm>
#include <utility>

namespace evodoku {

Mender::Mender(Sheet sheet, std::uint64_t budget)
    : sheet_(std::move(sheet)), budget_each_(budget / std::max(1, count_digits(sheet_.givens))) {}

void Mender::step() {
  while (!finished() && sheet_.givens[cell_] == kBlank) ++cell_;
  if (finished()) return;

  if (!solver_) {
    Sheet fewer = sheet_;
    fewer.givens[cell_] = kBlank;
    const Result<Puzzle> puzzle = fewer.puzzle();
    if (!puzzle) {  // Other givens still clash.
      ++cell_;
      return;
    }
    solver_.emplace(*puzzle, budget_each_);
  }

  solver_->advance(kMaxCells);
  if (!solver_->finished()) return;
  if (const auto& solution = solver_->solution()) {
    mends_.push_back({cell_, solver_->verdict(), (*solution)[cell_]});
  } else if (solver_->verdict() == Solutions::unknown) {
    exhaustive_ = false;
  }
  solver_.reset();
  ++cell_;
}

void Mender::finish() {
  while (!finished()) step();
}

double Mender::progress() const {
  return finished() ? 1 : cell_ / static_cast<double>(sheet_.givens.size());
}

std::vector<Mend> Mender::best() const {
  std::vector<Mend> unique = mends_;
  std::erase_if(unique, [](const Mend& mend) { return mend.solutions != Solutions::one; });
  return unique.empty() ? mends_ : unique;
}

}  // namespace evodoku
