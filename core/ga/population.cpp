#include "ga/population.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace evodoku {

Population::Population(int capacity, int gene_count, int max_score)
    : capacity_(capacity),
      gene_count_(gene_count),
      genes_(gene_count_ * capacity * 2),
      spare_(2UL * capacity),
      places_(max_score + 1) {
  std::iota(spare_.rbegin(), spare_.rend(), 0);
  ranked_.reserve(spare_.size());
  children_.reserve(spare_.size());
}

void Population::add_child(int score) {
  children_.push_back({spare_.back(), score});
  spare_.pop_back();
}

void Population::replace(int survivors) {
  keep_best(survivors);
  children_.insert(children_.end(), ranked_.begin(), ranked_.end());
  rank(children_);
  children_.clear();
  keep_best(capacity_);
}

void Population::keep_best(int count) {
  for (; size() > count; ranked_.pop_back()) spare_.push_back(ranked_.back().slot);
}

/// A counting sort: scores are small whole numbers, and equals keep their order on every platform.
void Population::rank(std::span<const Member> members) {
  const auto [worst, best] = std::ranges::minmax(members, {}, &Member::score);
  std::fill(places_.begin() + worst.score, places_.begin() + best.score + 1, 0);
  for (const Member& member : members) ++places_[member.score];
  int place = 0;
  for (int score = best.score; score >= worst.score; --score) {
    const int count = std::exchange(places_[score], place);
    place += count;
  }
  ranked_.resize(members.size());
  for (const Member& member : members) ranked_[places_[member.score]++] = member;
}

}  // namespace evodoku
