#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>
#include <vector>

namespace evodoku::ga {

/// Any finite number. Higher is better.
using Fitness = double;

/// Stands for no rank, or no place.
constexpr int kNobody = -1;

/// An individual's number in order of birth, from 1. No other in the run has it.
using Id = std::uint64_t;

/// Who is alive, best first, and the children who wait to join them. Of genomes it knows only how
/// far apart they are, so selection and replacement work for every problem.
class Ranking {
 public:
  int capacity() const { return capacity_; }
  int size() const { return static_cast<int>(living_.size()); }
  /// Rank 0 is the best.
  Fitness fitness(int rank) const { return living_[rank].fitness; }
  Id id(int rank) const { return ids_[slot(rank)]; }
  float strategy(int rank) const { return strategies_[slot(rank)]; }
  void give_child_strategy(float strategy) { strategies_[child_slot()] = strategy; }
  Fitness mean_fitness() const;
  /// Goes up whenever the ranks change.
  std::uint64_t version() const { return version_; }

  /// Each individual has one of the `capacity` places, and keeps it for life.
  int place(int rank) const { return living_[rank].place; }
  int rank_at(int place) const { return ranks_[place]; }
  /// Where a child would live that replaced `rival`.
  int place_for(int rival) const {
    return rival != kNobody ? place(rival) : vacant_.empty() ? kNobody : vacant_.back();
  }
  /// Whether a child of this generation has already won this individual's place.
  bool is_replaced(int rank) const { return successors_[rank] >= 0; }
  /// Of that child, or else of the individual.
  Fitness fitness_to_match(int rank) const {
    return is_replaced(rank) ? children_[successors_[rank]].fitness : fitness(rank);
  }

  double distance(int rank, int other) const { return slot_distance(slot(rank), slot(other)); }
  double distance_to_child(int rank) const { return slot_distance(slot(rank), child_slot()); }

  /// The new child will live, in the place of `rival` and of any child that had won it.
  void add_child(Id id, Fitness fitness, int rival = kNobody) {
    const Individual child = {fitness, child_slot(),
                              rival == kNobody ? take_vacant_place() : place(rival)};
    spare_.pop_back();
    ceiling_ = std::max(ceiling_, fitness);
    ids_[child.slot] = id;
    if (rival != kNobody && is_replaced(rival)) {
      spare_.push_back(std::exchange(children_[successors_[rival]], child).slot);
      return;
    }
    if (rival != kNobody) successors_[rival] = static_cast<int>(children_.size());
    children_.push_back(child);
  }
  void replace_everyone();

  /// The replaced go and the children join. If they are too many, the worst go too. Of equals the
  /// younger ranks higher, which lets a population drift across a plateau.
  void renew();

 protected:
  explicit Ranking(int capacity);
  Ranking(const Ranking&) = default;
  Ranking(Ranking&&) = default;
  Ranking& operator=(const Ranking&) = default;
  Ranking& operator=(Ranking&&) = default;
  ~Ranking() = default;

  /// For one that takes the place of another.
  void succeed(const Ranking& before) { version_ = before.version_ + 1; }

  virtual double slot_distance(int slot, int other) const = 0;
  /// There are slots for the living, for as many children, and for one that challenges those.
  int slot_count() const { return 2 * capacity_ + 1; }
  int slot(int rank) const { return slots_[rank]; }
  int child_slot() const { return spare_.back(); }

 private:
  static constexpr int kStays = -1;
  static constexpr int kGoes = -2;

  /// Small, since every generation sorts them.
  struct Individual {
    Fitness fitness = 0;
    int slot = 0;
    int place = kNobody;
  };

  void rank(std::span<const Individual> individuals);
  int take_vacant_place();

  int capacity_;
  std::uint64_t version_ = 0;
  std::vector<Individual> living_;
  std::vector<Individual> children_;
  std::vector<int> spare_;
  std::vector<int> slots_;  // By rank: a copy that stays in the cache while parents are picked.
  std::vector<Id> ids_;     // By slot.
  std::vector<float> strategies_;
  /// By rank: which child takes its place when the generation ends. Until then it can still be a
  /// parent.
  std::vector<int> successors_;
  std::vector<int> ranks_;  // By place.
  std::vector<int> vacant_;
  /// No fitness so far was higher.
  Fitness ceiling_ = std::numeric_limits<Fitness>::lowest();
  std::vector<int> starts_;  // By distance from the ceiling, while ranking.
};

}  // namespace evodoku::ga
