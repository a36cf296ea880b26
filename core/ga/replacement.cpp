#include "ga/replacement.hpp"

#include <algorithm>
#include <cstdint>

namespace evodoku::ga {
namespace {

Fate challenge(const Ranking& ranking, const Birth& birth, int rival) {
  if (rival == kNobody) return {};
  return {rival, true, birth.fitness >= ranking.fitness_to_match(rival)};
}

/// The one whose place is easiest to win, counting the children that have won one already.
int weakest_in(const Ranking& ranking) {
  int worst = 0;
  for (int rank = 1; rank < ranking.size(); ++rank) {
    if (ranking.fitness_to_match(rank) < ranking.fitness_to_match(worst)) worst = rank;
  }
  return worst;
}

int vacancies(int capacity, int living, Rate survivors) {
  return capacity - std::min(living, survivors.of(capacity));
}

/// By multiplying alone, which every platform rounds alike.
double raised(double base, std::uint64_t exponent) {
  double power = 1;
  for (; exponent > 0; exponent /= 2, base *= base) power *= exponent % 2 == 1 ? base : 1;
  return power;
}

}  // namespace

Replacement elitism(Rate survivors) {
  const auto due = [survivors](const Ranking& ranking) {
    return vacancies(ranking.capacity(), ranking.size(), survivors);
  };
  return {.children = [=](const Ranking& ranking) { return std::max(1, due(ranking)); },
          .fate =
              [=](const Ranking& ranking, Birth& birth) {
                return due(ranking) > 0 ? Fate{birth.focal}
                                        : challenge(ranking, birth, birth.focal);
              },
          .focal =
              [](const Ranking& ranking, int index) {
                const int rank = ranking.capacity() - 1 - index;
                return rank < ranking.size() ? rank : kNobody;
              }};
}

Replacement elitism(Rate survivors, Islands islands) {
  const auto due = [survivors](const Islands& all, int island) {
    return vacancies(all.capacity(island), all.capacity(island), survivors);
  };
  int children = 0;
  for (int island = 0; island < islands.count(); ++island)
    children += std::max(1, due(islands, island));
  return {.children = [children](const Ranking& /*ranking*/) { return children; },
          .fate =
              [=](const Ranking& ranking, Birth& birth) {
                const bool contested =
                    birth.focal != kNobody &&
                    due(islands, islands.island_of(ranking.place(birth.focal))) == 0;
                return contested ? challenge(ranking, birth, birth.focal) : Fate{birth.focal};
              },
          .focal =
              [=](const Ranking& ranking, int index) mutable {
                int island = 0;
                for (; index >= std::max(1, due(islands, island)); ++island)
                  index -= std::max(1, due(islands, island));
                const Pool members = islands.members(ranking, island);
                const int member = islands.capacity(island) - 1 - index;
                return member < members.size() ? members.rank(member) : kNobody;
              }};
}

Replacement succession() {
  return {.children = &Ranking::capacity,
          .fate = [](const Ranking& ranking,
                     Birth& birth) { return challenge(ranking, birth, birth.focal); },
          .focal = &Ranking::rank_at,
          .focal_breeds = true};
}

Replacement crowding() {
  Replacement replacement = succession();
  replacement.fate = [](const Ranking& ranking, Birth& birth) {
    const bool like_mate =
        birth.focal != kNobody && birth.parent_count == 2 &&
        ranking.distance_to_child(birth.parents[1]) < ranking.distance_to_child(birth.focal);
    return challenge(ranking, birth, like_mate ? birth.parents[1] : birth.focal);
  };
  return replacement;
}

Replacement best_children(int children) {
  return {
      .children = [=](const Ranking& ranking) { return std::max(children, ranking.capacity()); },
      .fate =
          [](const Ranking& ranking, Birth& birth) {
            if (birth.index < ranking.capacity()) return Fate{birth.focal};
            return challenge(ranking, birth, weakest_in(ranking));
          },
      .focal =
          [](const Ranking& ranking, int index) {
            const int rank = index % ranking.capacity();
            return rank < ranking.size() ? rank : kNobody;
          }};
}

Replacement best_of_all(int children) {
  Replacement replacement = best_children(children);
  replacement.children = [=](const Ranking& /*ranking*/) { return children; };
  replacement.fate = [](const Ranking& ranking, Birth& birth) {
    return challenge(ranking, birth, weakest_in(ranking));
  };
  return replacement;
}

Replacement annealing(double temperature, double cooling, Scale scale) {
  Replacement replacement = succession();
  replacement.fate = [=, gauge = LossGauge()](const Ranking& ranking, Birth& birth) mutable {
    constexpr std::uint64_t kParts = 1 << 16;  // (1 - x / n)^n comes close to e^-x.
    Fate fate = challenge(ranking, birth, birth.focal);
    if (scale == Scale::steps && fate.contested)
      gauge.note(ranking.fitness(birth.focal), birth.fitness);
    if (fate.lives) return fate;
    const double loss = ranking.fitness(birth.focal) - birth.fitness;
    const double now =
        temperature * raised(cooling, birth.age) * (scale == Scale::steps ? gauge.unit() : 1);
    if (birth.notes != nullptr) birth.notes->temperature = now;
    fate.lives =
        loss < 20 * now && birth.rng.next32() < 0x1p32 * raised(1 - loss / now / kParts, kParts);
    return fate;
  };
  return replacement;
}

}  // namespace evodoku::ga
