#include "formats/imported.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "base/text.hpp"
#include "formats/labels.hpp"
#include "formats/line.hpp"
#include "formats/prose.hpp"
#include "formats/stated_numbers.hpp"
#include "formats/variants.hpp"

namespace evodoku {
namespace {

void gather_evidence(Intake& intake) {
  Sheet& sheet = intake.sheet;
  if (const std::string rest = unexplained_prose(intake.prose, sheet.rules, intake.size());
      !rest.empty())
    note_unread(sheet, "The setter's rules say: " + quote_prose(rest));
  if (!intake.drawings.empty())
    note_unread(sheet,
                "It has " + list_in_words(intake.drawings) + ", whose meaning could not be read.");
  const std::optional<Variant> named = variant_in_words(intake.title);
  if (const std::optional<Variant> missing = named ? named->beyond(sheet.rules) : std::nullopt)
    note_unread(sheet, missing->doubt());
  if (count_digits(intake.solution) < std::ssize(sheet.givens)) return;
  sheet.evidence.answer = answer_digest(sheet.givens, intake.solution);
  if (!intake.fits_solution(sheet.rules))
    note_unread(sheet, "The setter's own solution does not fit the puzzle as it was read.");
}

}  // namespace

void Intake::note_drawing(std::string_view kind) {
  constexpr std::size_t kMostKinds = 8;
  if (drawings.size() < kMostKinds && std::ranges::count(drawings, kind) == 0)
    drawings.emplace_back(kind);
}

bool Intake::fits_solution(const Rules& rules) const {
  if (solution.empty()) return false;
  const Result<Puzzle> puzzle = Puzzle::make(sheet.shape, sheet.givens, {}, rules);
  return puzzle && is_solution(*puzzle, solution);
}

void note_unread(Sheet& sheet, const std::string& sentence) {
  sheet.evidence.unread = as_line(sheet.evidence.unread + " " + sentence, Evidence::kLongest);
}

std::optional<int> usual_number(Rule rule, int size) {
  if (rule == Rule::whispers) return (size + 1) / 2;
  if (rule == Rule::difference) return 1;
  return rule == Rule::ratio ? std::optional(2) : std::nullopt;
}

Result<Intake> blank_intake(int size) {
  const bool small = size > 0 && size <= kMaxSize;
  const std::size_t cells = small ? static_cast<std::size_t>(size) * size : 0;
  const std::optional<BoxShape> shape = shape_for_cells(cells);
  if (size <= 0) return damaged_puzzle("it gives no size");
  if (!shape) {
    return Error{"A grid of " + dimensions(size) + " is not supported" +
                 (small ? "." : " in this form, whose limit is " + dimensions(kMaxSize) + ".")};
  }
  return Intake{{.shape = *shape,
                 .givens = Grid(cells),
                 .entries = Grid(cells),
                 .marks = PencilMarks(cells)}};
}

Result<Imported> finish_intake(Intake intake) {
  Sheet& sheet = intake.sheet;
  if (!is_supported(sheet.shape) && !has_rule(sheet.rules, Rule::jigsaw)) {
    if (Failure failure = set_regions(sheet, map_of_boxes(sheet.shape))) return *failure;
  }
  sheet.rules = normalised(std::move(sheet.rules));
  if (Failure failure = check_clues(sheet.rules, intake.size())) return *failure;
  if (Failure failure = check_regions(sheet.rules, intake.size())) return *failure;
  sheet.entries = entries_in(std::move(sheet.entries), sheet.givens);
  sheet.marks = marks_in(std::move(sheet.marks), sheet.filled(), intake.size());
  if (Failure failure = follow_stated_numbers(intake)) return *failure;
  gather_evidence(intake);
  std::vector<std::string> warnings;
  if (count_digits(sheet.entries) == 0) sheet.entries.clear();
  if (!sheet.entries.empty() && sheet.rules.empty() && count_digits(sheet.givens) == 0)
    warnings.emplace_back("No digit is marked as a given, so all were taken for a player's.");
  return Imported{std::move(sheet), as_title(intake.title), std::move(warnings)};
}

Error unsupported_rule(std::string_view name) {
  return {"The puzzle has a rule that is not supported: " + quote(name) +
          ". Solved without it, it would get a wrong answer."};
}

Error too_large_a_payload() {
  return {"The puzzle's text is larger than the limit of " +
          std::to_string(kLargestPayload / 1000) +
          " KB for another program's format. Export it without pictures or history."};
}

Error damaged_puzzle(const std::string& fault) { return {"The puzzle is damaged: " + fault + "."}; }

std::vector<int> map_of_boxes(BoxShape shape) {
  const int size = shape.size();
  std::vector<int> map(static_cast<std::size_t>(size) * size);
  for (int cell = 0; cell < size * size; ++cell)
    map[cell] = cell / size / shape.rows * shape.rows + cell % size / shape.columns;
  return map;
}

Failure set_regions(Sheet& sheet, std::span<const int> map) {
  const int size = sheet.shape.size();
  if (map.size() != sheet.givens.size()) return damaged_puzzle("its regions do not fit its grid");
  const auto loose = std::ranges::count_if(map, [](int label) { return label < 0; });
  if (loose > 0 && loose < std::ssize(map)) return unsupported_rule("cells in no region");
  // With no regions at all, the rows serve: they add nothing to the rules.
  const Rules regions = loose > 0 ? jigsaw_of(map_of_boxes({1, size})) : jigsaw_of(map);
  for (const BoxShape shape : supported_shapes()) {
    if (shape.size() != size || jigsaw_of(map_of_boxes(shape)) != regions) continue;
    sheet.shape = shape;
    return std::nullopt;
  }
  sheet.rules.insert(sheet.rules.end(), regions.begin(), regions.end());
  return std::nullopt;
}

Failure add_cages(Sheet& sheet, std::span<const int> map, std::span<const int> sums) {
  for (Clue& cage : jigsaw_of(map)) {
    cage.rule = Rule::killer;
    for (const Cell cell : cage.cells) {
      if (sums[cell] != 0) cage.values.push_back(sums[cell]);
    }
    if (cage.values.size() > 1) return damaged_puzzle("a cage has several sums");
    // What is left between the cages is no cage.
    if (!cage.values.empty()) sheet.rules.push_back(std::move(cage));
  }
  if (!has_rule(sheet.rules, Rule::killer)) return damaged_puzzle("no cage has a sum");
  return std::nullopt;
}

std::vector<int> joined_groups(int size, std::span<const std::pair<int, int>> joined) {
  std::vector<int> map(static_cast<std::size_t>(size) * size);
  std::iota(map.begin(), map.end(), 0);
  for (const auto& [a, b] : joined) std::ranges::replace(map, int{map[b]}, int{map[a]});
  return map;
}

Cell cell_at(int row, int column, int size) {
  const bool inside = std::min(row, column) >= 0 && std::max(row, column) < size;
  return static_cast<Cell>(inside ? row * size + column : kMaxCells);
}

std::vector<Cell> cells_from(int row, int column, int down, int across, int size) {
  std::vector<Cell> cells;
  for (int step = 1; step <= size; ++step) {
    const Cell cell = cell_at(row + step * down, column + step * across, size);
    if (cell == kMaxCells) break;
    cells.push_back(cell);
  }
  return cells;
}

Clue negative_clue(Rule rule, std::vector<int> values, const Rules& rules,
                   std::initializer_list<Rule> marks) {
  Clue negative = {rule, {}, std::move(values)};
  for (const Clue& clue : rules) {
    if (std::ranges::count(marks, clue.rule) > 0 && clue.cells.size() == 2)
      negative.cells.insert(negative.cells.end(), clue.cells.begin(), clue.cells.end());
  }
  return negative;
}

Failure set_digit(Sheet& sheet, int cell, const Json& value, bool given) {
  if (!value.is_set()) return std::nullopt;
  const int size = sheet.shape.size();
  const int digit = value.integer().value_or(-1);
  // A given 0 shows that the digits are not ours.
  if (digit >= 1 && digit <= size) {
    (given ? sheet.givens : sheet.entries)[cell] = static_cast<Digit>(digit);
  } else if (given) {
    return Error{"The given " + quote(value.text) + " at " + cell_name(cell, size) +
                 " is not a number from 1 to " + std::to_string(size) + "."};
  }
  return std::nullopt;
}

Failure restrict_cell(Sheet& sheet, Cell cell, DigitSet digits, std::string_view name) {
  const DigitSet all = all_digits(sheet.shape.size());
  const DigitSet odd = all & 0x55555555;
  if (std::has_single_bit(digits) && sheet.givens[cell] == kBlank) {
    sheet.givens[cell] = lowest_digit(digits);
  } else if (digits == odd || digits == (all & ~odd)) {
    sheet.rules.push_back({digits == odd ? Rule::odd : Rule::even, {cell}});
  } else if (digits != all &&
             (sheet.givens[cell] == kBlank || (digits & only(sheet.givens[cell])) == 0)) {
    return unsupported_rule(name);
  }
  return std::nullopt;
}

DigitSet digits_in(const Json& values, int size) {
  DigitSet digits = 0;
  for (const Json& item : values.items) {
    const int digit = item.integer().value_or(0);
    if (digit >= 1 && digit <= size) digits |= only(digit);
  }
  return digits;
}

Grid grid_in(const Json& values, int size) {
  std::vector<int> numbers;
  numbers.reserve(values.items.size() + values.text.size());
  for (const Json& item : values.items) numbers.push_back(item.integer().value_or(kBlank));
  for (const char symbol : values.text) numbers.push_back(digit_of(symbol).value_or(kMaxSize + 1));
  Grid grid;
  for (const int number : numbers) {
    if (number < 0 || number > size) return {};
    grid.push_back(static_cast<Digit>(number));
  }
  return std::cmp_equal(grid.size(), size * size) ? grid : Grid();
}

bool is_one_of(std::string_view word, std::string_view list) {
  return std::ranges::count(split(list, ' '), word) > 0;
}

}  // namespace evodoku
