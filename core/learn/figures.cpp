#include "learn/figures.hpp"

#include <cmath>

#include "base/text.hpp"
#include "genome/distance.hpp"
#include "inspect/anatomy.hpp"
#include "inspect/brood.hpp"
#include "run/history.hpp"
#include "run/report.hpp"

namespace evodoku {

std::optional<double> figure_of(std::string_view name, const Run& run, GridView solution) {
  const Population& population = run.population();
  if (population.size() == 0) return std::nullopt;
  // The best alive, which is the one on the board.
  if (name == "best") return population.fitness(0);
  if (name == "clashes") return run.clashes_of(0);
  if (name == "mean") return population.mean_fitness();
  if (name == "solved") return stop_reason_of(run) == StopReason::solved ? 1 : 0;
  if (name == "generations") return static_cast<double>(run.counters().generations);
  if (name == "evaluations") return static_cast<double>(run.counters().evaluations);
  if (name == "diversity") return 100 * diversity_of(run);
  if (name == "off-line") {
    return breed_brood(run.shared_layout(), population.genome(0),
                       population.genome(population.size() - 1), run.settings().crossover,
                       Mutation::none, brood_size(run.layout()), run.spec().script)
        .off_the_line;
  }
  if (solution.empty()) return std::nullopt;
  if (name == "wrong")
    return hamming_distance(run.layout().to_grid(population.genome(0)), solution);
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
      filled += figure ? format_number(std::round(*figure)) : "\u2026";
    }
    filled += piece.substr(end + 1);
  }
  return filled;
}

}  // namespace evodoku
