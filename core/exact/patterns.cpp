#include "exact/patterns.hpp"

#include <bit>
#include <cstdint>

#include "exact/subsets.hpp"

namespace evodoku {
namespace {

/// Calls strike(item, options) for every item that has some of the options of a subset without it.
template <typename Strike>
void strike_beside_subsets(const Options& options, int size, int count, const Strike& strike) {
  for_each_subset(options, size, count, [&](std::uint32_t items, std::uint32_t taken) {
    for (int item = 0; item < size; ++item) {
      if ((items >> item & 1) == 0 && (options[item] & taken) != 0) strike(item, taken);
    }
  });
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

bool naked_subsets(Candidates& marks, int count) {
  const Geometry& geometry = marks.geometry();
  bool changed = false;
  for (int unit = 0; unit < geometry.unit_count(); ++unit) {
    const auto cells = geometry.unit(unit);
    strike_beside_subsets(
        digits_in(marks, unit), geometry.size(), count,
        [&](int i, DigitSet taken) { changed |= marks.eliminate(cells[i], taken); });
  }
  return changed;
}

bool hidden_subsets(Candidates& marks, int count) {
  const Geometry& geometry = marks.geometry();
  bool changed = false;
  for (int unit = 0; unit < geometry.unit_count(); ++unit) {
    strike_beside_subsets(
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
    const auto by_digit = positions_by_digit(marks, kind);
    for (int i = 0; i < size; ++i) {
      strike_beside_subsets(by_digit[i], size, count, [&](int line, std::uint32_t taken) {
        changed |= strike_at(marks, first + line, taken, i + 1);
      });
    }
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
  for_each_xy_wing(marks, [&](int /*pivot*/, int one, int other, DigitSet z) {
    for (const Cell cell : geometry.peers(one)) {
      if (geometry.sees(cell, other)) changed |= marks.eliminate(cell, z);
    }
  });
  return changed;
}

}  // namespace evodoku
