#include "setter/bands.hpp"

#include <array>
#include <bit>
#include <cstdint>

namespace evodoku::setter {
namespace {

using Board = Bands::Board;

// Within a band, cell 9 * row + column has that bit. A *set of columns* is a band's lowest row.
constexpr std::uint32_t kRow = 0x1FF;
constexpr std::uint32_t kColumn = 0x40201;
constexpr std::uint32_t kBand = kRow * kColumn;
constexpr std::uint32_t kBoxStarts = 0x49;
constexpr Board kEveryCell = {kBand, kBand, kBand, 0};

using Halves = std::array<std::uint64_t, 2>;

bool is_empty(Board cells) {
  const auto halves = std::bit_cast<Halves>(cells);
  return (halves[0] | halves[1]) == 0;
}

Board next_band(Board cells) { return __builtin_shufflevector(cells, cells, 1, 2, 0, 3); }
Board other_bands(Board cells) { return next_band(cells) | next_band(next_band(cells)); }
Board two_of(Board a, Board b, Board c) { return (a & b) | ((a | b) & c); }
/// Each bit that starts three neighbours becomes all three.
Board widened(Board starts) { return (starts << 3) - starts; }

Board columns_of(Board cells) { return (cells | cells >> 9 | cells >> 18) & kRow; }
Board cells_of(Board columns) { return columns | columns << 9 | columns << 18; }

/// The columns of the boxes that have one of these columns, and of those that have two.
Board boxes_with(Board columns) {
  return widened((columns | columns >> 1 | columns >> 2) & kBoxStarts);
}
Board boxes_with_two(Board columns) {
  return widened(two_of(columns, columns >> 1, columns >> 2) & kBoxStarts);
}

/// The cells of the rows that have one of these. The sum carries into a row's top bit if any lower
/// one is set.
Board rows_with(Board cells) {
  const Board tops = (((cells & kColumn * 0xFF) + kColumn * 0xFF) | cells) & kColumn << 8;
  return (tops << 1) - (tops >> 8);
}

/// The cells of the units that have at least two of these, by kind of unit, and those with three.
struct Crowds {
  std::array<Board, 3> two;
  std::array<Board, 3> three;
};

[[gnu::always_inline]] inline Crowds crowds_of(Board cells) {
  const auto less_one_a_row = [](Board each) {
    return each & (each - (rows_with(each) & kColumn));
  };
  const Board once = columns_of(cells);
  const Board twice = two_of(cells, cells >> 9, cells >> 18) & kRow;
  const Board thrice = cells & cells >> 9 & cells >> 18;
  // Among three parts of a unit, from the parts that have one and that have two.
  const auto three_in = [&](const auto& next) {
    const Board b = next(once);
    const Board c = next(b);
    return (twice & (b | c)) | (next(twice) & (once | c)) | (next(next(twice)) & (once | b)) |
           (once & b & c);
  };
  const Board in_columns = thrice | other_bands(thrice) | three_in(next_band);
  const Board in_boxes = thrice | (three_in([](Board each) { return each >> 1; }) & kBoxStarts);
  const Board two_bands = two_of(once, next_band(once), next_band(next_band(once)));
  return {{rows_with(less_one_a_row(cells)), cells_of(twice | other_bands(twice) | two_bands),
           cells_of(boxes_with(twice) | boxes_with_two(once))},
          {rows_with(less_one_a_row(less_one_a_row(cells))), cells_of(in_columns),
           cells_of(boxes_with(in_boxes))}};
}

/// One digit's cells, less those that locked candidates rule out.
Board unlocked(Board cells) {
  const Board columns = columns_of(cells);
  const Board claimed = columns & ~other_bands(columns);
  const Board pointing = columns & ~boxes_with_two(columns);
  cells &= ~cells_of((boxes_with(claimed) & ~claimed) | other_bands(pointing));

  // Where a row crosses a box, the digit needs the other two rows to take the other two boxes.
  const Board crossings = (cells | cells >> 1 | cells >> 2) & kBoxStarts * kColumn;
  const auto next_row = [](Board each) { return (each >> 9 | each << 18) & kBand; };
  const auto next_box = [](Board each) {
    return (each >> 3 & 0x9 * kColumn) | (each << 6 & 0x40 * kColumn);
  };
  const Board second = next_box(next_row(crossings));
  const Board third = next_row(second);
  return cells & widened((second & next_box(third)) | (next_box(second) & third));
}

}  // namespace

Bands::Bands() : digits_() { digits_.fill(kEveryCell); }

void Bands::place(int cell, int digit) {
  const Board bands = {0, 1, 2, 3};
  const Board bit =
      std::bit_cast<Board>(bands == static_cast<std::uint32_t>(cell / 27)) & 1U << cell % 27;
  for (Board& cells : digits_) cells &= ~bit;
  digits_[digit - 1] |= bit;
}

DigitSet Bands::at(int cell) const {
  Board sets{};
  for (int digit = 0; digit < 9; ++digit) sets |= (digits_[digit] >> cell % 27 & 1) << digit;
  return sets[cell / 27];
}

int Bands::left() const {
  int count = 0;
  for (const Board cells : digits_) {
    const auto halves = std::bit_cast<Halves>(cells & ~decided_);
    count += std::popcount(halves[0]) + std::popcount(halves[1]);
  }
  return count;
}

bool Bands::settle(Logic logic) {
  if (logic == Logic::singles) return settle_with<false>();
  while (settle_with<true>()) {
    if (logic == Logic::locked || is_empty(decided_ ^ kEveryCell) || !apply_pairs()) return true;
  }
  return false;
}

bool Bands::apply_pairs() {
  Board once{};
  Board twice{};
  Board thrice{};
  for (const Board cells : digits_) {
    thrice |= twice & cells;
    twice |= once & cells;
    once |= cells;
  }
  std::array<Board, 9> struck{};
  for (int a = 1; a < 9; ++a) {
    for (int b = 0; b < a; ++b) {
      const Board either = digits_[a] | digits_[b];
      const auto [rows, columns, boxes] = crowds_of(either).three;
      if (const Board hidden = either & ~(rows & columns & boxes) & ~decided_; !is_empty(hidden)) {
        for (int other = 0; other < 9; ++other)
          struck[other] |= other == a || other == b ? Board{} : hidden;
      }
      const Board naked = digits_[a] & digits_[b] & ~thrice;
      if (is_empty(naked)) continue;
      // Three such cells in a unit strike each other out.
      const auto [two, three] = crowds_of(naked);
      const Board beside = ((two[0] | two[1] | two[2]) & ~naked) | three[0] | three[1] | three[2];
      struck[a] |= beside;
      struck[b] |= beside;
    }
  }
  Board changes{};
  for (int digit = 0; digit < 9; ++digit) {
    changes |= digits_[digit] & struck[digit];
    digits_[digit] &= ~struck[digit];
  }
  return !is_empty(changes);
}

/// A pass places all of a digit's singles at once, so it has no branch to mispredict.
template <bool kLocked>
bool Bands::settle_with() {
  for (;;) {
    Board once{};
    Board twice{};
    for (const Board cells : digits_) {
      twice |= once & cells;
      once |= cells;
    }
    Board faults = once ^ kEveryCell;
    Board changes{};
    Board taken{};
    std::array<Board, 9> singles;  // NOLINT(*-member-init): filled below.
    for (int digit = 0; digit < 9; ++digit) {
      Board cells = digits_[digit] & ~taken;
      const Board naked = cells & ~twice;
      const Board held = columns_of(naked);
      cells &= ~(rows_with(naked) | cells_of(other_bands(held) | boxes_with(held))) | naked;
      if constexpr (kLocked) cells = unlocked(cells);

      // The units in which the digit has several cells. Those of columns and boxes are columns.
      const Board columns = columns_of(cells);
      const Board doubled = two_of(cells, cells >> 9, cells >> 18) & kRow;
      const Board open_rows = rows_with(cells & (cells - kColumn));
      const Board open_columns = doubled | other_bands(columns);
      const Board open_boxes = boxes_with(doubled) | boxes_with_two(columns);
      // A unit with no cell for it, or with two that must take it.
      faults |= kEveryCell ^ (rows_with(cells) &
                              cells_of((columns | other_bands(columns)) & boxes_with(columns)));
      faults |= naked & (open_rows | cells_of(open_columns | open_boxes));

      singles[digit] = cells & ~(open_rows & cells_of(open_columns & open_boxes));
      taken |= singles[digit];
      changes |= cells ^ digits_[digit];
      digits_[digit] = cells;
    }
    if (!is_empty(faults)) return false;
    for (int digit = 0; digit < 9; ++digit) digits_[digit] &= ~taken | singles[digit];
    decided_ = taken;
    if (is_empty(changes | (taken & twice))) return true;
  }
}

}  // namespace evodoku::setter
