#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "ga/layout.hpp"

namespace evodoku {

/// The living individuals, ranked best first, and the children born since they were ranked.
/// Genomes never move: ranking reorders only the small records that point at them.
class Population {
 public:
  Population(int capacity, int gene_count, int max_score);

  int size() const { return static_cast<int>(ranked_.size()); }
  GenomeView genome(int rank) const { return slot(ranked_[rank].slot); }
  int score(int rank) const { return ranked_[rank].score; }

  int child_count() const { return static_cast<int>(children_.size()); }
  /// Where the next child is built. At most `capacity` children can wait at a time.
  Genome cradle() { return slot(spare_.back()); }
  GenomeView cradle() const { return slot(spare_.back()); }
  /// The child in the cradle is finished.
  void add_child(int score);

  /// The best `survivors` and the children become the population. If they are too many, the worst
  /// go. Of equals the younger ranks higher, which lets a population drift across a plateau.
  void replace(int survivors);

 private:
  struct Member {
    int slot;
    int score;
  };

  Genome slot(std::size_t index) {
    return Genome(genes_).subspan(index * gene_count_, gene_count_);
  }
  GenomeView slot(std::size_t index) const {
    return GenomeView(genes_).subspan(index * gene_count_, gene_count_);
  }
  void keep_best(int count);
  void rank(std::span<const Member> members);

  int capacity_;
  std::size_t gene_count_;
  std::vector<Digit> genes_;
  std::vector<Member> ranked_;
  std::vector<Member> children_;
  std::vector<int> spare_;
  std::vector<int> places_;  // By score, while ranking.
};

}  // namespace evodoku
