#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "ga/setup.hpp"

// What makes a GA *memetic*: each child is repaired, or climbs, before it is evaluated.

namespace evodoku::ga {

/// Makes a child feasible, and returns how many genes it set.
template <typename Gene>
using Repair = std::function<int(std::span<Gene> child, Context&)>;

/// Tries up to `most` moves, and returns how many: fewer once none can help. `fresh` says that the
/// child is not that of the last call. How the moves are split between calls must make no
/// difference.
template <typename Gene>
using LocalSearch = std::function<int(std::span<Gene> child, int most, bool fresh, Context&)>;

/// A move is one mutation, which is kept if the fitness is no worse.
template <typename Gene>
LocalSearch<Gene> hill_climbing(Mutation<Gene> mutation,
                                std::function<Fitness(std::span<const Gene>, Context&)> fitness) {
  return [mutation = std::move(mutation), fitness = std::move(fitness), trial = std::vector<Gene>(),
          best = Fitness()](std::span<Gene> child, int most, bool fresh, Context& context) mutable {
    Notes* const notes = std::exchange(context.notes, nullptr);
    if (fresh) best = fitness(child, context);
    for (int move = 0; move < most; ++move) {
      trial.assign(child.begin(), child.end());
      mutation(trial, context);
      const Fitness found = fitness(trial, context);
      if (found >= best) std::ranges::copy(trial, child.begin());
      best = std::max(best, found);
    }
    context.notes = notes;
    return most;
  };
}

/// An Evolution's improvement: repair, and then up to so many moves of local search.
template <typename Gene>
class Memetic {
 public:
  /// Either may be empty.
  Memetic(Repair<Gene> repair, LocalSearch<Gene> search)
      : repair_(std::move(repair)), search_(std::move(search)) {}

  void allow_moves(int moves_each) { moves_each_ = search_ ? moves_each : 0; }

  void start(std::span<Gene> child, Context& context) {
    moves_left_ = moves_each_;
    if (repair_) assignments_ += repair_(child, context);
  }

  bool finished() const { return moves_left_ == 0; }

  void advance(std::span<Gene> child, int most_steps, Context& context) {
    const int most = std::min(most_steps, moves_left_);
    const int made = search_(child, most, moves_left_ == moves_each_, context);
    moves_ += made;
    moves_left_ = made < most ? 0 : moves_left_ - made;
    if (context.notes != nullptr && made > 0)
      context.notes->improvement +=
          "Local search tried " + count_of(made, "move") + ", and undid any that did harm. ";
  }

  // Over the whole run.
  std::uint64_t assignments() const { return assignments_; }
  std::uint64_t moves() const { return moves_; }

 private:
  Repair<Gene> repair_;
  LocalSearch<Gene> search_;
  int moves_each_ = 0;
  int moves_left_ = 0;
  std::uint64_t assignments_ = 0;
  std::uint64_t moves_ = 0;
};

}  // namespace evodoku::ga
