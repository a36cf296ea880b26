#include "hints/singles.hpp"

#include <algorithm>
#include <bit>

#include "base/text.hpp"
#include "exact/subsets.hpp"

namespace evodoku::hints {
namespace {

bool is_last_cell(const Candidates& marks, int unit) {
  return unit >= 0 && std::has_single_bit(marks.missing(unit));
}

/// Placed copies of the digit that between them keep it from the unit's other blanks.
std::vector<int> blockers_of(const Candidates& marks, const Single& single) {
  const Geometry& geometry = marks.geometry();
  std::vector<int> blockers;
  for (const Cell cell : geometry.unit(single.unit)) {
    const auto blocks = [&](int other) { return geometry.sees(cell, other); };
    if (marks.placed()[cell] != kBlank || std::ranges::any_of(blockers, blocks)) continue;
    const auto peers = geometry.peers(cell);
    const auto found = std::ranges::find(peers, single.place.digit,
                                         [&](Cell peer) { return marks.placed()[peer]; });
    if (found != peers.end()) blockers.push_back(*found);
  }
  return blockers;
}

}  // namespace

std::vector<Single> find_singles(const Candidates& marks) {
  const Geometry& geometry = marks.geometry();
  std::vector<Single> singles;
  for (const UnitKind kind : {UnitKind::box, UnitKind::row, UnitKind::column}) {
    for (int n = 0; n < geometry.size(); ++n) {
      const int unit = geometry.unit_index(kind, n);
      const Options positions = positions_in(marks, unit);
      for (int i = 0; i < geometry.size(); ++i) {
        if (!std::has_single_bit(positions[i])) continue;
        const Cell cell = geometry.unit(unit)[std::countr_zero(positions[i])];
        singles.push_back({{cell, static_cast<Digit>(i + 1)}, unit});
      }
    }
  }
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    if (std::has_single_bit(marks.at(cell)))
      singles.push_back({{cell, lowest_digit(marks.at(cell))}});
  }
  std::ranges::stable_partition(singles,
                                [&](const Single& each) { return is_last_cell(marks, each.unit); });
  return singles;
}

std::vector<Marks> premises_of(const Geometry& geometry, const Single& single) {
  const auto [cell, digit] = single.place;
  if (single.unit < 0) return {{cell, ~only(digit)}};
  std::vector<Marks> premises;
  for (const Cell other : geometry.unit(single.unit)) {
    if (other != cell) premises.push_back({other, only(digit)});
  }
  return premises;
}

Step explain(const Board& board, const Single& single, bool after_others) {
  const Geometry& geometry = board.geometry();
  const int cell = single.place.cell;
  if (single.unit < 0) {
    const auto& units = geometry.units_of(cell);
    return {.technique = "naked single",
            .text = after_others
                        ? "That leaves only one digit for " + board.name(cell) + "."
                        : "Only one digit fits " + board.name(cell) +
                              (geometry.is_plain()
                                   ? ": its row, column and box hold all the others."
                                   : ": the cells that must differ from it hold all the others."),
            .units = {units.begin(), units.end()},
            .cells = {cell}};
  }
  const std::string unit = geometry.unit_name(single.unit);
  if (is_last_cell(board.marks, single.unit)) {
    return {
        .technique = "last cell",
        .text = capitalised(unit) + " has one empty cell, so the digit that it lacks goes there.",
        .units = {single.unit},
        .cells = {cell}};
  }
  const std::string digit = board.symbols.of(single.place.digit);
  Step step = {.technique = "hidden single", .units = {single.unit}};
  if (after_others) {
    step.text = "That leaves only one place for " + digit + " in " + unit + ".";
    step.pattern = {{cell, only(single.place.digit)}};
    return step;
  }
  step.cells = blockers_of(board.marks, single);
  std::vector<std::string> names;
  names.reserve(step.cells.size());
  for (const int blocker : step.cells) names.push_back(board.name(blocker));
  step.text = "There is only one place for " + digit + " in " + unit +
              ". The other empty cells are ruled out by the " + digit + " at " +
              list_in_words(names) + ".";
  return step;
}

}  // namespace evodoku::hints
