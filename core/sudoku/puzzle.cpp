#include "sudoku/puzzle.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "base/text.hpp"

namespace evodoku {
namespace {

Failure find_duplicate(const Geometry& geometry, GridView givens, const Symbols& symbols) {
  for (int unit = 0; unit < geometry.unit_count(); ++unit) {
    std::array<std::int16_t, kMaxLargeSize + 1> first_cell{};
    first_cell.fill(-1);
    for (const Cell cell : geometry.unit(unit)) {
      const Digit digit = givens[cell];
      if (digit != kBlank && first_cell[digit] >= 0) {
        return Error{"The digit " + symbols.of(digit) + " is given twice in " +
                     geometry.unit_name(unit) + ", at " + geometry.cell_name(first_cell[digit]) +
                     " and " + geometry.cell_name(cell) + "."};
      }
      first_cell[digit] = static_cast<std::int16_t>(cell);
    }
  }
  return std::nullopt;
}

Failure find_broken_clue(const Geometry& geometry, GridView givens) {
  const std::vector<Fault> faults = find_faults(geometry.constraints(), givens);
  if (faults.empty()) return std::nullopt;
  const std::string clue = clue_in_words(geometry.rules()[faults[0].clue], geometry.size());
  std::vector<std::string> names;
  for (const Cell cell : faults[0].cells) names.push_back(geometry.cell_name(cell));
  if (names.empty()) return Error{"No digits can keep " + clue + "."};
  return Error{(names.size() == 1 ? "The given at " + names[0] + " breaks "
                                  : "The givens at " + list_in_words(names) + " break ") +
               clue + "."};
}

}  // namespace

Result<Puzzle> Puzzle::make(BoxShape shape, Grid givens, Symbols symbols, Rules rules,
                            Evidence evidence) {
  if (!is_supported(shape)) {
    if (shape.rows != 1 || shape != shape_for_cells(givens.size()))
      return Error{"Boxes of " + to_string(shape) + " are not supported."};
    if (!has_rule(rules, Rule::jigsaw))
      return Error{"A grid with a side of " + std::to_string(shape.size()) +
                   " has no boxes, so it needs a jigsaw's regions."};
  }
  if (is_large(shape.size())) {
    if (!rules.empty()) return Error{"Variants go up to 25x25."};
    if (symbols.are_canonical()) symbols = Symbols::numbers(1, shape.size());
  }
  rules = normalised(std::move(rules));
  if (Failure failure = check_clues(rules, shape.size())) return *failure;
  if (Failure failure = check_regions(rules, shape.size())) return *failure;
  return checked({Geometry::make(shape, std::move(rules)), std::move(givens), std::move(symbols),
                  std::move(evidence)});
}

Result<Puzzle> Puzzle::checked(Puzzle puzzle) {
  const Geometry& geometry = puzzle.geometry();
  const Grid& givens = puzzle.givens();
  const BoxShape shape = geometry.shape();
  if (std::cmp_not_equal(givens.size(), geometry.cell_count())) {
    return Error{"Boxes of " + to_string(shape) + " need " + std::to_string(geometry.cell_count()) +
                 " cells, but the puzzle has " + std::to_string(givens.size()) + "."};
  }
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    if (givens[cell] > shape.size()) {
      return Error{"The value " + std::to_string(givens[cell]) + " at " + geometry.cell_name(cell) +
                   " is too large: this grid's values go up to " + std::to_string(shape.size()) +
                   "."};
    }
  }
  if (Failure duplicate = find_duplicate(geometry, givens, puzzle.symbols())) return *duplicate;
  if (Failure broken = find_broken_clue(geometry, givens)) return *broken;
  return puzzle;
}

Puzzle Puzzle::empty(BoxShape shape) {
  return {Geometry::make(shape, {}), Grid(Geometry::of(shape).cell_count(), kBlank),
          is_large(shape.size()) ? Symbols::numbers(1, shape.size()) : Symbols()};
}

bool Puzzle::operator==(const Puzzle& other) const {
  return givens_ == other.givens_ && symbols_ == other.symbols_ && evidence_ == other.evidence_ &&
         (geometry_ == other.geometry_ || (shape() == other.shape() && rules() == other.rules()));
}

int Puzzle::given_count() const {
  return geometry_->cell_count() - static_cast<int>(std::ranges::count(givens_, kBlank));
}

Puzzle Puzzle::without(int cell) const {
  Puzzle fewer = *this;
  fewer.givens_[cell] = kBlank;
  return fewer;
}

std::vector<bool> find_conflicts(const Geometry& geometry, GridView grid) {
  std::vector<bool> conflicts(grid.size());
  for (int unit = 0; unit < geometry.unit_count(); ++unit) {
    std::array<std::uint8_t, kMaxLargeSize + 1> copies{};
    for (const Cell cell : geometry.unit(unit)) ++copies[grid[cell]];
    for (const Cell cell : geometry.unit(unit)) {
      if (grid[cell] != kBlank && copies[grid[cell]] > 1) conflicts[cell] = true;
    }
  }
  for (const Fault& fault : find_faults(geometry.constraints(), grid)) {
    for (const Cell cell : fault.cells) conflicts[cell] = true;
  }
  return conflicts;
}

}  // namespace evodoku
