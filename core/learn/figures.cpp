#include "learn/figures.hpp"

#include "base/text.hpp"
#include "genome/census.hpp"
#include "genome/distance.hpp"
#include "inspect/anatomy.hpp"
#include "inspect/brood.hpp"
#include "run/report.hpp"

namespace evodoku {

std::optional<double> figure_of(std::string_view name, const Run& run, GridView solution) {
  const Population& population = run.population();
  if (population.size() == 0) return std::nullopt;
  if (name == "best") return run.champion_score();
  if (name == "mean") return population.mean_fitness();
  if (name == "solved") return stop_reason_of(run) == StopReason::solved ? 1 : 0;
  if (name == "generations") return static_cast<double>(run.counters().generations);
  if (name == "evaluations") return static_cast<double>(run.counters().evaluations);
  if (name == "diversity") return 100 * Census(run.layout(), population, 64).diversity();
  if (name == "off-line") {
    constexpr int kChildren = 100;
    return breed_brood(run.evolution().problem().layout(), population.genome(0),
                       population.genome(population.size() - 1), run.settings().crossover,
                       Mutation::none, kChildren)
        .off_the_line;
  }
  if (solution.empty()) return std::nullopt;
  if (name == "wrong") return hamming_distance(run.champion(), solution);
  if (name == "extinct")
    return static_cast<double>(extinct_cells(run.layout(), population, solution).size());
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
