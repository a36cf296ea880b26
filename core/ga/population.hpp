#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "ga/ranking.hpp"

namespace evodoku::ga {

/// A ranking with its genomes. They never move: ranking reorders only the records that point at
/// them.
template <typename Gene>
class Population final : public Ranking {
 public:
  Population(int capacity, int gene_count)
      : Ranking(capacity), gene_count_(gene_count), genes_(gene_count_ * slot_count()) {}

  std::span<const Gene> genome(int rank) const { return in_slot(std::span(genes_), slot(rank)); }

  /// Where the next child is built.
  std::span<Gene> cradle() { return in_slot(std::span(genes_), cradle_slot()); }
  std::span<const Gene> cradle() const { return in_slot(std::span(genes_), cradle_slot()); }

 private:
  int slot_distance(int slot, int other) const override {
    const std::span<const Gene> a = in_slot(std::span(genes_), slot);
    const std::span<const Gene> b = in_slot(std::span(genes_), other);
    int differing = 0;
    for (std::size_t i = 0; i < a.size(); ++i) differing += a[i] == b[i] ? 0 : 1;
    return differing;
  }

  template <typename Span>
  Span in_slot(Span genes, std::size_t index) const {
    return genes.subspan(index * gene_count_, gene_count_);
  }

  std::size_t gene_count_;
  std::vector<Gene> genes_;
};

}  // namespace evodoku::ga
