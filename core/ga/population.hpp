#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "ga/ranking.hpp"

namespace evodoku::ga {

template <typename Gene>
using Distance = std::function<double(std::span<const Gene>, std::span<const Gene>)>;

/// The number of genes that differ.
template <typename Gene>
int hamming_distance(std::span<const Gene> a, std::span<const Gene> b) {
  int differing = 0;
  for (std::size_t i = 0; i < a.size(); ++i) differing += a[i] == b[i] ? 0 : 1;
  return differing;
}

/// A ranking with its genomes. They never move: ranking reorders only the records that point at
/// them.
template <typename Gene>
class Population final : public Ranking {
 public:
  Population(int capacity, int gene_count, Distance<Gene> distance = {})
      : Ranking(capacity),
        gene_count_(gene_count),
        genes_(gene_count_ * slot_count()),
        distance_(std::move(distance)) {}

  std::span<const Gene> genome(int rank) const { return in_slot(std::span(genes_), slot(rank)); }

  /// Where the next child is built.
  std::span<Gene> child() { return in_slot(std::span(genes_), child_slot()); }
  std::span<const Gene> child() const { return in_slot(std::span(genes_), child_slot()); }

 private:
  double slot_distance(int slot, int other) const override {
    const std::span<const Gene> a = in_slot(std::span(genes_), slot);
    const std::span<const Gene> b = in_slot(std::span(genes_), other);
    return distance_ ? distance_(a, b) : hamming_distance(a, b);
  }

  template <typename Span>
  Span in_slot(Span genes, std::size_t index) const {
    return genes.subspan(index * gene_count_, gene_count_);
  }

  std::size_t gene_count_;
  std::vector<Gene> genes_;
  Distance<Gene> distance_;
};

}  // namespace evodoku::ga
