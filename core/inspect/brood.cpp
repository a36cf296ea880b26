#include "inspect/brood.hpp"

#include "ga/crossover.hpp"
#include "ga/distance.hpp"
#include "ga/mutation.hpp"

namespace evodoku {

Brood breed_brood(const Layout& layout, GenomeView a, GenomeView b, Crossover crossover,
                  Mutation mutation, int count) {
  const auto distance = [&](GenomeView one, GenomeView other) {
    return layout.encoding() == Encoding::cells ? hamming_distance(one, other)
                                                : swap_distance(one, other, layout.size());
  };
  Brood brood = {.between_parents = distance(a, b), .count = count};
  Rng rng(1);
  Grid child(a.size());
  CrossoverChoices choices;
  Changes changes;
  for (int i = 0; i < count; ++i) {
    draw_choices(operator_for(crossover).drawn, layout.size(), rng, choices);
    operator_for(crossover).cross({a, b, layout.size()}, choices, child);
    changes.clear();
    operator_for(mutation).draw(layout, child, rng, changes);
    apply_changes(changes.list(), child);

    const std::pair<int, int> at = {distance(a, child), distance(child, b)};
    ++brood.children[at];
    brood.off_the_line += at.first + at.second > brood.between_parents ? 1 : 0;
  }
  return brood;
}

}  // namespace evodoku
