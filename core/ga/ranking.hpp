#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace evodoku::ga {

/// Any finite number. Higher is better.
using Fitness = double;

/// In place of a rank.
constexpr int kNobody = -1;

/// An individual's number in order of birth, from 1. No other in the run has it.
using Id = std::uint64_t;

/// Who is alive, best first, and the children who wait to join them. It knows nothing of genes, so
/// selection and replacement work for every problem.
class Ranking {
 public:
  explicit Ranking(int capacity);

  int capacity() const { return capacity_; }
  int size() const { return static_cast<int>(living_.size()); }
  /// Rank 0 is the best.
  Fitness fitness(int rank) const { return living_[rank].fitness; }
  Id id(int rank) const { return ids_[slot(rank)]; }
  Fitness mean_fitness() const;
  /// Goes up whenever the ranks change.
  std::uint64_t version() const { return version_; }

  /// The child in the cradle will live, in the place of `rival` if there is one.
  void add_child(Id id, Fitness fitness, int rival = kNobody) {
    if (rival != kNobody) living_[rival].replaced = true;
    ceiling_ = std::max(ceiling_, fitness);
    ids_[cradle_slot()] = id;
    children_.push_back({fitness, cradle_slot()});
    spare_.pop_back();
  }
  void replace_everyone();

  /// The replaced go and the children join. If they are too many, the worst go too. Of equals the
  /// younger ranks higher, which lets a population drift across a plateau.
  void renew();

 protected:
  /// There are slots for the living and for as many children.
  int slot_count() const { return 2 * capacity_; }
  int slot(int rank) const { return living_[rank].slot; }
  int cradle_slot() const { return spare_.back(); }

 private:
  /// Small, since every generation sorts them.
  struct Individual {
    Fitness fitness = 0;
    int slot = 0;
    /// A child takes its place when the generation ends. Until then it can still be a parent.
    bool replaced = false;
  };

  void rank(std::span<const Individual> individuals);

  int capacity_;
  std::uint64_t version_ = 0;
  std::vector<Individual> living_;
  std::vector<Individual> children_;
  std::vector<int> spare_;
  std::vector<Id> ids_;  // By slot.
  /// No fitness so far was higher.
  Fitness ceiling_ = std::numeric_limits<Fitness>::lowest();
  std::vector<int> places_;  // By distance from the ceiling, while ranking.
};

}  // namespace evodoku::ga
