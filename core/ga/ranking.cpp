#include "ga/ranking.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace evodoku::ga {
namespace {

constexpr int kMostBuckets = 2048;

}  // namespace

Ranking::Ranking(int capacity) : capacity_(capacity), spare_(slot_count()), ids_(slot_count()) {
  std::iota(spare_.rbegin(), spare_.rend(), 0);
  living_.reserve(spare_.size());
  children_.reserve(spare_.size());
  places_.reserve(kMostBuckets);
}

Fitness Ranking::mean_fitness() const {
  Fitness total = 0;
  for (const Individual& individual : living_) total += individual.fitness;
  return total / std::max(1, size());
}

void Ranking::replace_everyone() {
  for (Individual& individual : living_) individual.replaced = true;
}

void Ranking::renew() {
  for (const Individual& individual : living_) {
    if (individual.replaced) {
      spare_.push_back(individual.slot);
    } else {
      children_.push_back(individual);
    }
  }
  rank(children_);
  children_.clear();
  for (; size() > capacity_; living_.pop_back()) spare_.push_back(living_.back().slot);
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
  places_.clear();
  for (const Individual& individual : individuals) {
    if (ceiling - individual.fitness >= kMostBuckets ||
        ceiling - bucket(individual) != individual.fitness) {
      std::ranges::copy(individuals, living_.begin());
      std::ranges::stable_sort(living_, std::greater(), &Individual::fitness);
      return;
    }
    if (bucket(individual) >= std::ssize(places_)) places_.resize(bucket(individual) + 1);
    ++places_[bucket(individual)];
  }
  std::exclusive_scan(places_.begin(), places_.end(), places_.begin(), 0);
  for (const Individual& individual : individuals)
    living_[places_[bucket(individual)]++] = individual;
}

}  // namespace evodoku::ga
