#include "formats/iss.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "formats/labels.hpp"
#include "formats/line.hpp"
#include "formats/line_kind.hpp"

namespace evodoku {
namespace {

using Arguments = std::span<const std::string_view>;

/// How a type's arguments make clues.
enum class IssForm : std::uint8_t {
  nothing,   // A rule for the whole grid.
  cells,     // The cells alone.
  numbered,  // The number, and then the cells.
  pairs,     // Cells, of which each two that share a side make a clue.
};

struct IssType {
  std::string_view name;
  Rule rule;
  IssForm form;
  /// The clue's number, where the string gives none.
  int number = 0;
};

constexpr std::array<IssType, 18> kIssTypes = {{
    {"AntiKnight", Rule::anti_knight, IssForm::nothing},
    {"AntiKing", Rule::anti_king, IssForm::nothing},
    {"AntiConsecutive", Rule::non_consecutive, IssForm::nothing, 1},
    {"DisjointSets", Rule::disjoint_groups, IssForm::nothing},
    {"AllDifferent", Rule::extra_region, IssForm::cells},
    {"Thermo", Rule::thermometer, IssForm::cells},
    {"Renban", Rule::renban, IssForm::cells},
    {"Palindrome", Rule::palindrome, IssForm::cells},
    {"Between", Rule::between, IssForm::cells},
    {"Arrow", Rule::arrow, IssForm::cells, 1},
    {"PillArrow", Rule::arrow, IssForm::numbered},
    {"Cage", Rule::killer, IssForm::numbered},
    {"Whisper", Rule::whispers, IssForm::numbered, 5},
    {"WhiteDot", Rule::difference, IssForm::pairs, 1},
    {"BlackDot", Rule::ratio, IssForm::pairs, 2},
    {"X", Rule::xv, IssForm::pairs, 10},
    {"V", Rule::xv, IssForm::pairs, 5},
    {"GreaterThan", Rule::thermometer, IssForm::pairs},
}};

/// The types that take no arguments, by which a string may be known without a '~'.
constexpr std::string_view kIssSwitches =
    "AntiKnight AntiKing AntiConsecutive AntiTaxicab DisjointSets Windoku NoBoxes StrictKropki "
    "StrictXV GlobalEntropy GlobalMod DutchFlatmates Or And";

/// -1 if it is none.
int iss_number(std::string_view text) {
  return text.size() > 4 || !parse_count(text) ? -1 : static_cast<int>(*parse_count(text));
}

/// "R3Ca" counts from 1, and goes on in letters after 9.
Cell iss_cell(std::string_view name, int size) {
  if (name.size() != 4 || to_upper(name[0]) != 'R' || to_upper(name[2]) != 'C') return kMaxCells;
  return cell_at(digit_of(name[1]).value_or(0) - 1, digit_of(name[3]).value_or(0) - 1, size);
}

std::vector<Cell> iss_cells(Arguments names, int size) {
  std::vector<Cell> cells;
  for (const std::string_view name : names) cells.push_back(iss_cell(name, size));
  return cells;
}

bool share_a_side(Cell a, Cell b, int size) {
  return std::abs(a / size - b / size) + std::abs(a % size - b % size) == 1;
}

Error damaged_iss(std::string_view type) {
  return damaged_puzzle("one " + quote(type) + " has arguments that do not fit it");
}

Failure add_iss_clues(const IssType& type, Arguments arguments, Sheet& sheet) {
  const int size = sheet.shape.size();
  int number = type.number;
  if (type.form == IssForm::numbered && !arguments.empty() && !arguments[0].starts_with('R')) {
    number = arguments[0].empty() ? 0 : iss_number(arguments[0]);
    arguments = arguments.subspan(1);
  }
  if (number < 0 || arguments.size() > kMaxCells) return damaged_iss(type.name);
  Clue clue = {type.rule, iss_cells(arguments, size)};
  if (number > 0) clue.values = {number};
  if (type.rule == Rule::arrow && number <= std::ssize(clue.cells))
    std::sort(clue.cells.begin(), clue.cells.begin() + number);
  if (type.form != IssForm::pairs) {
    sheet.rules.push_back(std::move(clue));
    return std::nullopt;
  }
  const std::vector<Cell>& cells = clue.cells;
  const std::size_t before = sheet.rules.size();
  if (std::ranges::count(cells, kMaxCells) > 0) return damaged_iss(type.name);
  for (std::size_t i = 0; i < cells.size() && sheet.rules.size() < 8UL * kMaxCells; ++i) {
    for (std::size_t j = i + 1; j < cells.size(); ++j) {
      // Of a GreaterThan, the earlier is the greater.
      if (share_a_side(cells[i], cells[j], size))
        sheet.rules.push_back({type.rule, {cells[j], cells[i]}, clue.values});
    }
  }
  if (sheet.rules.size() > before) return std::nullopt;
  return check_clues(sheet.rules, size).value_or(damaged_iss(type.name));
}

/// Each is a cell and the digits that it may have, as in "R1C3_2_4".
Failure add_iss_givens(Arguments arguments, Sheet& sheet) {
  const int size = sheet.shape.size();
  for (const std::string_view argument : arguments) {
    const std::vector<std::string_view> parts = split(argument, '_');
    const Cell cell = iss_cell(parts[0], size);
    DigitSet digits = 0;
    for (const std::string_view part : std::span(parts).subspan(1)) {
      const int digit = iss_number(part);
      digits |= digit >= 1 && digit <= size ? only(digit) : ~DigitSet{0};
    }
    if (cell == kMaxCells || digits == 0 || digits > all_digits(size))
      return damaged_puzzle("the given " + quote(argument) + " does not fit its grid");
    if (sheet.givens[cell] != kBlank && (digits & only(sheet.givens[cell])) == 0)
      return damaged_puzzle(cell_name(cell, size) + " has two different givens");
    if (Failure failure =
            restrict_cell(sheet, cell, digits, "a choice of digits: " + std::string(argument)))
      return failure;
  }
  return std::nullopt;
}

/// A sandwich names its row or column, and a little killer its first cell, going round the edge.
std::vector<Cell> iss_outer_cells(std::string_view place, int size) {
  if (place.size() == 2) {
    const int line = digit_of(place[1]).value_or(0) - 1;
    return place[0] == 'R' ? cells_from(line, -1, 0, 1, size) : cells_from(-1, line, 1, 0, size);
  }
  const Cell first = iss_cell(place, size);
  const int row = first / size;
  const int column = first % size;
  const int down = row == 0 || (column == 0 && row < size - 1) ? 1 : -1;
  const int across = column == 0 || (row == size - 1 && column < size - 1) ? 1 : -1;
  return cells_from(row - down, column - across, down, across, size);
}

Rules iss_windows(BoxShape box) {
  const int size = box.size();
  Rules regions;
  for (int top = 1; top + box.rows < size && box.rows > 1; top += box.rows + 1) {
    for (int left = 1; left + box.columns < size; left += box.columns + 1) {
      Clue& region = regions.emplace_back(Clue{Rule::extra_region});
      for (int i = 0; i < size; ++i)
        region.cells.push_back(cell_at(top + i / box.columns, left + i % box.columns, size));
    }
  }
  return regions;
}

/// The types that one of our rules covers only in part give nothing where it does not.
std::optional<Rules> other_iss_clues(std::string_view type, Arguments arguments, BoxShape box) {
  const int size = box.size();
  if (type == "Windoku") return iss_windows(box);
  if (is_one_of(type, "SearchPriority And End NoBoxes StrictKropki StrictXV Shape Jigsaw"))
    return Rules();
  if (arguments.empty()) return std::nullopt;
  const int number = iss_number(arguments[0]);
  const std::vector<Cell> cells = iss_cells(arguments.subspan(1), size);
  if (type == "RegionSize" && number == size) return Rules();
  if (type == "Diagonal" && is_one_of(arguments[0], "1 -1"))
    return Rules{{Rule::diagonal, {}, {number == 1 ? kRising : kFalling}}};
  if (is_one_of(type, "Sandwich LittleKiller") && arguments.size() == 2) {
    return Rules{{type == "Sandwich" ? Rule::sandwich : Rule::little_killer,
                  iss_outer_cells(arguments[1], size),
                  {number}}};
  }
  if (type == "Quad") {
    Clue clue = {Rule::quadruple};
    const Cell corner = iss_cell(arguments[0], size);
    for (int i = 0; i < 4; ++i)
      clue.cells.push_back(cell_at(corner / size + i / 2, corner % size + i % 2, size));
    for (const std::string_view digit : arguments.subspan(1))
      clue.values.push_back(iss_number(digit));
    return Rules{clue};
  }
  if (type == "SameValues" && number == 2 && cells.size() == 2) return Rules{{Rule::clone, cells}};
  // In one row or column, a sum's digits differ as a cage's do.
  const auto in_row = [&](Cell cell) { return cell / size == cells[0] / size; };
  const auto in_column = [&](Cell cell) { return cell % size == cells[0] % size; };
  if (type == "Sum" && number > 0 &&
      (std::ranges::all_of(cells, in_row) || std::ranges::all_of(cells, in_column)))
    return Rules{{Rule::killer, cells, {number}}};
  return std::nullopt;
}

/// A jigsaw's regions replace the boxes only where NoBoxes removes those, and may be incomplete.
Failure add_iss_regions(std::string_view layout, bool has_boxes, Sheet& sheet) {
  const int size = sheet.shape.size();
  if (!layout.empty() && layout.size() != sheet.givens.size()) return damaged_iss("Jigsaw");
  const std::vector<int> map(layout.begin(), layout.end());
  Rules regions = jigsaw_of(map);
  if (std::erase_if(regions, [&](const Clue& region) { return std::ssize(region.cells) != size; }) >
      1)
    return damaged_iss("Jigsaw");
  if (!has_boxes && std::ssize(regions) == size) return set_regions(sheet, map);
  for (Clue& region : regions) sheet.rules.push_back({Rule::extra_region, std::move(region.cells)});
  return has_boxes ? std::nullopt : set_regions(sheet, std::vector(sheet.givens.size(), -1));
}

/// "9x9", and perhaps its digits and its kind.
Result<Intake> iss_grid(Arguments shape) {
  if (shape.empty()) return blank_intake(9);
  const std::string side(split(shape[0], 'x')[0]);
  const auto is_usual = [&](std::string_view part) {
    return part.empty() || is_one_of(part, side + " 1-" + side + " Sudoku");
  };
  if (shape[0] == side + "x" + side && std::ranges::all_of(shape.subspan(1), is_usual))
    return blank_intake(iss_number(side));
  std::string name = "Shape";
  for (const std::string_view part : shape) name.append(" ").append(part);
  return unsupported_rule(name);
}

Result<Imported> read_iss_string(std::string_view text) {
  std::vector<std::vector<std::string_view>> items;
  for (const std::string_view item : split(text.substr(1), '.')) items.push_back(split(item, '~'));
  const auto find = [&](std::string_view type) {
    return std::ranges::find(items, type, [](const auto& item) { return item[0]; });
  };
  const auto has = [&](std::string_view type) { return find(type) != items.end(); };
  Result<Intake> intake =
      iss_grid(has("Shape") ? Arguments(*find("Shape")).subspan(1) : Arguments());
  if (!intake) return intake.error();
  Sheet& sheet = intake->sheet;
  Rules& rules = sheet.rules;
  std::string_view layout;
  for (const std::vector<std::string_view>& item : items) {
    const std::string_view type = item[0];
    const Arguments arguments = Arguments(item).subspan(1);
    if (type == "Jigsaw" && !std::exchange(layout, item.back()).empty())
      return unsupported_rule("several jigsaws");
    const auto* const row = std::ranges::find(kIssTypes, type, &IssType::name);
    Failure failure;
    if (type.empty() || type == "Given") {
      failure = add_iss_givens(arguments, sheet);
    } else if (row != kIssTypes.end()) {
      failure = add_iss_clues(*row, arguments, sheet);
    } else if (const std::optional<Rules> clues = other_iss_clues(type, arguments, sheet.shape)) {
      rules.insert(rules.end(), clues->begin(), clues->end());
    } else {
      failure = unsupported_rule(type);
    }
    if (failure) return *failure;
  }
  if (has("StrictKropki")) {
    const std::initializer_list<Rule> dots = {Rule::difference, Rule::ratio};
    rules.push_back(negative_clue(Rule::non_consecutive, {1}, rules, dots));
    rules.push_back(negative_clue(Rule::negative_ratio, {2}, rules, dots));
  }
  if (has("StrictXV"))
    rules.push_back(negative_clue(Rule::negative_xv, {5, 10}, rules, {Rule::xv}));
  if (Failure failure = add_iss_regions(layout, !has("NoBoxes"), sheet)) return *failure;
  return finish_intake(std::move(*intake));
}

bool is_iss_string(std::string_view word) {
  if (word.starts_with("..") && contains(word, "~R")) word.remove_prefix(1);
  if (word.size() < 4 || word[0] != '.' || (word[1] != '~' && !is_letter(word[1]))) return false;
  const std::size_t tilde = word.find('~');
  return (tilde < word.size() - 1 && !is_among(word[tilde + 1], "~. ")) ||
         is_one_of(split(word, '.')[1], kIssSwitches);
}

/// Whether the line has so much of a puzzle that it cannot add to another such line.
bool is_whole_iss(std::string_view line) {
  constexpr int kFewestGivens = 17;
  constexpr int kMostCells = 81;
  return std::ranges::count(line, '_') >= kFewestGivens ||
         (contains(line, ".Cage~") && std::ranges::count(line, 'R') >= kMostCells);
}

}  // namespace

std::optional<Result<Imported>> read_iss(std::string_view word) {
  const std::size_t query = std::min(word.find("?q=."), word.find("&q=."));
  word.remove_prefix(query != kNowhere ? query + 3
                                       : std::min(word.find_first_not_of("\"'`(<"), word.size()));
  word = word.substr(0, word.find_first_of("&#\"'`)>"));
  std::string text(word.substr(0, word.find_last_not_of(".,;:!?") + 1));
  // A link may have spaces, as '+', and line ends between the constraints.
  std::erase_if(text, [](char c) { return is_space(c) || c == '+'; });
  if (!is_iss_string(text)) return std::nullopt;
  return read_iss_string(text);
}

bool extends_iss(const TextLines& lines, std::string_view line) {
  if (lines.empty()) return is_iss_string(line);
  if (is_whole_iss(line) && is_whole_iss(lines[0]) && line.starts_with('.') &&
      contains(line, "_") == contains(lines[0], "_"))
    return false;
  const bool names_type =
      line.size() > 2 && line[0] == '.' && line[1] < 'a' && is_letter(line[1]) && line[2] >= 'a';
  const bool is_wrapped = contains(line, "~") && line.find_first_of(" /") == kNowhere;
  return line.empty() || line.starts_with('#') || names_type || is_wrapped || is_iss_string(line);
}

std::optional<Result<Imported>> read_iss_lines(const TextLines& lines) {
  std::string text;
  for (const std::string& line : lines) text += line.substr(0, line.find('#'));
  std::erase_if(text, is_space);
  Result<Imported> imported = read_iss_string(text);
  if (!imported) return imported;
  imported->title = comment_title(lines[0]);
  imported->adds_to_grid = !is_whole_iss(lines[0]);
  return imported;
}

}  // namespace evodoku
