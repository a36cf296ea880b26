#include "solving/census.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace evodoku {

Census::Census(const Layout& layout, const Population& population, int sample)
    : size_(layout.size()),
      counts_(static_cast<std::size_t>(layout.gene_count()) * (size_ + 1)),
      free_cells_(static_cast<int>(layout.free_genes().size())),
      counted_(std::min(sample, population.size())) {
  for (int i = 0; i < counted_; ++i) {
    const auto rank = static_cast<int>(std::int64_t{i} * population.size() / counted_);
    const GenomeView genome = population.genome(rank);
    for (int gene = 0; gene < layout.gene_count(); ++gene)
      ++counts_[layout.cell_of(gene) * (size_ + 1) + genome[gene]];
  }
}

float Census::share(int cell, Digit digit) const {
  if (counted_ == 0 || digit == kBlank) return 0;
  return static_cast<float>(count(cell, digit)) / static_cast<float>(counted_);
}

float Census::diversity() const {
  if (counted_ < 2 || free_cells_ == 0) return 0;
  std::int64_t differing_pairs = 0;
  for (const int count : counts_) differing_pairs += std::int64_t{count} * (counted_ - count);
  const std::int64_t pairs = std::int64_t{counted_} * (counted_ - 1) * free_cells_;
  return static_cast<float>(differing_pairs) / static_cast<float>(pairs);
}

}  // namespace evodoku
