#include "ga/ranking.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

namespace evodoku::ga {
namespace {

constexpr int kMostBuckets = 2048;

}  // namespace

Ranking::Ranking(int capacity)
    : capacity_(capacity),
      spare_(slot_count()),
      slots_(capacity),
      ids_(slot_count()),
      strategies_(slot_count()),
      successors_(capacity, kStays),
      ranks_(capacity, kNobody) {
  std::iota(spare_.rbegin(), spare_.rend(), 0);
  living_.reserve(spare_.size());
  children_.reserve(spare_.size());
  starts_.reserve(kMostBuckets);
  replace_everyone();
}

Fitness Ranking::mean_fitness() const {
  Fitness total = 0;
  for (const Individual& individual : living_) total += individual.fitness;
  return total / std::max(1, size());
}

int Ranking::take_vacant_place() {
  const int place = place_for(kNobody);
  if (place != kNobody) vacant_.pop_back();
  return place;
}

void Ranking::replace_everyone() {
  std::fill_n(successors_.begin(), size(), kGoes);
  vacant_.resize(capacity_);
  std::iota(vacant_.rbegin(), vacant_.rend(), 0);
}

void Ranking::renew() {
  for (int each = 0; each < size(); ++each) {
    if (std::exchange(successors_[each], kStays) == kStays) {
      children_.push_back(living_[each]);
    } else {
      spare_.push_back(slot(each));
    }
  }
  rank(children_);
  children_.clear();
  for (; size() > capacity_; living_.pop_back()) {
    spare_.push_back(living_.back().slot);
    if (living_.back().place != kNobody) vacant_.push_back(living_.back().place);
  }
  for (int each = 0; Individual & individual : living_) {
    if (individual.place == kNobody) individual.place = take_vacant_place();
    slots_[each] = individual.slot;
    ranks_[individual.place] = each++;
  }
  for (const int place : vacant_) ranks_[place] = kNobody;
  ++version_;
}

/// A stable sort. Most fitness functions count something, and then counting sorts in a fraction of
/// the time that comparing takes.
void Ranking::rank(std::span<const Individual> individuals) {
  living_.resize(individuals.size());
  if (individuals.size() <= 1) {
    if (!individuals.empty()) living_[0] = individuals[0];
    return;
  }

  const Fitness ceiling = ceiling_;
  const auto bucket = [ceiling](const Individual& each) {
    return static_cast<int>(ceiling - each.fitness);
  };
  starts_.clear();
  for (const Individual& individual : individuals) {
    if (ceiling - individual.fitness >= kMostBuckets ||
        ceiling - bucket(individual) != individual.fitness) {
      std::ranges::copy(individuals, living_.begin());
      std::ranges::stable_sort(living_, std::greater(), &Individual::fitness);
      return;
    }
    if (bucket(individual) >= std::ssize(starts_)) starts_.resize(bucket(individual) + 1);
    ++starts_[bucket(individual)];
  }
  std::exclusive_scan(starts_.begin(), starts_.end(), starts_.begin(), 0);
  for (const Individual& individual : individuals)
    living_[starts_[bucket(individual)]++] = individual;
}

}  // namespace evodoku::ga
