#include "hints/eliminations.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "base/text.hpp"
#include "exact/subsets.hpp"

namespace evodoku::hints {
namespace {

using Steps = std::vector<Step>;

std::vector<Cell> cells_at(const Geometry& geometry, int unit, std::uint32_t positions) {
  std::vector<Cell> cells;
  for (int i = 0; i < geometry.size(); ++i) {
    if ((positions >> i & 1) != 0) cells.push_back(geometry.unit(unit)[i]);
  }
  return cells;
}

/// The unit of this kind that all the cells are in, or -1.
int shared_unit(const Geometry& geometry, const std::vector<Marks>& cells, UnitKind kind) {
  const auto unit_of = [&](const Marks& each) {
    return int{geometry.units_of(each.cell)[static_cast<int>(kind)]};
  };
  const int unit = unit_of(cells[0]);
  return std::ranges::count(cells, unit, unit_of) == std::ssize(cells) ? unit : -1;
}

void lock_digit(const Board& board, int unit, int digit, Steps& steps) {
  const Geometry& geometry = board.geometry();
  const std::vector<Marks> places = board.holders(geometry.unit(unit), only(digit));
  for (const UnitKind kind : {UnitKind::row, UnitKind::column, UnitKind::box}) {
    const int other = places.empty() ? -1 : shared_unit(geometry, places, kind);
    if (other < 0 || other == unit) continue;
    Step step = {.technique = "locked candidates", .pattern = places};
    step.struck = board.holders(geometry.unit(other), only(digit));
    std::erase_if(step.struck, [&](const Marks& each) {
      return std::ranges::count(places, each.cell, &Marks::cell) > 0;
    });
    if (step.struck.empty()) continue;
    board.add_confinement(step, unit, only(digit));
    step.units.push_back(other);
    step.text = "The " + board.symbols.of(digit) + " of " + geometry.unit_name(unit) +
                " must be at " + board.cells_in_words(places, "or") + ". That makes it the " +
                board.symbols.of(digit) + " of " + geometry.unit_name(other) +
                " too, so there is none at " + board.cells_in_words(step.struck, "or") + ".";
    steps.push_back(std::move(step));
  }
}

void locked(const Board& board, int /*count*/, Steps& steps) {
  // Boxes first, as people find them.
  for (int unit = board.geometry().unit_count() - 1; unit >= 0; --unit) {
    for (DigitSet rest = board.marks.missing(unit); rest != 0; rest &= rest - 1)
      lock_digit(board, unit, lowest_digit(rest), steps);
  }
}

void naked(const Board& board, int count, Steps& steps) {
  const Geometry& geometry = board.geometry();
  for (int unit = 0; unit < geometry.unit_count(); ++unit) {
    const auto found = [&](std::uint32_t positions, DigitSet digits) {
      Step step = {.technique = count == 2 ? "naked pair" : "naked triple", .units = {unit}};
      step.struck = board.holders(cells_at(geometry, unit, ~positions), digits);
      if (step.struck.empty()) return;
      step.pattern = board.holders(cells_at(geometry, unit, positions), digits);
      for (const Marks& each : step.pattern) step.premises.push_back({each.cell, ~digits});
      step.text = "The cells " + board.cells_in_words(step.pattern) + " can hold only " +
                  board.digits_in_words(digits) + ". They use those up, so no other cell of " +
                  geometry.unit_name(unit) + " can have them.";
      steps.push_back(std::move(step));
    };
    for_each_subset(digits_in(board.marks, unit), geometry.size(), count, found);
  }
}

void hidden(const Board& board, int count, Steps& steps) {
  const Geometry& geometry = board.geometry();
  for (int unit = 0; unit < geometry.unit_count(); ++unit) {
    const auto found = [&](DigitSet digits, std::uint32_t positions) {
      const std::vector<Cell> cells = cells_at(geometry, unit, positions);
      Step step = {.technique = count == 2 ? "hidden pair" : "hidden triple"};
      step.struck = board.holders(cells, ~digits);
      if (step.struck.empty()) return;
      step.pattern = board.holders(cells, digits);
      board.add_confinement(step, unit, digits);
      step.text = "The " + board.digits_in_words(digits) + " of " + geometry.unit_name(unit) +
                  " fit only in " + board.cells_in_words(step.pattern) +
                  ". They fill those cells, which leaves no room there for another digit.";
      steps.push_back(std::move(step));
    };
    for_each_subset(positions_in(board.marks, unit), geometry.size(), count, found);
  }
}

/// "rows 2 and 7".
std::string lines_in_words(UnitKind kind, std::uint32_t lines) {
  std::vector<std::string> numbers;
  for (; lines != 0; lines &= lines - 1) numbers.push_back(std::to_string(lowest_digit(lines)));
  return (kind == UnitKind::row ? "rows " : "columns ") + list_in_words(numbers);
}

void add_fish(const Board& board, UnitKind kind, int digit, std::uint32_t lines,
              std::uint32_t across, Steps& steps) {
  const Geometry& geometry = board.geometry();
  Step step = {.technique = std::popcount(lines) == 2 ? "X-wing" : "swordfish"};
  for (int line = 0; line < geometry.size(); ++line) {
    const int unit = geometry.unit_index(kind, line);
    const bool base = (lines >> line & 1) != 0;
    for (const Marks& each : board.holders(cells_at(geometry, unit, across), only(digit)))
      (base ? step.pattern : step.struck).push_back(each);
    if (base) board.add_confinement(step, unit, only(digit));
  }
  if (step.struck.empty()) return;
  const std::string symbol = board.symbols.of(digit);
  step.text = "In " + lines_in_words(kind, lines) + ", the " + symbol + " fits only in " +
              lines_in_words(kind == UnitKind::row ? UnitKind::column : UnitKind::row, across) +
              ". Each of those gets its " + symbol + " there, so it cannot be at " +
              board.cells_in_words(step.struck, "or") + ".";
  steps.push_back(std::move(step));
}

void fish(const Board& board, int count, Steps& steps) {
  const int size = board.geometry().size();
  for (const UnitKind kind : {UnitKind::row, UnitKind::column}) {
    const auto by_digit = positions_by_digit(board.marks, kind);
    for (int i = 0; i < size; ++i) {
      for_each_subset(by_digit[i], size, count, [&](std::uint32_t lines, std::uint32_t across) {
        add_fish(board, kind, i + 1, lines, across, steps);
      });
    }
  }
}

void wings(const Board& board, int /*count*/, Steps& steps) {
  const Geometry& geometry = board.geometry();
  for_each_xy_wing(board.marks, [&](int pivot, int one, int other, DigitSet z) {
    Step step = {.technique = "XY-wing", .struck = board.holders(geometry.peers(one), z)};
    std::erase_if(step.struck, [&](const Marks& each) { return !geometry.sees(each.cell, other); });
    if (step.struck.empty()) return;
    for (const int cell : {pivot, one, other}) {
      step.pattern.push_back({cell, board.marks.at(cell)});
      step.premises.push_back({cell, ~board.marks.at(cell)});
    }
    const auto words = [&](DigitSet digits) { return board.digits_in_words(digits); };
    step.text = "If " + board.name(pivot) + " is " + words(board.marks.at(one) & ~z) + " then " +
                board.name(one) + " is " + words(z) + ", and if it is " +
                words(board.marks.at(other) & ~z) + " then " + board.name(other) + " is " +
                words(z) + ". Either way " + words(z) + " cannot be at " +
                board.cells_in_words(step.struck, "or") + ", in line of sight of both.";
    steps.push_back(std::move(step));
  });
}

struct Finder {
  void (*find)(const Board&, int count, Steps&) = nullptr;
  int count = 0;
};

/// In the grader's order.
constexpr std::array<Finder, 8> kFinders = {
    {{locked}, {naked, 2}, {hidden, 2}, {naked, 3}, {hidden, 3}, {fish, 2}, {wings}, {fish, 3}}};

}  // namespace

std::vector<Step> find_eliminations(const Board& board) {
  Steps steps;
  for (const auto& [find, count] : kFinders) {
    if (steps.empty()) find(board, count, steps);
  }
  return steps;
}

}  // namespace evodoku::hints
