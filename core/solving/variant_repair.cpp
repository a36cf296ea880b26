#include "solving/variant_repair.hpp"

#include <bit>
#include <cstddef>
#include <span>

namespace evodoku {
namespace {

constexpr int kCalm = 16;
constexpr int kPassesPerCalming = 400;

std::vector<DigitSet> digits_of(const Layout& layout) {
  std::vector<DigitSet> digits(layout.gene_count());
  for (int cell = 0; cell < layout.gene_count(); ++cell)
    digits[cell] = layout.fixed()[cell] != kBlank ? only(layout.fixed()[cell])
                                                  : layout.candidates(cell).narrow();
  return digits;
}

}  // namespace

VariantRepair::VariantRepair(const Layout& layout)
    : narrower_(layout.shared_geometry(), digits_of(layout)),
      free_cells_(layout.free_genes().begin(), layout.free_genes().end()),
      blame_(layout.gene_count(), kCalm) {
  narrower_.wake_all();
  if (narrower_.settle()) start_ = narrower_.digits();
}

int VariantRepair::run(Genome grid, int first, Rng& rng) {
  if (start_.empty()) return 0;
  if (++passes_ == kPassesPerCalming) {
    passes_ = 0;
    for (int& blame : blame_) blame = (blame + kCalm) / 2;
  }
  narrower_.restore(start_);
  open_ = free_cells_;
  for (int cell = first; cell >= 0;) {
    const DigitSet possible = narrower_.digits()[cell];
    const bool keeps = (possible & only(grid[cell])) != 0;
    narrower_.keep(cell, only(keeps ? grid[cell] : random_candidate(possible, rng)));
    const bool sound = narrower_.settle();
    // The cells that this choice settled led to a dead end, so later passes turn to them sooner.
    for (const Cell each : sound ? std::span<const Cell>() : open_)
      blame_[each] += std::has_single_bit(narrower_.digits()[each]) ? 1 : 0;
    cell = write_and_choose(grid, rng);
    if (!sound) break;
  }
  return static_cast<int>(free_cells_.size() - open_.size());
}

int VariantRepair::write_and_choose(Genome grid, Rng& rng) {
  Noise noise(rng);
  int best = -1;
  int best_priority = -1;
  std::size_t kept = 0;
  for (const Cell cell : open_) {
    const DigitSet digits = narrower_.digits()[cell];
    const int count = std::popcount(digits);
    if (count == 1) {
      grid[cell] = lowest_digit(digits);
      continue;
    }
    open_[kept++] = cell;
    const int priority = (blame_[cell] + noise.next(4)) * 1024 / (count * count);
    if (priority <= best_priority) continue;
    best = cell;
    best_priority = priority;
  }
  open_.resize(kept);
  return best;
}

}  // namespace evodoku
