#include "exact/patterns.hpp"

#include <array>
#include <bit>
#include <cstdint>

namespace evodoku {
namespace {

/// Each of these items must take one of its options, and no two the same. The items may be cells
/// and the options digits, or digits and cells, or a digit's rows and its columns.
using Options = std::array<std::uint32_t, kMaxSize>;

/// Finds `count` items with only `count` options between them, and calls strike(item, options) for
/// every other item that has some of those.
template <typename Strike>
void for_each_subset(const Options& options, int size, int count, const Strike& strike,
                     int from = 0, std::uint32_t items = 0, std::uint32_t taken = 0) {
  if (std::popcount(items) == count) {
    for (int item = 0; item < size; ++item) {
      if ((items >> item & 1) == 0 && (options[item] & taken) != 0) strike(item, taken);
    }
    return;
  }
  for (int item = from; item < size; ++item) {
    const std::uint32_t together = taken | options[item];
    if (options[item] != 0 && std::popcount(together) <= count)
      for_each_subset(options, size, count, strike, item + 1, items | 1U << item, together);
  }
}

/// Strikes a digit from the cells of a unit whose positions are in the set.
bool strike_at(Candidates& marks, int unit, std::uint32_t positions, int digit) {
  bool changed = false;
  for (; positions != 0; positions &= positions - 1) {
    const Cell cell = marks.geometry().unit(unit)[std::countr_zero(positions)];
    changed |= marks.eliminate(cell, only(digit));
  }
  return changed;
}

/// For each digit, its possible positions in the unit.
Options positions_in(const Candidates& marks, int unit) {
  Options positions{};
  std::uint32_t position = 1;
  for (const Cell cell : marks.geometry().unit(unit)) {
    for (DigitSet rest = marks.at(cell); rest != 0; rest &= rest - 1)
      positions[std::countr_zero(rest)] |= position;
    position <<= 1;
  }
  return positions;
}

bool naked_subsets(Candidates& marks, int count) {
  const Geometry& geometry = marks.geometry();
  bool changed = false;
  for (int unit = 0; unit < geometry.unit_count(); ++unit) {
    const auto cells = geometry.unit(unit);
    Options digits{};
    for (int i = 0; i < geometry.size(); ++i) digits[i] = marks.at(cells[i]);
    for_each_subset(digits, geometry.size(), count,
                    [&](int i, DigitSet taken) { changed |= marks.eliminate(cells[i], taken); });
  }
  return changed;
}

bool hidden_subsets(Candidates& marks, int count) {
  const Geometry& geometry = marks.geometry();
  bool changed = false;
  for (int unit = 0; unit < geometry.unit_count(); ++unit) {
    for_each_subset(
        positions_in(marks, unit), geometry.size(), count,
        [&](int i, std::uint32_t taken) { changed |= strike_at(marks, unit, taken, i + 1); });
  }
  return changed;
}

bool fish(Candidates& marks, int count) {
  const int size = marks.geometry().size();
  bool changed = false;
  for (const UnitKind kind : {UnitKind::row, UnitKind::column}) {
    const int first = marks.geometry().unit_index(kind, 0);
    std::array<Options, kMaxSize> by_digit{};
    for (int line = 0; line < size; ++line) {
      const Options positions = positions_in(marks, first + line);
      for (int i = 0; i < size; ++i) by_digit[i][line] = positions[i];
    }
    for (int i = 0; i < size; ++i) {
      for_each_subset(by_digit[i], size, count, [&](int line, std::uint32_t taken) {
        changed |= strike_at(marks, first + line, taken, i + 1);
      });
    }
  }
  return changed;
}

bool strike_from_common_peers(Candidates& marks, int one, int other, DigitSet digits) {
  const Geometry& geometry = marks.geometry();
  const auto [row, column, box] = geometry.units_of(other);
  bool changed = false;
  for (const Cell cell : geometry.peers(one)) {
    const auto& units = geometry.units_of(cell);
    if (cell != other && (units[0] == row || units[1] == column || units[2] == box))
      changed |= marks.eliminate(cell, digits);
  }
  return changed;
}

}  // namespace

bool naked_pairs(Candidates& marks) { return naked_subsets(marks, 2); }
bool naked_triples(Candidates& marks) { return naked_subsets(marks, 3); }
bool hidden_pairs(Candidates& marks) { return hidden_subsets(marks, 2); }
bool hidden_triples(Candidates& marks) { return hidden_subsets(marks, 3); }
bool x_wings(Candidates& marks) { return fish(marks, 2); }
bool swordfish(Candidates& marks) { return fish(marks, 3); }

bool xy_wings(Candidates& marks) {
  const Geometry& geometry = marks.geometry();
  bool changed = false;
  for (int pivot = 0; pivot < geometry.cell_count(); ++pivot) {
    const DigitSet xy = marks.at(pivot);
    if (std::popcount(xy) != 2) continue;
    for (const Cell one : geometry.peers(pivot)) {
      const DigitSet xz = marks.at(one);
      if (std::popcount(xz) != 2 || !std::has_single_bit(xz & xy)) continue;
      for (const Cell other : geometry.peers(pivot)) {
        if (other > one && marks.at(other) == (xy ^ xz))
          changed |= strike_from_common_peers(marks, one, other, xz & ~xy);
      }
    }
  }
  return changed;
}

}  // namespace evodoku
