#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "base/rng.hpp"
#include "ga/setup.hpp"
#include "problem/settings_table.hpp"
#include "solving/layout.hpp"
#include "solving/settings.hpp"

// Like a crossover, a mutation first draws its choices, a list of changes, and then applies them.

namespace evodoku {

/// Gives `gene` a digit or, when `digit` is blank, swaps it with `other`.
struct Change {
  Gene gene = 0;
  Gene other = 0;
  Digit digit = kBlank;
};

class Changes {
 public:
  /// Room to touch every gene and then one more.
  explicit Changes(int genes = 0) : changes_(std::max(genes, kMaxCells) + 1) {}

  void clear() { count_ = 0; }
  bool full() const { return count_ == changes_.size(); }
  void set(Gene gene, Digit digit) { changes_[count_++] = {gene, gene, digit}; }
  void exchange(Gene gene, Gene other) { changes_[count_++] = {gene, other, kBlank}; }
  std::span<const Change> list() const { return std::span(changes_).first(count_); }

 private:
  std::vector<Change> changes_;
  std::size_t count_ = 0;
};

void apply_changes(std::span<const Change> changes, Genome genome);

struct MutationOperator {
  Choice choice;
  /// Appends to `changes`; nothing where the puzzle leaves no room for this mutation.
  void (*draw)(const Layout& layout, GenomeView genome, Rng& rng, Changes& changes) = nullptr;
};

std::span<const MutationOperator> mutation_operators();

const MutationOperator& mutation_named(std::string_view name);

/// Draws the changes and applies them. Empty for `none`.
ga::Mutation<Digit> make_mutation(std::string_view name, const SharedLayout& layout);

}  // namespace evodoku
