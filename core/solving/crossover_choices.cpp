#include "solving/crossover_choices.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "ga/permutation.hpp"

namespace evodoku {
namespace {

/// The cycles in which the parents differ. Returns how many the child has from the second.
int note_cycles(const Parents& parents, GenomeView child, ga::Mix& mix) {
  const auto [a, b, size] = parents;
  int taken = 0;
  for (int unit = 0; unit < size; ++unit)
    taken += ga::note_cycles(unit_of(a, unit, size), unit_of(b, unit, size),
                             unit_of(child, unit, size), unit * size, mix);
  return taken;
}

}  // namespace

void draw_choices(Drawn drawn, int size, Rng& rng, CrossoverChoices& choices) {
  switch (drawn) {
    case Drawn::nothing: break;
    case Drawn::coins:
    case Drawn::cycles:
      for (int word = 0; word < size * (1 + (size - 1) / kCoinsInAWord); ++word)
        choices.coins[word] = rng.next32();
      break;
    case Drawn::sections:
      for (int unit = 0; unit < size; ++unit)
        choices.sections[unit] = ga::random_segment(size, rng);
      break;
    case Drawn::stretch: choices.stretch = ga::random_segment(size * size, rng); break;
    case Drawn::cut:  // Each parent gives at least one unit.
      choices.stretch = {(1 + rng.below(size - 1)) * size, size * size};
      break;
    case Drawn::unit_coins:
      choices.unit_coins =
          size <= kCoinsInAWord ? WideSet{rng.next32()} : WideSet{rng.next64(), rng.next64()};
      break;
  }
}

void note_choices(Drawn drawn, const CrossoverChoices& choices, const Layout& layout,
                  const Parents& parents, GenomeView child, ga::Notes& notes) {
  const int size = layout.size();
  ga::Mix& mix = notes.mix;
  mix = {.from_second = std::vector<bool>(child.size())};
  // Returns how many genes follow the second parent.
  const auto mark = [&](auto follows_second) {
    for (int gene = 0; gene < layout.gene_count(); ++gene)
      mix.from_second[gene] = follows_second(gene / size, gene % size);
    return static_cast<std::uint64_t>(std::ranges::count(mix.from_second, true));
  };
  const auto in_stretch = [&](int unit, int i) {
    return choices.stretch.contains(unit * size + i);
  };

  std::string& words = notes.crossover;
  switch (drawn) {
    case Drawn::nothing: break;
    case Drawn::coins: {
      mix.by = ga::Mix::By::coins;
      const auto heads = mark([&](int unit, int i) { return choices.coins_of(unit, size).has(i); });
      words =
          "The coins said B " + count_of(heads, "time") + " in " + with_commas(child.size()) + ".";
      break;
    }
    case Drawn::cycles: {
      mix.by = ga::Mix::By::cycles;
      const int taken = note_cycles(parents, child, mix);
      words = "The parents differ in " + count_of(mix.cycles.size(), "cycle") + ", and " +
              with_commas(taken) + " came from B.";
      break;
    }
    case Drawn::sections: {
      const auto cells = mark([&](int unit, int i) { return choices.sections[unit].contains(i); });
      words = "The sections cover " + count_of(cells, "cell") + " in all.";
      break;
    }
    case Drawn::unit_coins: {
      const auto cells = mark([&](int unit, int /*i*/) { return choices.unit_coins.has(unit); });
      words =
          "B won the coin for " + with_commas(cells / size) + " of the " + with_commas(size) + ".";
      break;
    }
    case Drawn::cut:
      mark(in_stretch);
      words = (layout.encoding() == Encoding::boxes ? "The cut fell after box "
                                                    : "The cut fell after row ") +
              with_commas(choices.stretch.begin / size) + ".";
      break;
    case Drawn::stretch:
      mark(in_stretch);
      words = "The stretch runs from " + layout.geometry().cell_name(choices.stretch.begin) +
              " to " + layout.geometry().cell_name(choices.stretch.end - 1) + ".";
      break;
  }
}

}  // namespace evodoku
