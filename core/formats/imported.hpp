#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/result.hpp"
#include "formats/json.hpp"
#include "sudoku/sheet.hpp"

// What the readers of other programs' formats share. These formats state their rules, so nothing is
// guessed: a rule is read, or refused by name, or kept as the sheet's Evidence if only a drawing or
// prose shows it.

namespace evodoku {

/// How a warning of a rule that was not read starts.
constexpr std::string_view kRuleMayBeMissing = "A rule may be missing: ";

struct Imported {
  Sheet sheet;
  std::string title{};
  std::vector<std::string> warnings{};
  /// Whether the format leaves the boxes' shape open.
  bool any_shape = false;
  /// Whether its rules are for the grid above it, if there is one and it has no givens itself.
  bool adds_to_grid = false;
};

/// Trimmed, and folded to ASCII.
using TextLines = std::vector<std::string>;

/// A puzzle while it is being read.
struct Intake {
  Sheet sheet;
  std::string title{};
  /// The setter's own statement of the rules.
  std::string prose{};
  /// Empty if none is given.
  Grid solution{};
  /// The kinds of thing that were seen and not understood, such as "lines".
  std::vector<std::string> drawings{};

  int size() const { return sheet.shape.size(); }
  void note_drawing(std::string_view kind);
  /// Whether there is a solution, and it keeps these rules.
  bool fits_solution(const Rules& rules) const;
};

void note_unread(Sheet& sheet, const std::string& sentence);
/// What a clue of this rule means if it shows no number.
std::optional<int> usual_number(Rule rule, int size);

/// An empty grid with the usual boxes, if the size is supported.
Result<Intake> blank_intake(int size);
/// Checks the clues, and adds the evidence and the warnings.
Result<Imported> finish_intake(Intake intake);

Error unsupported_rule(std::string_view name);
Error too_large_a_payload();
/// "The puzzle is damaged: " and then the fault.
Error damaged_puzzle(const std::string& fault);

/// Makes boxes or a jigsaw of a label for each cell. A negative one stands for no region.
Failure set_regions(Sheet& sheet, std::span<const int> map);
/// The number of each cell's box.
std::vector<int> map_of_boxes(BoxShape shape);
/// A cage for each label, with the sum that one of its cells has. The others have 0.
Failure add_cages(Sheet& sheet, std::span<const int> map, std::span<const int> sums);
/// Labels the groups of cells that are joined side by side, given which pairs are.
std::vector<int> joined_groups(int size, std::span<const std::pair<int, int>> joined);

/// Counting from 0. Outside the grid it is a cell that check_clues() refuses.
Cell cell_at(int row, int column, int size);
/// The cells that a clue outside the grid looks along, or none.
std::vector<Cell> cells_from(int row, int column, int down, int across, int size);
/// A negative rule that spares the pairs which the clues of these rules mark.
Clue negative_clue(Rule rule, std::vector<int> values, const Rules& rules,
                   std::initializer_list<Rule> marks);

/// Puts a value in a cell, as a given or as progress. It may be unset.
Failure set_digit(Sheet& sheet, int cell, const Json& value, bool given);
/// Allows a cell only these digits. Unless our rules can say that, it is refused by `name`.
Failure restrict_cell(Sheet& sheet, Cell cell, DigitSet digits, std::string_view name);
DigitSet digits_in(const Json& values, int size);
/// From a list of numbers or a string of symbols. Empty unless it has a digit or a blank for each
/// cell.
Grid grid_in(const Json& values, int size);

/// Whether the word is in a list with spaces between.
bool is_one_of(std::string_view word, std::string_view list);

}  // namespace evodoku
