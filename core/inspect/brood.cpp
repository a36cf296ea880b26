#include "inspect/brood.hpp"

#include <string_view>
#include <vector>

namespace evodoku {

Brood breed_brood(const Run& run, int a, int b, std::string_view crossover,
                  std::string_view mutation) {
  const Space& space = run.space();
  const Genes first = run.genes(a);
  const Genes second = run.genes(b);
  Settings settings = run.upcoming_settings();
  settings.crossover = crossover;
  settings.mutation = mutation;
  settings.crossover_rate = settings.mutation_rate = Rate::percent(100);

  Brood brood = {.between_parents = space.distance_between(first, second)};
  const Result<std::vector<Genes>> children =
      run.engine().children_of(first, second, settings, first.size() > 144 ? 100 : 300);
  if (!children) return {.failure = children.error()};
  for (const Genes& child : *children) {
    const std::pair at = {space.distance_between(first, child),
                          space.distance_between(child, second)};
    ++brood.children[at];
    ++brood.count;
    brood.off_the_line += brood.is_on_the_line(at) ? 0 : 1;
  }
  return brood;
}

}  // namespace evodoku
