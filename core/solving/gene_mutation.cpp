#include "solving/gene_mutation.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "ga/mutation.hpp"

namespace evodoku {
namespace {

/// Returns whether there was anything else for the gene to be.
bool mutate_gene(const Layout& layout, Gene gene, Genome child, Rng& rng) {
  if (layout.encoding() == Encoding::cells) {
    child[gene] = static_cast<Digit>(ga::other_than(child[gene], 1, layout.size(), rng));
    return true;
  }
  const std::span<const Gene> unit = layout.free_genes(gene / layout.size());
  if (unit.size() < 2) return false;
  const Gene other = rng.pick(unit.first(unit.size() - 1));
  std::swap(child[gene], child[other == gene ? unit.back() : other]);
  return true;
}

/// A strategy is a rate in millionths. Without a floor the rate dies out, as most changes do harm.
Rate adapted(Rate first, int genes, ga::Context& context) {
  constexpr std::array kFactors = {0.8F, 1.0F, 1.25F};
  const float inherited =
      context.strategy > 0 ? context.strategy : static_cast<float>(first.millionths);
  const float ceiling = Rate::kOne / 2.0F;
  context.strategy = std::clamp(inherited * context.rng.pick(kFactors),
                                ceiling / static_cast<float>(std::max(genes, 1)), ceiling);
  return {static_cast<std::uint32_t>(context.strategy)};
}

}  // namespace

ga::Mutation<Digit> make_gene_mutation(Rate rate, bool adapts, const SharedLayout& layout) {
  return [=](Genome child, ga::Context& context) {
    const std::span<const Gene> genes = layout->free_genes();
    const Rate chance = adapts ? adapted(rate, static_cast<int>(genes.size()), context) : rate;
    int struck = 0;
    for (const Gene gene : genes)
      struck +=
          context.rng.chance(chance) && mutate_gene(*layout, gene, child, context.rng) ? 1 : 0;
    if (context.notes == nullptr) return;
    context.notes->mutation = "Each of the " + count_of(genes.size(), "free cell") +
                              " mutates with chance " + format_rate(chance) +
                              (adapts ? ", which is this child's own rate" : "") + ", and " +
                              (struck == 0 ? "none" : with_commas(struck)) + " did.";
  };
}

}  // namespace evodoku
