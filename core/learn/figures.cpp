#include "learn/figures.hpp"

#include "base/text.hpp"
#include "ga/census.hpp"
#include "ga/distance.hpp"
#include "inspect/anatomy.hpp"
#include "inspect/brood.hpp"
#include "run/report.hpp"

namespace evodoku {

std::optional<double> figure_of(std::string_view name, const Run& run, GridView solution) {
  const Evolution& evolution = run.evolution();
  const Population& population = evolution.population();
  if (population.size() == 0) return std::nullopt;
  if (name == "best") return evolution.champion_score();
  if (name == "mean") return mean_score(population);
  if (name == "solved") return stop_reason_of(run) == StopReason::solved ? 1 : 0;
  if (name == "generations") return static_cast<double>(evolution.counters().generations);
  if (name == "evaluations") return static_cast<double>(evolution.counters().evaluations);
  if (name == "diversity") return 100 * Census(evolution.layout(), population, 64).diversity();
  if (name == "off-line") {
    constexpr int kChildren = 100;
    return breed_brood(evolution.layout(), population.genome(0),
                       population.genome(population.size() - 1), evolution.settings().crossover,
                       Mutation::none, kChildren)
        .off_the_line;
  }
  if (solution.empty()) return std::nullopt;
  if (name == "wrong") return hamming_distance(evolution.champion(), solution);
  if (name == "extinct")
    return static_cast<double>(extinct_cells(evolution.layout(), population, solution).size());
  return std::nullopt;
}

std::string fill_in(std::string_view text, const Run& run, GridView solution) {
  std::string filled;
  for (const std::string_view piece : split(text, '{')) {
    const std::size_t end = piece.find('}');
    if (end != std::string_view::npos) {
      const std::optional<double> figure = figure_of(piece.substr(0, end), run, solution);
      filled += figure ? format_fixed(*figure, 0) : "\u2026";
    }
    filled += piece.substr(end + 1);
  }
  return filled;
}

}  // namespace evodoku
