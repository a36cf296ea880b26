#include "ga/selection.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "base/text.hpp"

namespace evodoku::ga {
namespace {

constexpr int kMostTickets = std::numeric_limits<int>::max();

/// Tells when a pool is not the one of the last call.
class PoolWatch {
 public:
  bool sees_new(const Pool& pool) {
    const std::pair now(pool.ranking().version(), pool.name());
    return std::exchange(seen_, now) != now;
  }

 private:
  std::optional<std::pair<std::uint64_t, int>> seen_;
};

/// `deal` gives out the tickets, once for each pool.
Selection lottery(std::function<void(const Pool&, std::vector<int>& tickets, Birth&)> deal) {
  return [deal = std::move(deal), wheel = std::vector<int>(), watch = PoolWatch()](
             const Pool& pool, Birth& birth) mutable {
    if (watch.sees_new(pool)) {
      wheel.reserve(pool.ranking().capacity());
      wheel.assign(pool.size(), 1);
      deal(pool, wheel, birth);
      std::partial_sum(wheel.begin(), wheel.end(), wheel.begin());
    }
    const int ticket = birth.rng.below(wheel.back());
    const auto winner = static_cast<int>(std::ranges::upper_bound(wheel, ticket) - wheel.begin());
    if (birth.notes != nullptr) {
      birth.notes->picks.push_back({.winner = pool.rank(winner),
                                    .pool = pool.size(),
                                    .eligible = pool.size(),
                                    .tickets = wheel[winner] - (winner > 0 ? wheel[winner - 1] : 0),
                                    .all_tickets = wheel.back()});
    }
    return pool.rank(winner);
  };
}

/// A ticket for each point of lead. Fractions and huge leads are scaled to the tickets that there
/// are.
void deal_by_lead(const Pool& pool, std::vector<int>& tickets, Birth& /*birth*/) {
  const int size = pool.size();
  // Halved first, since the difference of two finite numbers need not be finite.
  const auto half_lead = [&](int rank) {
    return pool.fitness(rank) / 2 - pool.fitness(size - 1) / 2;
  };
  const int most = kMostTickets / size - 1;
  bool in_points = 2 * half_lead(0) <= most;
  for (int rank = 0; rank < size; ++rank)
    in_points &= 2 * half_lead(rank) == std::floor(2 * half_lead(rank));
  for (int rank = 0; rank < size; ++rank)
    tickets[rank] +=
        static_cast<int>(in_points ? 2 * half_lead(rank) : half_lead(rank) / half_lead(0) * most);
}

/// A ticket for each step of lead, or tickets in those proportions.
void deal_by_steps(const Pool& pool, std::vector<int>& tickets, const StepGauge& gauge) {
  const int size = pool.size();
  const auto due = [&](int rank) {
    return 1 + gauge.steps_between(pool.fitness(rank), pool.fitness(size - 1));
  };
  const int most = kMostTickets / size;
  bool whole = due(0) <= most;
  for (int rank = 0; rank < size; ++rank) whole &= due(rank) == std::floor(due(rank));
  for (int rank = 0; rank < size; ++rank)
    tickets[rank] = std::max(1, static_cast<int>(whole ? due(rank) : due(rank) / due(0) * most));
}

void deal_by_rank(const Pool& pool, std::vector<int>& tickets, Birth& birth) {
  constexpr int kLargest = 65'535;  // Its tickets just fit an int.
  if (pool.size() > kLargest)
    return birth.fail("Rank selection takes a population of at most " + with_commas(kLargest) +
                      ".");
  std::iota(tickets.rbegin(), tickets.rend(), 1);
}

/// Among how many a member shares: itself, and the others by how near they are. Comparing all with
/// all would dwarf the rest of a generation, so some that are evenly spaced stand for the others.
double niche_of(const Pool& pool, int member, int radius) {
  constexpr int kSample = 32;
  const int others = pool.size() - 1;
  const int counted = std::min(others, kSample);
  int nearness = 0;
  for (int i = 0; i < counted; ++i) {
    const int other = (member + 1 + (2 * i + 1) * others / (2 * counted)) % pool.size();
    nearness += std::max(0, radius - pool.ranking().distance(pool.rank(member), pool.rank(other)));
  }
  return nearness == 0 ? 1 : 1 + static_cast<double>(nearness) * others / (counted * radius);
}

}  // namespace

Selection truncation(Rate share) {
  return [share, size = 0, eligible = 1](const Pool& pool, Birth& birth) mutable {
    if (std::exchange(size, pool.size()) != pool.size()) eligible = std::max(1, share.of(size));
    const int winner = pool.rank(birth.rng.below(eligible));
    if (birth.notes != nullptr) birth.notes->picks.push_back({winner, pool.size(), eligible});
    return winner;
  };
}

Selection tournament(int size) {
  return [size](const Pool& pool, Birth& birth) {
    Pick pick = {pool.rank(pool.size() - 1), pool.size(), pool.size()};
    for (int i = 0; i < size; ++i) {
      const int contender = pool.rank(birth.rng.below(pool.size()));
      pick.winner = std::min(pick.winner, contender);
      if (birth.notes != nullptr) pick.contenders.push_back(contender);
    }
    if (birth.notes != nullptr) birth.notes->picks.push_back(pick);
    return pick.winner;
  };
}

Selection sharing(int size, int radius, Scale scale) {
  return [size, radius, scale, gauge = StepGauge(), niches = std::vector<double>(),
          watch = PoolWatch()](const Pool& pool, Birth& birth) mutable {
    if (watch.sees_new(pool)) {
      niches.reserve(pool.ranking().capacity());
      niches.assign(pool.size(), 0);
    }
    if (scale == Scale::steps) gauge.note(pool.ranking());
    const Fitness worst = pool.fitness(pool.size() - 1);
    Pick pick = {0, pool.size(), pool.size()};
    double best = -1;
    for (int i = 0; i < size; ++i) {
      const int member = birth.rng.below(pool.size());
      if (niches[member] == 0) niches[member] = niche_of(pool, member, radius);
      const double lead = scale == Scale::steps ? gauge.steps_between(pool.fitness(member), worst)
                                                : pool.fitness(member) - worst;
      if (const double shared = (lead + 1) / niches[member]; shared > best) {
        best = shared;
        pick.winner = pool.rank(member);
      }
      if (birth.notes == nullptr) continue;
      pick.contenders.push_back(pool.rank(member));
      pick.niches.push_back(niches[member]);
    }
    if (birth.notes != nullptr) birth.notes->picks.push_back(pick);
    return pick.winner;
  };
}

Selection roulette(Scale scale) {
  if (scale == Scale::points) return lottery(deal_by_lead);
  return lottery(
      [gauge = StepGauge()](const Pool& pool, std::vector<int>& tickets, Birth& /*birth*/) mutable {
        gauge.note(pool.ranking());
        deal_by_steps(pool, tickets, gauge);
      });
}

Selection linear_rank() { return lottery(deal_by_rank); }

}  // namespace evodoku::ga
