#include "learn/figures.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "inspect/brood.hpp"

namespace evodoku {

std::optional<double> figure_of(std::string_view name, const Run& run, GenesView solution) {
  const ga::Ranking& population = run.population();
  if (population.size() == 0) return std::nullopt;
  // The best alive, which is the one on the board.
  if (name == "best") return run.shown(population.fitness(0));
  if (name == "objective") return run.objective();
  if (name == "clashes" || name == "excess") return run.engine().flaws(0)[0];
  if (name == "mean") return run.shown(population.mean_fitness());
  if (name == "solved") return run.solved() ? 1 : 0;
  if (name == "generations") return static_cast<double>(run.counters().generations);
  if (name == "evaluations") return static_cast<double>(run.counters().evaluations);
  if (name == "diversity") return 100 * run.engine().diversity();
  if (name == "off-line")
    return breed_brood(run, 0, population.size() - 1, run.settings().crossover).off_the_line;
  if (name == "wrong" && !solution.empty())
    return static_cast<double>(
        std::ranges::count(run.space().shared_with(solution, run.genes(0)), false));
  return std::nullopt;
}

std::string fill_in(std::string_view text, const Run& run, GenesView solution) {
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
