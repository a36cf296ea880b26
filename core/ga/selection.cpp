#include "ga/selection.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numeric>
#include <optional>
#include <vector>

#include "base/text.hpp"

namespace evodoku::ga {
namespace {

constexpr int kMostTickets = std::numeric_limits<int>::max();

/// `deal` gives out the tickets, by rank, once for each generation.
Selection lottery(void (*deal)(const Ranking&, std::vector<int>& tickets, Birth&)) {
  return [deal, wheel = std::vector<int>(), dealt_for = std::optional<std::uint64_t>()](
             const Ranking& ranking, Birth& birth) mutable {
    if (dealt_for != ranking.version()) {
      dealt_for = ranking.version();
      wheel.assign(ranking.size(), 1);
      deal(ranking, wheel, birth);
      std::partial_sum(wheel.begin(), wheel.end(), wheel.begin());
    }
    const int ticket = birth.rng.below(wheel.back());
    const auto winner = static_cast<int>(std::ranges::upper_bound(wheel, ticket) - wheel.begin());
    if (birth.notes != nullptr) {
      birth.notes->picks.push_back({.winner = winner,
                                    .eligible = ranking.size(),
                                    .tickets = wheel[winner] - (winner > 0 ? wheel[winner - 1] : 0),
                                    .all_tickets = wheel.back()});
    }
    return winner;
  };
}

/// A ticket for each point of lead. Fractions and huge leads are scaled to the tickets that there
/// are.
void deal_by_lead(const Ranking& ranking, std::vector<int>& tickets, Birth& /*birth*/) {
  const int size = ranking.size();
  // Halved first, since the difference of two finite numbers need not be finite.
  const auto half_lead = [&](int rank) {
    return ranking.fitness(rank) / 2 - ranking.fitness(size - 1) / 2;
  };
  const int most = kMostTickets / size - 1;
  bool in_points = 2 * half_lead(0) <= most;
  for (int rank = 0; rank < size; ++rank)
    in_points &= 2 * half_lead(rank) == std::floor(2 * half_lead(rank));
  for (int rank = 0; rank < size; ++rank)
    tickets[rank] +=
        static_cast<int>(in_points ? 2 * half_lead(rank) : half_lead(rank) / half_lead(0) * most);
}

void deal_by_rank(const Ranking& ranking, std::vector<int>& tickets, Birth& birth) {
  constexpr int kLargest = 65'535;  // Its tickets just fit an int.
  if (ranking.size() > kLargest)
    return birth.fail("Rank selection takes a population of at most " + with_commas(kLargest) +
                      ".");
  std::iota(tickets.rbegin(), tickets.rend(), 1);
}

}  // namespace

Selection truncation(Rate share) {
  return [share](const Ranking& ranking, Birth& birth) {
    const int eligible = std::max(1, share.of(ranking.size()));
    const int winner = birth.rng.below(eligible);
    if (birth.notes != nullptr) birth.notes->picks.push_back({winner, eligible});
    return winner;
  };
}

Selection tournament(int size) {
  return [size](const Ranking& ranking, Birth& birth) {
    Pick pick = {.winner = ranking.size() - 1, .eligible = ranking.size()};
    for (int i = 0; i < size; ++i) {
      const int contender = birth.rng.below(ranking.size());
      pick.winner = std::min(pick.winner, contender);
      if (birth.notes != nullptr) pick.contenders.push_back(contender);
    }
    if (birth.notes != nullptr) birth.notes->picks.push_back(pick);
    return pick.winner;
  };
}

Selection roulette() { return lottery(deal_by_lead); }

Selection linear_rank() { return lottery(deal_by_rank); }

}  // namespace evodoku::ga
