#include "solving/layout.hpp"

#include <algorithm>
#include <utility>

namespace evodoku {
namespace {

/// Deals the digits that a unit lacks to its free genes, in random order.
void deal_permutation(const Layout& layout, int unit, Genome genome, Rng& rng) {
  WideSet missing = WideSet::below(layout.size());
  for (const Digit digit : unit_of(layout.fixed(), unit, layout.size()))
    missing ^= WideSet::of_digit(digit);
  const std::span<const Gene> genes = layout.free_genes(unit);
  for (int i = 0; !missing.empty(); ++i, missing = missing.rest()) {
    genome[genes[i]] = static_cast<Digit>(1 + missing.first());
    std::swap(genome[genes[i]], genome[genes[rng.below(i + 1)]]);
  }
}

/// Hands a digit that a fixed cell rules out along its unit, until it comes to rest where none
/// does.
void settle(const Layout& layout, Gene gene, Genome genome, Rng& rng) {
  // In a puzzle with no solution it may never.
  for (int swaps = 40 * layout.size(); swaps > 0 && !layout.allows(gene, genome[gene]); --swaps) {
    const std::optional<Gene> holder = candidate_holder(layout, genome, gene, {}, rng);
    if (!holder) return;
    std::swap(genome[gene], genome[*holder]);
    gene = *holder;
  }
}

}  // namespace

Layout::Layout(const Candidates& marks, Encoding encoding, Start start, Deal deal, Symbols symbols)
    : Layout(marks.shared_geometry(), marks.placed(), encoding, start, deal, std::move(symbols)) {
  for (const Gene gene : free_) allow(gene, {marks.at(cell_of(gene))});
}

Layout::Layout(const Cover& cover, Encoding encoding, Start start, Deal deal, Symbols symbols)
    : Layout(Geometry::make(cover.geometry().shape(), {}), cover.placed(), encoding, start, deal,
             std::move(symbols)) {
  for (const Gene gene : free_) allow(gene, cover.left(cell_of(gene)));
}

void Layout::allow(Gene gene, WideSet digits) {
  // A puzzle with no solution can leave a cell no candidate, yet it must hold something.
  candidates_[gene] = digits.empty() ? WideSet::below(size()) : digits;
}

Layout::Layout(SharedGeometry geometry, GridView placed, Encoding encoding, Start start, Deal deal,
               Symbols symbols)
    : geometry_(std::move(geometry)),
      symbols_(std::move(symbols)),
      encoding_(encoding),
      start_(encoding == Encoding::cells ? start : Start::permutations),
      deal_(encoding == Encoding::cells ? Deal::any : deal),
      cells_(geometry_->units(encoding == Encoding::boxes ? UnitKind::box : UnitKind::row)),
      fixed_(to_genome(placed)),
      candidates_(gene_count()) {
  free_.reserve(gene_count());
  first_free_.reserve(size() + 1);
  first_free_.push_back(0);
  for (int unit = 0; unit < size(); ++unit) {
    for (int gene = unit * size(); gene < (unit + 1) * size(); ++gene) {
      if (fixed_[gene] == kBlank) free_.push_back(static_cast<Gene>(gene));
    }
    first_free_.push_back(static_cast<int>(free_.size()));
    if (free_genes(unit).size() >= 2) swappable_.push_back(static_cast<std::uint8_t>(unit));
  }
}

Grid Layout::to_grid(GenomeView genome) const {
  Grid grid(genome.size());
  for (int gene = 0; gene < gene_count(); ++gene) grid[cell_of(gene)] = genome[gene];
  return grid;
}

Grid Layout::to_genome(GridView grid) const {
  Grid genome(grid.size());
  for (int gene = 0; gene < gene_count(); ++gene) genome[gene] = grid[cell_of(gene)];
  return genome;
}

std::optional<Gene> candidate_holder(const Layout& layout, GenomeView genome, Gene gene,
                                     WideSet barred, Rng& rng) {
  const WideSet others = layout.candidates(gene) & ~(WideSet::of_digit(genome[gene]) | barred);
  if (others.empty()) return std::nullopt;
  const Digit wanted = random_candidate(others, rng);
  const std::span<const Gene> genes = layout.free_genes(gene / layout.size());
  const auto holder = std::ranges::find(genes, wanted, [&](Gene each) { return genome[each]; });
  return holder == genes.end() ? std::nullopt : std::optional(*holder);
}

void randomise(const Layout& layout, Genome genome, Rng& rng) {
  std::ranges::copy(layout.fixed(), genome.begin());
  if (layout.start() == Start::permutations) {
    for (int unit = 0; unit < layout.size(); ++unit) deal_permutation(layout, unit, genome, rng);
    if (layout.deal() == Deal::candidates) {
      for (const Gene gene : layout.free_genes()) settle(layout, gene, genome, rng);
    }
    return;
  }
  for (const Gene gene : layout.free_genes()) {
    genome[gene] = layout.start() == Start::candidates
                       ? random_candidate(layout.candidates(gene), rng)
                       : static_cast<Digit>(1 + rng.below(layout.size()));
  }
}

}  // namespace evodoku
