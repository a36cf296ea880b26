#include "problem/setup.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace evodoku {

int count_of_neighbours(const Settings& settings) {
  constexpr std::array kCounts = {4, 8, 12, 24};
  return kCounts[static_cast<int>(settings.neighbours)];
}

ga::Limits limits_of(const Settings& settings) {
  return {.patience = static_cast<std::uint64_t>(settings.stall),
          .restarts = settings.on_stall == OnStall::restart,
          .evaluations = settings.max_evaluations,
          .generations = settings.max_generations};
}

Rate surviving_share(const Settings& settings) {
  if (settings.replacement == Replacement::worst) return settings.survivors;
  const int count = settings.replacement == Replacement::generational   ? settings.elite
                    : settings.replacement == Replacement::steady_state ? settings.population
                                                                        : 0;
  // Rounded down, since Rate::of rounds up.
  return {static_cast<std::uint32_t>(
      std::uint64_t{Rate::kOne} * std::min(count, settings.population - 1) / settings.population)};
}

bool keeps_siblings(const Settings& settings) {
  return settings.structure == Structure::pool && settings.mate == Mate::selected &&
         !make_replacement(settings, ga::Scale::points).focal_breeds;
}

ga::Structure make_structure(const Settings& settings) {
  switch (settings.structure) {
    case Structure::torus: return {ga::Torus(settings.population), count_of_neighbours(settings)};
    case Structure::islands:
      return {ga::Islands(settings.population, settings.islands),
              {static_cast<std::uint64_t>(settings.migration), settings.migrants}};
    case Structure::pool: break;
  }
  return {};
}

ga::Selection make_selection(const Settings& settings, ga::Scale scale, double sharing_radius) {
  switch (settings.selection) {
    case Selection::tournament: return ga::tournament(settings.tournament_size);
    case Selection::roulette: return ga::roulette(scale);
    case Selection::sus: return ga::stochastic_universal(scale);
    case Selection::rank: return ga::linear_rank();
    case Selection::random: return ga::truncation(Rate::percent(100));
    case Selection::sharing: return ga::sharing(settings.tournament_size, sharing_radius, scale);
    case Selection::script:  // The problem's space puts it in.
    case Selection::truncation: break;
  }
  return ga::truncation(settings.parents);
}

ga::Replacement make_replacement(const Settings& settings, ga::Scale scale) {
  switch (settings.replacement) {
    case Replacement::parent: return ga::succession();
    case Replacement::crowding: return ga::crowding();
    case Replacement::comma: return ga::best_children(settings.offspring);
    case Replacement::plus: return ga::best_of_all(settings.offspring);
    case Replacement::annealing:
      return ga::annealing(settings.temperature.fraction(), settings.cooling.fraction(), scale);
    case Replacement::generational:
    case Replacement::steady_state:
    case Replacement::worst: break;
  }
  const Rate survivors = surviving_share(settings);
  return settings.structure == Structure::islands
             ? ga::elitism(survivors, ga::Islands(settings.population, settings.islands))
             : ga::elitism(survivors);
}

}  // namespace evodoku
