#include "exact/mender.hpp"

#include <algorithm>
#include <utility>

namespace evodoku {

Mender::Mender(BoxShape shape, Grid givens, std::uint64_t budget)
    : shape_(shape), givens_(std::move(givens)), budget_each_(budget) {
  const auto count = std::ssize(givens_) - std::ranges::count(givens_, kBlank);
  if (count > 0) budget_each_ /= static_cast<std::uint64_t>(count);
}

void Mender::step() {
  while (!finished() && givens_[cell_] == kBlank) ++cell_;
  if (finished()) return;

  if (!solver_) {
    Grid fewer = givens_;
    fewer[cell_] = kBlank;
    const Result<Puzzle> puzzle = Puzzle::make(shape_, std::move(fewer));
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
  return finished() ? 1 : cell_ / static_cast<double>(givens_.size());
}

std::vector<Mend> Mender::best() const {
  std::vector<Mend> unique = mends_;
  std::erase_if(unique, [](const Mend& mend) { return mend.solutions != Solutions::one; });
  return unique.empty() ? mends_ : unique;
}

}  // namespace evodoku
