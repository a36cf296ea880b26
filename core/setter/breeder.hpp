#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <numeric>
#include <span>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "ga/context.hpp"
#include "setter/measure.hpp"

namespace evodoku::setter {

/// The operators on a puzzle's givens. Digits at random nearly always contradict each other, so
/// each gives a cell only a digit that logic still allows. `M` is Bands or Marks.
template <typename M>
class Breeder {
 public:
  using Genes = std::span<int>;
  using GenesView = std::span<const int>;

  /// `frame` has the fixed givens.
  Breeder(std::shared_ptr<const Layout> layout, M frame)
      : layout_(std::move(layout)), frame_(std::move(frame)) {}

  double evaluate(GenesView genes) const { return measure(*layout_, frame_, genes); }

  void randomise(Genes genes, Rng& rng) const {
    constexpr int kTries = 20;
    std::vector<int> all(layout_->drawn + layout_->order.extra, kAnywhere);
    std::iota(all.begin(), all.begin() + layout_->drawn, 0);
    for (int tries = 0; tries < kTries; ++tries) {
      std::ranges::fill(genes, kBlank);
      if (refill(genes, all, {}, false, rng)) return;
    }
  }

  /// Blanks a few givens and fills them again. With `greedy`, the last takes the digit that leaves
  /// fewest candidates.
  void mutate(Genes genes, bool greedy, ga::Context& context) const {
    Rng& rng = context.rng;
    std::array<int, std::size_t{kLargestSize} * kLargestSize> before;  // NOLINT(*-member-init)
    std::ranges::copy(genes, before.begin());
    std::array<int, 3> chosen{};
    const int count = std::min(
        1 + rng.below(3), static_cast<int>(std::ssize(genes) - std::ranges::count(genes, kBlank)));
    for (int i = 0; i < count; ++i) {
      do {
        chosen[i] = rng.below(static_cast<int>(genes.size()));
      } while (genes[chosen[i]] == kBlank);
      genes[chosen[i]] = kBlank;
      if (chosen[i] >= layout_->drawn && rng.below(2) == 0) chosen[i] = kAnywhere;
    }
    const std::span<int> gaps = std::span(chosen).first(count);
    // An extra given moves to a blank, so those that stay must be back first.
    std::ranges::stable_partition(gaps, [](int gene) { return gene != kAnywhere; });
    refill(genes, gaps, std::span(before).first(genes.size()), greedy, rng);
    if (context.notes != nullptr)
      context.notes->mutation = count_of(count, "given") + (count == 1 ? " is" : " are") +
                                " blanked, and filled again with what logic still allows.";
  }

  /// One band or stack comes from the second parent.
  void cross(GenesView first, GenesView second, Genes child, ga::Context& context) const {
    const BoxShape shape = layout_->order.shape;
    const int part = context.rng.below(shape.columns + shape.rows);
    const auto is_inside = [&](int gene) {
      const int cell = layout_->cells[gene];
      return part < shape.columns ? cell / shape.size() / shape.rows == part
                                  : cell % shape.size() / shape.columns == part - shape.columns;
    };
    const std::vector<int> renamed = renaming(second, first);
    std::vector<int> inside;
    M marks = frame_;
    int extra = 0;
    const auto put = [&](int gene, int digit) {
      child[gene] = digit;
      if (digit == kBlank) return;
      marks.place(layout_->cells[gene], digit);
      extra += gene >= layout_->drawn ? 1 : 0;
    };
    for (int gene = 0; gene < std::ssize(child); ++gene) {
      put(gene, is_inside(gene) ? kBlank : first[gene]);
      if (is_inside(gene)) inside.push_back(gene);
    }
    std::vector<int> gaps;
    if (context.notes != nullptr) context.notes->mix.from_second.assign(child.size(), false);
    for (const int gene : inside) {
      const int digit = renamed[second[gene]];
      const bool fits =
          digit != kBlank && (gene < layout_->drawn || extra < layout_->order.extra) &&
          marks.settle(Logic::singles) && (marks.at(layout_->cells[gene]) & only(digit)) != 0;
      if (fits) put(gene, digit);
      if (!fits && gene < layout_->drawn) gaps.push_back(gene);
      if (context.notes != nullptr) context.notes->mix.from_second[gene] = true;
    }
    gaps.insert(gaps.end(), std::max(0, layout_->order.extra - extra), kAnywhere);
    refill(child, gaps, {}, false, context.rng);
    if (context.notes != nullptr)
      context.notes->crossover =
          "Parent B's digits are renamed to agree most with parent A's. Its " +
          (part < shape.columns ? "band " + std::to_string(part + 1)
                                : "stack " + std::to_string(part - shape.columns + 1)) +
          " then goes into A, and a given that would clash there is filled afresh.";
  }

 private:
  /// In place of a gene: an extra given, which may go to any blank.
  static constexpr int kAnywhere = -1;

  static int any_of(DigitSet digits, Rng& rng) {
    return nth_digit(digits, rng.below(std::popcount(digits)));
  }

  /// A blank for an extra given: an undecided one, if a few tries find one.
  int blank_in(GenesView genes, const M& marks, Rng& rng) const {
    for (int tries = 8;;) {
      const int gene = layout_->drawn + rng.below(static_cast<int>(genes.size()) - layout_->drawn);
      if (genes[gene] == kBlank &&
          (--tries < 0 || !std::has_single_bit(marks.at(layout_->cells[gene]))))
        return gene;
    }
  }

  /// Of the cell's digits, one that leaves fewest candidates.
  int best_of(DigitSet digits, int cell, const M& marks, Rng& rng) const {
    int best = lowest_digit(digits);
    for (int fewest = layout_->hopeless(), ties = 0; digits != 0; digits &= digits - 1) {
      M tried = marks;
      tried.place(cell, lowest_digit(digits));
      const int left = candidates_left(*layout_, tried);
      if (left > fewest) continue;
      ties = left < fewest ? 1 : ties + 1;
      fewest = left;
      if (rng.below(ties) == 0) best = lowest_digit(digits);
    }
    return best;
  }

  /// The first gap gets another digit than it had `before`, if it can. Past a contradiction any
  /// digits go in, and it returns false.
  bool refill(Genes genes, std::span<const int> gaps, GenesView before, bool greedy,
              Rng& rng) const {
    M marks = frame_;
    for (std::size_t gene = 0; gene < genes.size(); ++gene) {
      if (genes[gene] != kBlank) marks.place(layout_->cells[gene], genes[gene]);
    }
    // Pairs would seldom rule out another digit.
    const Logic logic = std::min(layout_->logic, Logic::locked);
    bool sound = true;
    for (std::size_t i = 0; i < gaps.size(); ++i) {
      sound = sound && marks.settle(logic);
      const int gene = gaps[i] == kAnywhere ? blank_in(genes, marks, rng) : gaps[i];
      const int cell = layout_->cells[gene];
      DigitSet digits = sound ? marks.at(cell) : all_digits(layout_->order.shape.size());
      if (i == 0 && !before.empty() && before[gene] != kBlank && digits != only(before[gene]))
        digits &= ~only(before[gene]);
      genes[gene] = greedy && sound && i + 1 == gaps.size() && !std::has_single_bit(digits)
                        ? best_of(digits, cell, marks, rng)
                        : any_of(digits, rng);
      marks.place(cell, genes[gene]);
    }
    return sound && (!before.empty() || marks.settle(logic));
  }

  /// For each digit of `from`, the one to call it so that it agrees with `to` in most cells. Digits
  /// are only names, so two like puzzles may have none in common.
  std::vector<int> renaming(GenesView from, GenesView to) const {
    const int names = layout_->order.shape.size() + 1;
    std::vector<int> agreements(static_cast<std::size_t>(names) * names);
    for (std::size_t gene = 0; gene < from.size(); ++gene)
      ++agreements[from[gene] * names + to[gene]];
    // A fixed given keeps its name, and so does a blank.
    for (const Digit digit : layout_->order.fixed) agreements[digit * names + digit] += 1000;
    std::vector<int> renamed(names);
    for (int left = names; left > 0; --left) {
      const auto most = static_cast<int>(std::ranges::max_element(agreements) - agreements.begin());
      renamed[most / names] = most % names;
      for (int i = 0; i < names; ++i)
        agreements[most - most % names + i] = agreements[i * names + most % names] = -1;
    }
    return renamed;
  }

  std::shared_ptr<const Layout> layout_;
  M frame_;
};

}  // namespace evodoku::setter
