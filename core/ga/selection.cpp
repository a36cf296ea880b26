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

/// Gives out the tickets of a pool's members.
using Deal = std::function<void(const Pool&, std::vector<int>& tickets, Context&)>;

/// The tickets of a lottery, dealt once for each pool.
class Wheel {
 public:
  explicit Wheel(Deal deal) : deal_(std::move(deal)) {}

  /// Returns whether the pool is new.
  bool lay_out(const Pool& pool, Context& context) {
    if (!watch_.sees_new(pool)) return false;
    ends_.reserve(pool.ranking().capacity());
    ends_.assign(pool.size(), 1);
    deal_(pool, ends_, context);
    std::partial_sum(ends_.begin(), ends_.end(), ends_.begin());
    return true;
  }

  int tickets() const { return ends_.back(); }

  /// The rank of its holder.
  int pick(int ticket, const Pool& pool, const Context& context) const {
    const auto winner = static_cast<int>(std::ranges::upper_bound(ends_, ticket) - ends_.begin());
    if (context.notes != nullptr) {
      context.notes->picks.push_back(
          {.winner = pool.rank(winner),
           .pool = pool.size(),
           .eligible = pool.size(),
           .tickets = ends_[winner] - (winner > 0 ? ends_[winner - 1] : 0),
           .all_tickets = tickets()});
    }
    return pool.rank(winner);
  }

 private:
  Deal deal_;
  PoolWatch watch_;
  std::vector<int> ends_;
};

Selection lottery(Deal deal) {
  return [wheel = Wheel(std::move(deal))](const Pool& pool, Context& context) mutable {
    wheel.lay_out(pool, context);
    return wheel.pick(context.rng.below(wheel.tickets()), pool, context);
  };
}

/// A ticket for each point of lead. Fractions and huge leads are scaled to the tickets that there
/// are.
void deal_by_lead(const Pool& pool, std::vector<int>& tickets, Context& /*context*/) {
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

Deal deal_by_fitness(Scale scale) {
  if (scale == Scale::points) return deal_by_lead;
  return [gauge = StepGauge()](const Pool& pool, std::vector<int>& tickets,
                               Context& /*context*/) mutable {
    gauge.note(pool.ranking());
    deal_by_steps(pool, tickets, gauge);
  };
}

void deal_by_rank(const Pool& pool, std::vector<int>& tickets, Context& context) {
  constexpr int kLargest = 65'535;  // Its tickets just fit an int.
  if (pool.size() > kLargest)
    return context.fail("Rank selection takes a population of at most " + with_commas(kLargest) +
                        ".");
  std::iota(tickets.rbegin(), tickets.rend(), 1);
}

/// Among how many a member shares: itself, and the others by how near they are. Comparing all with
/// all would dwarf the rest of a generation, so some that are evenly spaced stand for the others.
double niche_of(const Pool& pool, int member, double radius) {
  constexpr int kSample = 32;
  const int others = pool.size() - 1;
  const int counted = std::min(others, kSample);
  double nearness = 0;
  for (int i = 0; i < counted; ++i) {
    const int other = (member + 1 + (2 * i + 1) * others / (2 * counted)) % pool.size();
    nearness +=
        std::max(0.0, radius - pool.ranking().distance(pool.rank(member), pool.rank(other)));
  }
  return nearness == 0 ? 1 : 1 + nearness * others / (counted * radius);
}

}  // namespace

Selection truncation(Rate share) {
  return [share, size = 0, eligible = 1](const Pool& pool, Context& context) mutable {
    if (std::exchange(size, pool.size()) != pool.size()) eligible = std::max(1, share.of(size));
    const int winner = pool.rank(context.rng.below(eligible));
    if (context.notes != nullptr) context.notes->picks.push_back({winner, pool.size(), eligible});
    return winner;
  };
}

Selection tournament(int size) {
  return [size](const Pool& pool, Context& context) {
    int winner = pool.rank(pool.size() - 1);
    Pick* const pick = context.notes == nullptr ? nullptr : &context.notes->picks.emplace_back();
    for (int i = 0; i < size; ++i) {
      const int contender = pool.rank(context.rng.below(pool.size()));
      winner = std::min(winner, contender);
      if (pick != nullptr) pick->contenders.push_back(contender);
    }
    if (pick != nullptr)
      *pick = {.winner = winner,
               .pool = pool.size(),
               .eligible = pool.size(),
               .contenders = pick->contenders};
    return winner;
  };
}

Selection sharing(int size, double radius, Scale scale) {
  return [size, radius, scale, gauge = StepGauge(), niches = std::vector<double>(),
          watch = PoolWatch()](const Pool& pool, Context& context) mutable {
    if (watch.sees_new(pool)) {
      niches.reserve(pool.ranking().capacity());
      niches.assign(pool.size(), 0);
    }
    if (scale == Scale::steps) gauge.note(pool.ranking());
    const Fitness worst = pool.fitness(pool.size() - 1);
    Pick pick = {0, pool.size(), pool.size()};
    double best = -1;
    for (int i = 0; i < size; ++i) {
      const int member = context.rng.below(pool.size());
      if (niches[member] == 0) niches[member] = niche_of(pool, member, radius);
      const double lead = scale == Scale::steps ? gauge.steps_between(pool.fitness(member), worst)
                                                : pool.fitness(member) - worst;
      if (const double shared = (lead + 1) / niches[member]; shared > best) {
        best = shared;
        pick.winner = pool.rank(member);
      }
      if (context.notes == nullptr) continue;
      pick.contenders.push_back(pool.rank(member));
      pick.niches.push_back(niches[member]);
    }
    if (context.notes != nullptr) context.notes->picks.push_back(pick);
    return pick.winner;
  };
}

Selection roulette(Scale scale) { return lottery(deal_by_fitness(scale)); }

Selection stochastic_universal(Scale scale) {
  return [wheel = Wheel(deal_by_fitness(scale)), pointers = std::vector<int>()](
             const Pool& pool, Context& context) mutable {
    if (wheel.lay_out(pool, context) || pointers.empty()) {
      pointers.reserve(pool.ranking().capacity());
      pointers.resize(pool.size());
      const std::int64_t spin = context.rng.below(wheel.tickets());
      for (int i = 0; i < pool.size(); ++i)
        pointers[i] = static_cast<int>((spin + std::int64_t{i} * wheel.tickets()) / pool.size());
      context.rng.shuffle(pointers);
    }
    const int ticket = pointers.back();
    pointers.pop_back();
    return wheel.pick(ticket, pool, context);
  };
}

Selection linear_rank() { return lottery(deal_by_rank); }

}  // namespace evodoku::ga
