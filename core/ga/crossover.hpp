#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "base/text.hpp"
#include "ga/context.hpp"

// Crossovers for any list of genes: bits, integers or reals. Each gene of the child is one
// parent's.

namespace evodoku::ga {

/// The positions from `begin` up to, but not including, `end`.
struct Segment {
  int begin = 0;
  int end = 0;

  bool contains(int position) const { return position >= begin && position < end; }
};

/// It is never empty.
inline Segment random_segment(int length, Rng& rng) {
  const int one = rng.below(length);
  const int other = rng.below(length);
  return {std::min(one, other), std::max(one, other) + 1};
}

/// Writes down that this segment follows the second parent.
inline void note_segment(Segment segment, std::size_t length, Notes& notes) {
  notes.mix = {.from_second = std::vector<bool>(length)};
  for (int i = segment.begin; i < segment.end; ++i) notes.mix.from_second[i] = true;
  notes.crossover = "The cuts fell before gene " + with_commas(segment.begin + 1) +
                    " and after gene " + with_commas(segment.end) + ".";
}

/// The child is `a`, but for a segment of `b`.
template <typename Gene>
void splice(std::span<const Gene> a, std::span<const Gene> b, Segment segment,
            std::span<Gene> child) {
  std::ranges::copy(a, child.begin());
  std::copy(b.begin() + segment.begin, b.begin() + segment.end, child.begin() + segment.begin);
}

/// The child takes b's gene at each position for which `mask` holds.
template <typename Gene>
void take_where(std::span<const Gene> b, auto mask, std::span<Gene> child) {
  for (int i = 0; i < std::ssize(child); ++i) child[i] = mask(i) ? b[i] : child[i];
}

template <typename Gene>
void one_point(std::span<const Gene> a, std::span<const Gene> b, std::span<Gene> child,
               Context& context) {
  const int length = static_cast<int>(a.size());
  const Segment tail = {1 + context.rng.below(std::max(1, length - 1)), length};
  splice(a, b, tail, child);
  if (context.notes == nullptr) return;
  note_segment(tail, length, *context.notes);
  context.notes->crossover = "The cut fell after gene " + with_commas(tail.begin) + ".";
}

template <typename Gene>
void two_point(std::span<const Gene> a, std::span<const Gene> b, std::span<Gene> child,
               Context& context) {
  const Segment middle = random_segment(static_cast<int>(a.size()), context.rng);
  splice(a, b, middle, child);
  if (context.notes != nullptr) note_segment(middle, a.size(), *context.notes);
}

/// A coin for each gene. One draw tosses 64.
template <typename Gene>
void uniform(std::span<const Gene> a, std::span<const Gene> b, std::span<Gene> child,
             Context& context) {
  std::ranges::copy(a, child.begin());
  if (context.notes != nullptr) context.notes->mix = {.by = Mix::By::coins};
  for (std::size_t first = 0; first < a.size(); first += 64) {
    const std::size_t count = std::min<std::size_t>(64, a.size() - first);
    const std::uint64_t coins = context.rng.next64() & ~std::uint64_t{0} >> (64 - count);
    for (std::uint64_t heads = coins; heads != 0; heads &= heads - 1) {
      const std::size_t i = first + std::countr_zero(heads);
      child[i] = b[i];
    }
    for (std::size_t i = 0; context.notes != nullptr && i < count; ++i)
      context.notes->mix.from_second.push_back((coins >> i & 1) != 0);
  }
  if (context.notes == nullptr) return;
  context.notes->crossover =
      "The coins said B " +
      count_of(std::ranges::count(context.notes->mix.from_second, true), "time") + " in " +
      with_commas(a.size()) + ".";
}

}  // namespace evodoku::ga
