#include "sudoku/techniques.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "sudoku/narrower.hpp"

namespace evodoku {
namespace {

/// Locked candidates in one band of rows or one stack of columns. A segment is the part of a line
/// that lies in one box.
bool lock_in_band(Candidates& marks, int first_line, int lines, int segment_length) {
  const Geometry& geometry = marks.geometry();
  const int boxes = geometry.size() / segment_length;
  const auto segment = [&](int line, int box) {
    const int first = box * segment_length;
    return geometry.unit(first_line + line).subspan(first, segment_length);
  };

  constexpr int kMost = kMaxSize / 2;
  std::array<std::array<DigitSet, kMost>, kMost> digits;  // NOLINT(*-member-init): filled below.
  std::array<DigitSet, kMost> in_line{};
  std::array<DigitSet, kMost> twice_in_line{};
  std::array<DigitSet, kMost> in_box{};
  std::array<DigitSet, kMost> twice_in_box{};
  for (int line = 0; line < lines; ++line) {
    for (int box = 0; box < boxes; ++box) {
      DigitSet here = 0;
      for (const Cell cell : segment(line, box)) here |= marks.at(cell);
      digits[line][box] = here;
      twice_in_line[line] |= in_line[line] & here;
      in_line[line] |= here;
      twice_in_box[box] |= in_box[box] & here;
      in_box[box] |= here;
    }
  }

  bool changed = false;
  const auto strike = [&](int line, int box, DigitSet set) {
    for (const Cell cell : segment(line, box)) changed |= marks.eliminate(cell, set);
  };
  for (int line = 0; line < lines; ++line) {
    for (int box = 0; box < boxes; ++box) {
      const DigitSet pointing = digits[line][box] & ~twice_in_box[box] & twice_in_line[line];
      const DigitSet claiming = digits[line][box] & ~twice_in_line[line] & twice_in_box[box];
      for (int other = 0; pointing != 0 && other < boxes; ++other) {
        if (other != box) strike(line, other, pointing);
      }
      for (int other = 0; claiming != 0 && other < lines; ++other) {
        if (other != line) strike(other, box, claiming);
      }
    }
  }
  return changed;
}

/// Locked candidates in any variant: a digit leaves the cells that see all its places in a house.
bool lock_in_house(Candidates& marks, std::span<const Cell> house) {
  const Geometry& geometry = marks.geometry();
  DigitSet missing = all_digits(geometry.size());
  for (const Cell cell : house)
    missing &= marks.placed()[cell] != kBlank ? ~only(marks.placed()[cell]) : missing;
  bool changed = false;
  for (int digit = 1; digit <= geometry.size(); ++digit) {
    const auto holds = [&](Cell cell) { return (marks.at(cell) & missing & only(digit)) != 0; };
    const auto first = std::ranges::find_if(house, holds);
    if (first == house.end()) continue;
    for (const Cell peer : geometry.peers(*first)) {
      const auto escapes = [&](Cell cell) { return holds(cell) && !geometry.sees(peer, cell); };
      if (holds(peer) && std::none_of(first, house.end(), escapes))
        changed |= marks.eliminate(peer, only(digit));
    }
  }
  return changed;
}

bool follow_clues(Candidates& marks, bool leftovers) {
  if (marks.geometry().is_plain()) return false;
  Narrower narrower(marks.shared_geometry(), marks.digits(), leftovers);
  narrower.wake_all();
  if (narrower.settle()) return marks.narrow_to(narrower.digits());
  marks.contradict(0);
  return false;
}

}  // namespace

bool clues(Candidates& marks) { return follow_clues(marks, false); }
bool clues_and_leftovers(Candidates& marks) { return follow_clues(marks, true); }

bool naked_singles(Candidates& marks) {
  const int before = marks.open_cells();
  const int cells = marks.geometry().cell_count();
  for (int cell = 0; cell < cells && !marks.contradicted(); ++cell) {
    if (std::has_single_bit(marks.at(cell))) marks.place(cell, lowest_digit(marks.at(cell)));
  }
  return marks.open_cells() != before;
}

bool hidden_singles(Candidates& marks) {
  const Geometry& geometry = marks.geometry();
  const int before = marks.open_cells();
  for (int unit = 0; unit < geometry.unit_count() && !marks.contradicted(); ++unit) {
    DigitSet once = 0;
    DigitSet twice = 0;
    for (const Cell cell : geometry.unit(unit)) {
      twice |= once & marks.at(cell);
      once |= marks.at(cell);
    }
    const DigitSet singles = once & ~twice;
    if (singles != 0) {
      for (const Cell cell : geometry.unit(unit)) {
        const DigitSet mine = marks.at(cell) & singles;
        if (mine != 0) marks.place(cell, lowest_digit(mine));
      }
    }
    // A digit that is still missing had no cell, or lost its only one to another single.
    if ((marks.missing(unit) & ~twice) != 0) marks.contradict(unit);
  }
  return marks.open_cells() != before;
}

bool locked_candidates(Candidates& marks) {
  const Geometry& geometry = marks.geometry();
  const auto [rows, columns] = geometry.shape();
  bool changed = false;
  if (!geometry.is_plain()) {
    for (const Network::Task& task : geometry.network(false).tasks)
      changed |= task.kind == Network::Task::Kind::house && lock_in_house(marks, task.cells);
    return changed;
  }
  for (int row = 0; row < geometry.size(); row += rows) {
    changed |= lock_in_band(marks, geometry.unit_index(UnitKind::row, row), rows, columns);
  }
  for (int column = 0; column < geometry.size(); column += columns) {
    changed |= lock_in_band(marks, geometry.unit_index(UnitKind::column, column), columns, rows);
  }
  return changed;
}

void deduce(Candidates& marks, std::initializer_list<Technique> techniques) {
  const auto helps = [&](Technique technique) { return marks.contradicted() || technique(marks); };
  while (!marks.contradicted() && marks.open_cells() > 0 &&
         std::ranges::any_of(techniques, helps)) {
  }
}

}  // namespace evodoku
