#include "genome/gene_mutation.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"

namespace evodoku {
namespace {

/// Returns whether there was anything else for the gene to be.
bool mutate_gene(const Layout& layout, Gene gene, Genome child, Rng& rng) {
  if (layout.encoding() == Encoding::cells) {
    const int digit = 1 + rng.below(layout.size() - 1);
    child[gene] = static_cast<Digit>(digit < child[gene] ? digit : digit + 1);
    return true;
  }
  const std::span<const Gene> unit = layout.free_genes(gene / layout.size());
  if (unit.size() < 2) return false;
  const Gene other = rng.pick(unit.first(unit.size() - 1));
  std::swap(child[gene], child[other == gene ? unit.back() : other]);
  return true;
}

/// A trait is a rate in millionths. Without a floor the rate dies out, as most changes do harm.
Rate adapted(Rate first, int genes, ga::Birth& birth) {
  constexpr std::array kFactors = {0.8F, 1.0F, 1.25F};
  const float inherited = birth.trait > 0 ? birth.trait : static_cast<float>(first.millionths);
  const float ceiling = Rate::kOne / 2.0F;
  birth.trait = std::clamp(inherited * birth.rng.pick(kFactors),
                           ceiling / static_cast<float>(std::max(genes, 1)), ceiling);
  return {static_cast<std::uint32_t>(birth.trait)};
}

}  // namespace

ga::Mutation<Digit> make_gene_mutation(Rate rate, bool adapts, const SharedLayout& layout) {
  return [=](Genome child, ga::Birth& birth) {
    const std::span<const Gene> genes = layout->free_genes();
    const Rate chance = adapts ? adapted(rate, static_cast<int>(genes.size()), birth) : rate;
    int struck = 0;
    for (const Gene gene : genes)
      struck += birth.rng.chance(chance) && mutate_gene(*layout, gene, child, birth.rng) ? 1 : 0;
    if (birth.notes == nullptr) return;
    birth.notes->mutation = "Each of the " + count_of(genes.size(), "free cell") +
                            " mutates with chance " + format_rate(chance) +
                            (adapts ? ", which is this child's own rate" : "") + ", and " +
                            (struck == 0 ? "none" : with_commas(struck)) + " did.";
  };
}

}  // namespace evodoku
