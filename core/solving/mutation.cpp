#include "solving/mutation.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "ga/mutation.hpp"
#include "ga/permutation.hpp"

namespace evodoku {
namespace {

void none(const Layout& /*layout*/, GenomeView /*genome*/, Rng& /*rng*/, Changes& /*changes*/) {}

void point(const Layout& layout, GenomeView genome, Rng& rng, Changes& changes) {
  if (layout.free_genes().empty()) return;
  const Gene gene = rng.pick(layout.free_genes());
  changes.set(gene, static_cast<Digit>(ga::other_than(genome[gene], 1, layout.size(), rng)));
}

void swap_two_of(std::span<const Gene> genes, Rng& rng, Changes& changes) {
  const auto [first, second] = ga::two_positions(static_cast<int>(genes.size()), rng);
  changes.exchange(genes[first], genes[second]);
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
    {{"none", "Children are left as crossover made them."}, none},
    {{"point", "One free cell gets another digit.", "cells"}, point},
    {{"exp-point", "Free cells get other digits, five on average.", "cells", kRare},
     repeatedly<point>},
    {{"grid-swap", "Two free cells anywhere trade digits.", "cells", kRare}, grid_swap},
    {{.name = "swap", .help = "Two free cells of one row or box trade digits.", .fallback = true},
     unit_swap},
    {{"exp-swap", "Swaps within rows or boxes, five on average.", "", kRare},
     repeatedly<unit_swap>},
    // The fixing happens once, before generation 0: see propagation.hpp.
    {{"smart-square",
      "Cells with one candidate are fixed; then a free cell gets one of its candidates.", "cells",
      kRare},
     smart_square},
    {{"candidate", "One free cell gets another digit that no fixed cell rules out.", "cells",
      kRare},
     other_candidate},
    {{"scramble", "The whole grid is drawn afresh. This is random search: a control.", "", kRare},
     scramble},
    {{"candidate-swap",
      "Cells of one row or box trade digits, so that none comes to clash with a given.",
      "rows or boxes"},
     candidate_swap},
    // These are made in gene_mutation.cpp and scripted.cpp.
    {{.name = "each-gene",
      .help = "The textbook's: each free cell has a small chance to get another digit or, in a row "
              "or box that must stay valid, to trade places.",
      .by_gene = true},
     none},
    {{.name = "adaptive",
      .help = "The same, but each grid has a rate of its own, which is inherited and mutates too.",
      .rare = kRare,
      .by_gene = true},
     none},
    {{"script", "The script's mutate(grid, free) changes the child."}, none},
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

const MutationOperator& mutation_named(std::string_view name) {
  return *std::ranges::find(kMutations, name,
                            [](const MutationOperator& each) { return each.choice.name; });
}

ga::Mutation<Digit> make_mutation(std::string_view name, const SharedLayout& layout) {
  if (name == "none") return {};
  return [draw = mutation_named(name).draw, layout, changes = Changes(layout->gene_count())](
             Genome child, ga::Context& context) mutable {
    changes.clear();
    draw(*layout, child, context.rng, changes);
    if (context.notes != nullptr)
      context.notes->mutation = changes_in_words(changes.list(), *layout, child);
    apply_changes(changes.list(), child);
    if (changes.list().size() == 1) context.mutated_gene = changes.list()[0].gene;
  };
}

}  // namespace evodoku
