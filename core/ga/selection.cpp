#include "ga/selection.hpp"

#include <algorithm>

namespace evodoku {

void Selector::prepare(const Settings& settings, const Population& population) {
  const int size = population.size();
  method_ = settings.selection;
  tournament_size_ = settings.tournament_size;
  eligible_ = method_ == Selection::truncation ? std::max(1, settings.parents.of(size)) : size;
  if (method_ != Selection::roulette && method_ != Selection::rank) return;

  // Scores differ by a few percent, so tickets in proportion to the raw score would select almost
  // at random. Roulette counts from the worst score instead.
  const int worst = population.score(size - 1);
  wheel_.resize(size);
  int total = 0;
  for (int rank = 0; rank < size; ++rank) {
    total += method_ == Selection::roulette ? population.score(rank) - worst + 1 : size - rank;
    wheel_[rank] = total;
  }
}

void Selector::pick(Rng& rng, Pick& pick) const {
  switch (method_) {
    case Selection::truncation: pick.winner = rng.below(eligible_); break;

    case Selection::tournament:
      pick.winner = eligible_;
      for (int i = 0; i < tournament_size_; ++i) {
        pick.contenders[i] = rng.below(eligible_);
        pick.winner = std::min(pick.winner, pick.contenders[i]);
      }
      break;

    case Selection::roulette:
    case Selection::rank:
      const int ticket = rng.below(all_tickets());
      pick.winner = static_cast<int>(std::ranges::upper_bound(wheel_, ticket) - wheel_.begin());
      break;
  }
}

}  // namespace evodoku
