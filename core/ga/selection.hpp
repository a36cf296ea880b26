#pragma once

#include <array>
#include <vector>

#include "base/rng.hpp"
#include "ga/population.hpp"
#include "ga/settings.hpp"

namespace evodoku {

constexpr int kMaxTournament = 32;

/// One choice of a parent. Individuals are named by rank: 0 is the best.
struct Pick {
  int winner = 0;
  /// Those drawn for a tournament, in order.
  std::array<int, kMaxTournament> contenders{};
};

/// Chooses parents from one ranked generation.
class Selector {
 public:
  /// Call once a generation, before any pick.
  void prepare(const Settings& settings, const Population& population);
  void pick(Rng& rng, Pick& pick) const;

  /// How many of the best can be picked at all.
  int eligible() const { return eligible_; }
  /// Under roulette and rank: the tickets that one individual holds, and all tickets.
  int tickets(int rank) const { return wheel_[rank] - (rank > 0 ? wheel_[rank - 1] : 0); }
  int all_tickets() const { return wheel_.back(); }

 private:
  Selection method_ = Selection::truncation;
  int eligible_ = 0;
  int tournament_size_ = 0;
  std::vector<int> wheel_;  // Running total of tickets, by rank.
};

}  // namespace evodoku
