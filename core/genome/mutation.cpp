#include "genome/mutation.hpp"

#include <string>
#include <utility>

#include "base/text.hpp"

namespace evodoku {
namespace {

void none(const Layout& /*layout*/, GenomeView /*genome*/, Rng& /*rng*/, Changes& /*changes*/) {}

void point(const Layout& layout, GenomeView genome, Rng& rng, Changes& changes) {
  if (layout.free_genes().empty()) return;
  const Gene gene = rng.pick(layout.free_genes());
  const int digit = 1 + rng.below(layout.size() - 1);
  changes.set(gene, static_cast<Digit>(digit < genome[gene] ? digit : digit + 1));
}

void swap_two_of(std::span<const Gene> genes, Rng& rng, Changes& changes) {
  const int first = rng.below(static_cast<int>(genes.size()));
  const int second = rng.below(static_cast<int>(genes.size()) - 1);
  changes.exchange(genes[first], genes[second < first ? second : second + 1]);
}

void grid_swap(const Layout& layout, GenomeView /*genome*/, Rng& rng, Changes& changes) {
  if (layout.free_genes().size() >= 2) swap_two_of(layout.free_genes(), rng, changes);
}

void unit_swap(const Layout& layout, GenomeView /*genome*/, Rng& rng, Changes& changes) {
  if (layout.swappable_units().empty()) return;
  swap_two_of(layout.free_genes(rng.pick(layout.swappable_units())), rng, changes);
}

/// Once, then again with probability 0.8 each time: five times on average.
template <auto kMutation>
void repeatedly(const Layout& layout, GenomeView genome, Rng& rng, Changes& changes) {
  kMutation(layout, genome, rng, changes);
  while (!changes.full() && rng.chance(Rate::percent(80))) kMutation(layout, genome, rng, changes);
}

void smart_square(const Layout& layout, GenomeView /*genome*/, Rng& rng, Changes& changes) {
  if (layout.free_genes().empty()) return;
  const Gene gene = rng.pick(layout.free_genes());
  changes.set(gene, random_candidate(layout.candidates(gene), rng));
}

void other_candidate(const Layout& layout, GenomeView genome, Rng& rng, Changes& changes) {
  if (layout.free_genes().empty()) return;
  const Gene gene = rng.pick(layout.free_genes());
  const WideSet others = layout.candidates(gene) & ~WideSet::of_digit(genome[gene]);
  if (!others.empty()) changes.set(gene, random_candidate(others, rng));
}

/// Leaves nothing of the parent, which turns the GA into random search.
void scramble(const Layout& layout, GenomeView /*genome*/, Rng& rng, Changes& changes) {
  // NOLINTNEXTLINE(*-member-init): filled below.
  std::array<Digit, std::size_t{kMaxLargeSize} * kMaxLargeSize> fresh;
  randomise(layout, Genome(fresh).first(layout.gene_count()), rng);
  for (const Gene gene : layout.free_genes()) changes.set(gene, fresh[gene]);
}

/// One swap alone cannot reach every row that keeps off the givens, so the digit that is displaced
/// is handed on until a cell can hold it. Like every mutation here, it never looks at the fitness.
void candidate_swap(const Layout& layout, GenomeView genome, Rng& rng, Changes& changes) {
  constexpr int kTries = 20;
  for (int tries = 0; tries < kTries && !layout.free_genes().empty(); ++tries) {
    Gene gene = rng.pick(layout.free_genes());
    const Digit displaced = genome[gene];
    WideSet moved = WideSet::of_digit(displaced);
    while (const std::optional<Gene> holder = candidate_holder(layout, genome, gene, moved, rng)) {
      changes.exchange(gene, *holder);
      gene = *holder;
      if (layout.allows(gene, displaced)) return;
      moved |= WideSet::of_digit(genome[gene]);
    }
    changes.clear();
  }
}

constexpr std::array<MutationOperator, 13> kMutations = {{
    {"none", "Children are left as crossover made them.", Fits::all, none},
    {"point", "One free cell gets another digit.", Fits::cells, point},
    {"exp-point", "Free cells get other digits, five on average.", Fits::cells, repeatedly<point>},
    {"grid-swap", "Two free cells anywhere trade digits.", Fits::cells, grid_swap},
    {"swap", "Two free cells of one row or box trade digits.", Fits::all, unit_swap},
    {"exp-swap", "Swaps within rows or boxes, five on average.", Fits::all, repeatedly<unit_swap>},
    // The fixing happens once, before generation 0: see propagation.hpp.
    {"smart-square",
     "Cells with one candidate are fixed; then a free cell gets one of its candidates.",
     Fits::cells, smart_square},
    {"candidate", "One free cell gets another digit that no fixed cell rules out.", Fits::cells,
     other_candidate},
    {"scramble", "The whole grid is drawn afresh. This is random search: a control.", Fits::all,
     scramble},
    {"candidate-swap",
     "Cells of one row or box trade digits, so that none comes to clash with a given.",
     Fits::permutations, candidate_swap, 2},
    // These are made in gene_mutation.cpp and scripted.cpp.
    {"each-gene",
     "The textbook's: each free cell has a small chance to get another digit or, in a row or box "
     "that must stay valid, to trade places.",
     Fits::all, none, 3},
    {"adaptive",
     "The same, but each grid has a rate of its own, which is inherited and mutates too.",
     Fits::all, none, 3},
    {"script", "The script's mutate(grid, free) changes the child.", Fits::all, none, 3},
}};

/// `genome` is as it was before them.
std::string changes_in_words(std::span<const Change> changes, const Layout& layout,
                             GenomeView genome) {
  if (changes.empty()) return "";
  const auto digit_at = [&](Gene gene) {
    return layout.symbols().of(genome[gene]) + " at " +
           layout.geometry().cell_name(layout.cell_of(gene));
  };
  const Change& first = changes[0];
  const std::string what = first.digit != kBlank
                               ? " is replaced by " + layout.symbols().of(first.digit)
                               : " and the " + digit_at(first.other) + " trade places";
  const std::string more =
      changes.size() > 1
          ? ", and " + count_of(changes.size() - 1, "more change") + " of that kind followed"
          : "";
  return "The " + digit_at(first.gene) + what + more + ".";
}

}  // namespace

void apply_changes(std::span<const Change> changes, Genome genome) {
  for (const Change& change : changes) {
    if (change.digit == kBlank) {
      std::swap(genome[change.gene], genome[change.other]);
    } else {
      genome[change.gene] = change.digit;
    }
  }
}

std::span<const MutationOperator> mutation_operators() { return kMutations; }

ga::Mutation<Digit> make_mutation(Mutation mutation, const SharedLayout& layout) {
  if (mutation == Mutation::none) return {};
  return [draw = operator_for(mutation).draw, layout, changes = Changes(layout->gene_count())](
             Genome child, ga::Birth& birth) mutable {
    changes.clear();
    draw(*layout, child, birth.rng, changes);
    if (birth.notes != nullptr)
      birth.notes->mutation = changes_in_words(changes.list(), *layout, child);
    apply_changes(changes.list(), child);
    if (changes.list().size() == 1) birth.mutated_gene = changes.list()[0].gene;
  };
}

}  // namespace evodoku
