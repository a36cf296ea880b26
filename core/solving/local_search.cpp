#include "solving/local_search.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>

namespace evodoku {
namespace {

constexpr int kMovesPerFade = 65'536;  // Which keeps weights, and so merits, far from overflow.
constexpr int kNoiseBits = 7;
constexpr int kTabuPenalty = 1 << 20;

constexpr int change_of(int cell, int digit) { return digit << 10 | cell; }

/// `condition` is 0 or 1. Whether a pair is missing cannot be predicted, so nothing branches on it.
constexpr int choose(int condition, int yes, int no) { return no ^ ((yes ^ no) & -condition); }

}  // namespace

LocalSearch::LocalSearch(const Layout& layout)
    : pairs_(static_cast<std::size_t>(layout.size()) * kStride),
      gain_(pairs_.size()),
      loss_(pairs_.size()),
      missing_(3 * layout.gene_count() + 1) {
  const auto for_each_place = [&](auto visit) {
    for (const Cell cell : layout.free_genes()) {
      const auto [row, column, box] = layout.geometry().units_of(cell);
      for (DigitSet digits = layout.candidates(cell).narrow(); digits != 0; digits &= digits - 1) {
        const Digit digit = lowest_digit(digits);
        visit(pairs_[pair_of(row, digit)], Place{cell, column, box});
        visit(pairs_[pair_of(column, digit)], Place{cell, box, row});
        visit(pairs_[pair_of(box, digit)], Place{cell, row, column});
      }
    }
  };
  for_each_place([](Pair& pair, Place /*place*/) { ++pair.place_count; });
  int total = 0;
  for (Pair& pair : pairs_)
    pair.first_place = static_cast<std::uint16_t>(total += pair.place_count);
  places_.resize(total);
  for_each_place([this](Pair& pair, Place place) { places_[--pair.first_place] = place; });
}

void LocalSearch::start(const Geometry& geometry, GenomeView grid) {
  for (Pair& pair : pairs_) pair.copies = 0;
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    for (const int unit : geometry.units_of(cell)) ++pairs_[pair_of(unit, grid[cell])].copies;
  }
  missing_count_ = 0;
  for (int digit = 1; digit <= geometry.size(); ++digit) {
    for (int unit = 0; unit < geometry.unit_count(); ++unit)
      list_if_missing(pair_of(unit, digit), missing_count_);
  }
  tabu_ = {};
}

int LocalSearch::advance(Genome grid, int limit, Rng& rng) {
  // Locals stay in registers; members would be loaded again after each write to the grid.
  int missing_count = missing_count_;
  Rng local_rng = rng;
  int moves = 0;
  for (; moves < limit && missing_count > 0; ++moves) {
    move(grid, local_rng, missing_count);
    if (++moves_since_fade_ == kMovesPerFade) fade_weights();
  }
  missing_count_ = missing_count;
  rng = local_rng;
  return moves;
}

inline void LocalSearch::move(Genome grid, Rng& rng, int& missing_count) {
  // Of two missing pairs, take the one with fewer places.
  Noise noise(rng);
  const unsigned one = missing_[noise.next(16) * missing_count >> 16];
  const unsigned other = missing_[noise.next(16) * missing_count >> 16];
  const unsigned picked = pairs_[other].place_count < pairs_[one].place_count ? other : one;
  const int place_count = pairs_[picked].place_count;
  if (place_count == 0) return;  // Only in a puzzle with no solution.
  const auto unit = static_cast<int>(picked % kStride);
  const auto digit = static_cast<int>(picked / kStride + 1);
  const Place* const places = &places_[pairs_[picked].first_place];

  const int* const gain = &gain_[pair_of(0, digit)];
  int best = std::numeric_limits<int>::min();
  for (int i = 0; i < place_count; ++i) {
    const auto [cell, second, third] = places[i];
    const int* const loss = &loss_[pair_of(0, grid[cell])];
    const int tabu = static_cast<int>(change_of(cell, digit) == tabu_[0]) |
                     static_cast<int>(change_of(cell, digit) == tabu_[1]);
    const int merit = gain[second] + gain[third] - loss[unit] - loss[second] - loss[third] +
                      noise.next(kNoiseBits) - tabu * kTabuPenalty;
    best = std::max(best, merit * 32 + i);
  }

  const auto [cell, second, third] = places[best & 31];
  const int old = grid[cell];
  grid[cell] = static_cast<Digit>(digit);
  tabu_ = {change_of(cell, old), tabu_[0]};
  ++pairs_[picked].weight;
  for (const int changed : {unit, int{second}, int{third}}) {
    add_copy(pair_of(changed, digit), missing_count);
    --pairs_[pair_of(changed, old)].copies;
    list_if_missing(pair_of(changed, old), missing_count);
  }
}

// The next two write to the slot just past the list's end when they have nothing to do.

inline void LocalSearch::add_copy(int index, int& missing_count) {
  Pair& pair = pairs_[index];
  const int was_missing = pair.copies++ == 0 ? 1 : 0;
  gain_[index] = 0;
  loss_[index] = choose(was_missing, pair.weight, 0);
  missing_count -= was_missing;
  const int last = missing_[missing_count];
  const int hole = choose(was_missing, pair.slot, missing_count);
  missing_[hole] = static_cast<std::uint16_t>(last);
  pairs_[choose(was_missing, last, index)].slot = static_cast<std::uint16_t>(hole);
}

inline void LocalSearch::list_if_missing(int index, int& missing_count) {
  price(index);
  pairs_[index].slot = static_cast<std::uint16_t>(missing_count);
  missing_[missing_count] = static_cast<std::uint16_t>(index);
  missing_count += pairs_[index].copies == 0 ? 1 : 0;
}

inline void LocalSearch::price(int index) {
  const Pair pair = pairs_[index];
  gain_[index] = choose(static_cast<int>(pair.copies == 0), pair.weight, 0);
  loss_[index] = choose(static_cast<int>(pair.copies == 1), pair.weight, 0);
}

void LocalSearch::fade_weights() {
  moves_since_fade_ = 0;
  for (int index = 0; index < std::ssize(pairs_); ++index) {
    pairs_[index].weight = (pairs_[index].weight + kRestingWeight) / 2;
    price(index);
  }
}

}  // namespace evodoku
