#include "formats/f_puzzles.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace evodoku {
namespace {

/// "R3C7" as a row and a column from 0. One step outside the grid is where outer clues stand.
std::pair<int, int> place_named(const Json& name) {
  constexpr int kFarOutside = -9;
  const std::string_view text = name.text;
  const std::size_t c = text.find_first_of("Cc");
  if (c == kNowhere || text.size() > 6 || to_upper(text[0]) != 'R')
    return {kFarOutside, kFarOutside};
  const auto number = [&](std::string_view digits) {
    const std::optional<std::uint64_t> count = parse_count(digits);
    return count ? static_cast<int>(*count) - 1 : kFarOutside;
  };
  return {number(text.substr(1, c - 1)), number(text.substr(c + 1))};
}

Cell cell_named(const Json& name, int size) {
  const auto [row, column] = place_named(name);
  return cell_at(row, column, size);
}

std::vector<Cell> cells_named(const Json& names, int size) {
  std::vector<Cell> cells;
  cells.reserve(names.items.size());
  for (const Json& name : names.items) cells.push_back(cell_named(name, size));
  return cells;
}

/// A clue's number. Any other text in its place means something that only the setter knows.
std::optional<int> number_of(const Json& item, Rule rule, Intake& intake) {
  const Json& value = item["value"];
  if (rule == Rule::xv && is_one_of(value.text, "X x V v"))
    return to_upper(value.text[0]) == 'X' ? 10 : 5;
  if (value.is_set() && (!value.integer() || rule == Rule::xv)) {
    intake.note_drawing("a clue marked " + quote(value.text));
    return std::nullopt;
  }
  return value.is_set() ? value.integer() : usual_number(rule, intake.size());
}

std::vector<Cell> cells_of_outer_clue(const Json& item, Rule rule, int size) {
  const auto [row, column] = place_named(item["cell"]);
  const auto inward = [&](int at) { return int{at < 0} - int{at >= size}; };
  if (rule == Rule::sandwich) return cells_from(row, column, inward(row), inward(column), size);
  const std::string& way = item["direction"].text;
  if (!is_one_of(way, "UL UR DL DR")) return cells_named(item["cells"], size);
  return cells_from(row, column, way[0] == 'D' ? 1 : -1, way[1] == 'R' ? 1 : -1, size);
}

/// The clue that an item makes, but for its lines.
Clue head_of_item(const Json& item, Rule rule, Intake& intake) {
  const int size = intake.size();
  Clue clue = {rule, cells_named(item["cells"], size)};
  if (info_of(rule).figure == Figure::outside) {
    clue.cells = cells_of_outer_clue(item, rule, size);
  } else if (item["cell"].is_set()) {
    clue.cells = {cell_named(item["cell"], size)};
  }
  if (rule == Rule::arrow) {
    std::ranges::sort(clue.cells);
    clue.values = {static_cast<int>(clue.cells.size())};
  } else if (rule == Rule::quadruple) {
    for (const Json& digit : item["values"].items)
      clue.values.push_back(digit.integer().value_or(0));
  } else if (rule == Rule::clone) {
    const std::vector<Cell> copies = cells_named(item["cloneCells"], size);
    if (copies.size() != clue.cells.size()) return {rule};
    clue.cells.insert(clue.cells.end(), copies.begin(), copies.end());
  } else if (const std::optional<int> number = number_of(item, rule, intake)) {
    if (rule != Rule::killer || *number != 0) clue.values = {*number};
  }
  return clue;
}

Failure check_item_keys(const Json& item, const std::string& list) {
  constexpr std::string_view kKnown =
      "cell cells cloneCells lines value values direction baseC outlineC fontC width "
      "height size angle fromConstraint isNewConstraint fromRangskSolver";
  for (const Json& member : item.items) {
    // A cage's digits differ unless it says otherwise.
    const bool is_cage_switch = member.key == "unique" && list == "killercage";
    if (is_cage_switch ? member.text == "false" : member.is_set() && !is_one_of(member.key, kKnown))
      return unsupported_rule(list + " with " + member.key);
  }
  return std::nullopt;
}

Failure read_items(const Json& list, Rule rule, Intake& intake) {
  const RuleInfo& info = info_of(rule);
  Rules& rules = intake.sheet.rules;
  if (info.cells.most == 0) rules.push_back({rule});
  if (info.cells.most == 0) return std::nullopt;
  if (list.kind != Json::Kind::list) return damaged_puzzle(quote(list.key) + " is not a list");
  for (const Json& item : list.items) {
    if (Failure failure = check_item_keys(item, list.key)) return failure;
    const Clue head = head_of_item(item, rule, intake);
    // The site lets a setter leave a clue empty.
    if (std::ssize(head.values) < info.values.least) continue;
    if (item["lines"].kind == Json::Kind::missing) rules.push_back(head);
    // Each line would copy it.
    if (head.cells.size() > kMaxSize && item["lines"].is_set())
      return damaged_puzzle("one " + std::string(info.noun) + " has too many cells");
    for (const Json& line : item["lines"].items) {
      const std::vector<Cell> cells = cells_named(line, intake.size());
      if (cells.size() < 2) continue;
      Clue& clue = rules.emplace_back(head);
      if (rule != Rule::arrow) clue.cells.clear();
      clue.cells.insert(clue.cells.end(), cells.begin() + (rule == Rule::arrow ? 1 : 0),
                        cells.end());
    }
  }
  return std::nullopt;
}

Failure read_f_cell(const Json& content, int cell, Intake& intake) {
  constexpr std::string_view kHarmless =
      "value given region centerPencilMarks cornerPencilMarks candidates highlight";
  Sheet& sheet = intake.sheet;
  if (Failure failure = set_digit(sheet, cell, content["value"], content["given"].is_set()))
    return failure;
  sheet.marks[cell] = digits_in(content["centerPencilMarks"], intake.size()) |
                      digits_in(content["cornerPencilMarks"], intake.size());
  for (const Json& member : content.items) {
    if (!member.is_set() || is_one_of(member.key, kHarmless)) continue;
    if (member.key == "parity" && is_one_of(member.text, "Odd Even")) {
      intake.sheet.rules.push_back(
          {member.text == "Odd" ? Rule::odd : Rule::even, {static_cast<Cell>(cell)}});
    } else if (member.key == "givenPencilMarks") {
      const DigitSet digits = digits_in(member, intake.size());
      if (Failure failure = restrict_cell(sheet, static_cast<Cell>(cell), digits, member.key))
        return failure;
    } else if (is_one_of(member.key, "c cArray")) {
      // The site itself colours clones.
      if (!has_rule(intake.sheet.rules, Rule::clone)) intake.note_drawing("coloured cells");
    } else {
      return unsupported_rule(member.key);
    }
  }
  return std::nullopt;
}

Failure read_f_grid(const Json& grid, Intake& intake) {
  const int size = intake.size();
  const auto is_row = [&](const Json& row) { return std::ssize(row.items) == size; };
  if (!is_row(grid) || !std::ranges::all_of(grid.items, is_row))
    return damaged_puzzle("its grid does not have the size that it states");
  std::vector<int> map = map_of_boxes(intake.sheet.shape);
  for (int cell = 0; cell < size * size; ++cell) {
    const Json& content = grid.at(cell / size).at(cell % size);
    if (content.kind != Json::Kind::object)
      return damaged_puzzle("the cell " + cell_name(cell, size) + " is not an object");
    if (Failure failure = read_f_cell(content, cell, intake)) return failure;
    const Json& region = content["region"];
    if (region.kind != Json::Kind::missing) map[cell] = region.integer().value_or(-1);
  }
  return set_regions(intake.sheet, map);
}

/// A dot of either colour spares its pair from both of the dots' negative rules.
Failure read_f_negatives(const Json& root, Rules& rules) {
  const std::initializer_list<Rule> dots = {Rule::difference, Rule::ratio};
  if (root["nonconsecutive"].is_set())
    rules.push_back(negative_clue(Rule::non_consecutive, {1}, rules, dots));
  const Json& negative = root["negative"];
  if (negative.is_set() && negative.items.empty()) return unsupported_rule("negative");
  for (const Json& kind : negative.items) {
    if (!is_one_of(kind.text, "ratio xv")) return unsupported_rule("negative " + kind.text);
  }
  if (std::ranges::count(negative.items, "xv", &Json::text) > 0)
    rules.push_back(negative_clue(Rule::negative_xv, {5, 10}, rules, {Rule::xv}));
  if (std::ranges::count(negative.items, "ratio", &Json::text) == 0) return std::nullopt;
  std::vector<int> ratios;
  for (const Clue& clue : rules) {
    if (clue.rule == Rule::ratio) ratios.push_back(clue.values[0]);
  }
  if (ratios.empty()) ratios = {2};
  rules.push_back(negative_clue(Rule::negative_ratio, std::move(ratios), rules, dots));
  return std::nullopt;
}

void note_f_drawings(const Json& root, Intake& intake) {
  // The script that adds these rules to the site also draws a copy of each, and marks it.
  const bool scripted = root["renban"].is_set() || root["whispers"].is_set();
  const auto is_copy = [&](const Json& item) {
    return scripted && (item["fromConstraint"].is_set() || item["isNewConstraint"].is_set() ||
                        item["fromRangskSolver"].is_set());
  };
  for (const std::string_view key : {"line", "circle", "rectangle", "cage", "text"}) {
    if (!std::ranges::all_of(root[key].items, is_copy))
      intake.note_drawing(key == "text" ? "text on the grid" : "drawn " + std::string(key) + "s");
  }
}

}  // namespace

Result<Imported> read_f_puzzles(const Json& root) {
  constexpr std::string_view kOtherKeys =
      "size grid title author ruleset solution diagonal+ diagonal- nonconsecutive negative line "
      "circle rectangle cage text highlightConflicts disabledlogic truecandidatesoptions "
      "successMessage";
  Result<Intake> intake = blank_intake(root["size"].integer().value_or(0));
  if (!intake) return intake.error();
  Rules& rules = intake->sheet.rules;
  for (const Json& member : root.items) {
    if (!member.is_set() || is_one_of(member.key, kOtherKeys)) continue;
    const auto row = std::ranges::find(rule_table(), member.key, &RuleInfo::f_puzzles);
    if (row == rule_table().end() || member.key.empty()) return unsupported_rule(member.key);
    const auto rule = static_cast<Rule>(row - rule_table().begin());
    if (Failure failure = read_items(member, rule, *intake)) return *failure;
  }
  if (root["diagonal-"].is_set()) rules.push_back({Rule::diagonal, {}, {kFalling}});
  if (root["diagonal+"].is_set()) rules.push_back({Rule::diagonal, {}, {kRising}});
  if (Failure failure = read_f_negatives(root, rules)) return *failure;
  if (Failure failure = read_f_grid(root["grid"], *intake)) return *failure;
  note_f_drawings(root, *intake);
  intake->title = root["title"].text;
  intake->prose = root["ruleset"].text;
  for (const Json& line : root["ruleset"].items) intake->prose += line.text + "\n";
  intake->solution = grid_in(root["solution"], intake->size());
  return finish_intake(std::move(*intake));
}

}  // namespace evodoku
