#include "ga/replacement.hpp"

#include <algorithm>

namespace evodoku::ga {

Replacement elitism(Rate survivors) {
  const auto vacancies = [survivors](const Ranking& ranking) {
    return ranking.capacity() - std::min(ranking.size(), survivors.of(ranking.capacity()));
  };
  return {.children = [=](const Ranking& ranking) { return std::max(1, vacancies(ranking)); },
          .fate = [=](const Ranking& ranking, Birth& birth) -> Fate {
            const int rival = ranking.capacity() - 1 - birth.index;
            if (rival >= ranking.size()) return {};
            if (vacancies(ranking) > 0) return {rival};
            return {rival, true, birth.fitness >= ranking.fitness(rival)};
          }};
}

}  // namespace evodoku::ga
