#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "ga/ranking.hpp"
#include "run/run.hpp"

// Where each gene of a run's best ever, its *winner*, first arose, and which births joined them.

namespace evodoku {

/// One birth in the winner's past.
struct Milestone {
  /// What made a gene right, or `joined` if the birth brought two parents' genes together.
  enum class Cause : std::uint8_t { dealt, crossover, mutation, improvement, joined };

  ga::Id id = 0;
  std::uint32_t generation = 0;
  std::uint16_t place = 0;
  Cause cause = Cause::dealt;
};

struct Ancestry {
  /// A birth, and the genes of the winner that had come together by then.
  struct Branch {
    Milestone birth;
    /// A range of `genes`.
    int begin = 0;
    int end = 0;
    /// The branches that it continues: two where it joined them, one where it added to an older
    /// one, and none where it began a line. The rest of its range arose in this birth.
    std::vector<int> before{};
  };

  std::span<const int> genes_of(const Branch& branch) const {
    return std::span(genes).subspan(branch.begin, branch.end - branch.begin);
  }
  /// Those that first arose in its birth.
  std::span<const int> new_genes_of(const Branch& branch) const;

  /// The free genes, so ordered that those of each branch lie side by side.
  std::vector<int> genes;
  /// In order of birth. The last is the winner's.
  std::vector<Branch> branches;
  /// That of the random generation from which it descends.
  std::uint64_t first_generation = 0;
};

/// How many genes arose in which way, and how many births joined them.
std::string ancestry_in_words(const Ancestry& ancestry, const Run& run);
std::string branch_in_words(const Ancestry& ancestry, const Ancestry::Branch& branch,
                            const Run& run);

}  // namespace evodoku
