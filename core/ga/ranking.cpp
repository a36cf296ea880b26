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
      ids_(slot_count()),
      places_(slot_count()),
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

void Ranking::add_child(Id id, Fitness fitness, int rival) {
  const Individual child = {fitness, cradle_slot()};
  spare_.pop_back();
  ceiling_ = std::max(ceiling_, fitness);
  ids_[child.slot] = id;
  places_[child.slot] = rival == kNobody ? take_vacant_place() : place(rival);
  if (rival != kNobody && has_heir(rival)) {
    spare_.push_back(std::exchange(children_[living_[rival].heir], child).slot);
    return;
  }
  if (rival != kNobody) living_[rival].heir = static_cast<int>(children_.size());
  children_.push_back(child);
}

void Ranking::replace_everyone() {
  for (Individual& individual : living_) individual.heir = kGoes;
  vacant_.resize(capacity_);
  std::iota(vacant_.rbegin(), vacant_.rend(), 0);
}

void Ranking::renew() {
  for (const Individual& individual : living_) {
    if (individual.heir == kStays) {
      children_.push_back(individual);
    } else {
      spare_.push_back(individual.slot);
    }
  }
  rank(children_);
  children_.clear();
  for (; size() > capacity_; living_.pop_back()) {
    spare_.push_back(living_.back().slot);
    if (place(size() - 1) != kNobody) vacant_.push_back(place(size() - 1));
  }
  for (int each = 0; each < size(); ++each) {
    int& place = places_[slot(each)];
    if (place == kNobody) place = take_vacant_place();
    ranks_[place] = each;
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
