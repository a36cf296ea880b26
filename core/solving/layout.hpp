#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "base/rng.hpp"
#include "ga/population.hpp"
#include "solving/settings.hpp"
#include "sudoku/candidates.hpp"
#include "sudoku/cover.hpp"
#include "sudoku/digits.hpp"

// A genome is a whole grid, one digit a gene, stored unit by unit. The units are the rows, or the
// boxes under that encoding:
//
//     grid         rows                     boxes
//     a b | c d    abcd efgh ijkl mnop      abef cdgh ijmn klop
//     e f | g h
//     ----+----    Operators see only "units of genes", so each works on rows and boxes alike.
//     i j | k l    Givens are genes too. All individuals agree on them, so crossover cannot
//     m n | o p    move them, and mutation picks among the free genes alone.
//
// In a large grid, local search leaves a gene blank where any digit would clash.

namespace evodoku {

using Genome = std::span<Digit>;
using GenomeView = std::span<const Digit>;
/// A position in a genome.
using Gene = std::uint16_t;
using Population = ga::Population<Digit>;

/// The genes of one unit.
template <typename Span>
Span unit_of(Span genome, std::size_t unit, std::size_t size) {
  return genome.subspan(unit * size, size);
}

/// How one puzzle is laid out as genes. It never changes during a run.
class Layout {
 public:
  /// The placed cells of `marks` are fixed in every individual.
  Layout(const Candidates& marks, Encoding encoding, Start start = Start::permutations,
         Deal deal = Deal::any, Symbols symbols = {});
  Layout(const Cover& cover, Encoding encoding, Start start, Deal deal, Symbols symbols);

  const Geometry& geometry() const { return *geometry_; }
  const SharedGeometry& shared_geometry() const { return geometry_; }
  /// For putting an operator's work into words.
  const Symbols& symbols() const { return symbols_; }
  Encoding encoding() const { return encoding_; }
  /// Permutation encodings always start from permutations.
  Start start() const { return start_; }
  Deal deal() const { return deal_; }
  int size() const { return geometry_->size(); }
  int gene_count() const { return geometry_->cell_count(); }

  Cell cell_of(int gene) const { return cells_[gene]; }
  /// The fixed digits, with blanks at the free genes.
  GenomeView fixed() const { return fixed_; }
  std::span<const Gene> free_genes() const { return free_; }
  std::span<const Gene> free_genes(int unit) const {
    return std::span(free_).subspan(first_free_[unit], first_free_[unit + 1] - first_free_[unit]);
  }
  /// The units with at least two free genes.
  std::span<const std::uint8_t> swappable_units() const { return swappable_; }

  /// The digits that no fixed cell rules out at this gene; never empty for a free gene.
  WideSet candidates(int gene) const { return candidates_[gene]; }
  bool allows(int gene, Digit digit) const { return candidates_[gene].has(digit - 1); }

  Grid to_grid(GenomeView genome) const;
  Grid to_genome(GridView grid) const;

 private:
  Layout(SharedGeometry geometry, GridView placed, Encoding encoding, Start start, Deal deal,
         Symbols symbols);
  void allow(Gene gene, WideSet digits);

  SharedGeometry geometry_;
  Symbols symbols_;
  Encoding encoding_;
  Start start_;
  Deal deal_;
  std::span<const Cell> cells_;
  Grid fixed_;
  std::vector<Gene> free_;
  std::vector<int> first_free_;
  std::vector<std::uint8_t> swappable_;
  std::vector<WideSet> candidates_;
};

/// Operators and checkpoints all keep the one layout of their run.
using SharedLayout = std::shared_ptr<const Layout>;

/// Makes a random individual.
void randomise(const Layout& layout, Genome genome, Rng& rng);

/// The free gene from which `gene` can swap in another of its candidates, drawn at random from
/// those not in `barred`. The gene's unit must be a permutation.
std::optional<Gene> candidate_holder(const Layout& layout, GenomeView genome, Gene gene,
                                     WideSet barred, Rng& rng);

/// One of the gene's candidates, at random.
inline Digit random_candidate(DigitSet candidates, Rng& rng) {
  return nth_digit(candidates, rng.below(std::popcount(candidates)));
}
inline Digit random_candidate(WideSet candidates, Rng& rng) {
  return static_cast<Digit>(1 + candidates.nth(rng.below(candidates.count())));
}

}  // namespace evodoku
