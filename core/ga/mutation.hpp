#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "base/portable_math.hpp"
#include "base/text.hpp"
#include "ga/setup.hpp"

// Mutations that give each gene a chance to change, and that of integers.

namespace evodoku::ga {

/// Calls `change(gene, rng)` for each gene with chance `rate`. It draws the gap to the next such
/// gene, so a long genome costs no more than a short one. `verb` is for the notes.
template <typename Gene>
Mutation<Gene> each_gene(Rate rate, std::string_view verb, auto change) {
  const double scale =
      rate.millionths % Rate::kOne == 0 ? 0 : 1 / portable::log(1 - rate.fraction());
  return [=](std::span<Gene> child, Context& context) {
    const auto gap = [&] {
      return static_cast<std::size_t>(portable::log(1 - context.rng.unit()) * scale);
    };
    int changed = 0;
    for (std::size_t i = rate.millionths == 0 ? child.size() : gap(); i < child.size();
         i += 1 + gap()) {
      change(child[i], context.rng);
      ++changed;
    }
    if (context.notes == nullptr) return;
    context.notes->mutation =
        "Each of the " + count_of(child.size(), "gene") + " is " + std::string(verb) +
        " with chance " + format_rate(rate) + ", and " +
        (changed == 0 ? "none was." : with_commas(changed) + (changed == 1 ? " was." : " were."));
  };
}

/// Any of the numbers from `low` to `high` but `value`. There must be one.
inline int other_than(int value, int low, int high, Rng& rng) {
  const int drawn = low + rng.below(high - low);
  return drawn < value ? drawn : drawn + 1;
}

/// Random resetting: a gene gets another of the values from `low` to `high`.
inline Mutation<int> reset(Rate rate, int low, int high) {
  return each_gene<int>(rate, "reset",
                        [=](int& gene, Rng& rng) { gene = other_than(gene, low, high, rng); });
}

}  // namespace evodoku::ga
