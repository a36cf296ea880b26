#include <algorithm>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "formats/f_puzzles.hpp"
#include "formats/lz_string.hpp"

namespace evodoku {
namespace {

using Pieces = std::vector<std::string>;

std::string enclosed(char open, const Pieces& pieces) {
  std::string text(1, open);
  for (const std::string& piece : pieces) text.append(text.size() > 1 ? "," : "").append(piece);
  return text + (open == '[' ? ']' : '}');
}

std::string member_of(std::string_view key, const std::string& value) {
  return json_string(key) + ":" + value;
}

std::string f_name(int row, int column) {
  return json_string("R" + std::to_string(row + 1) + "C" + std::to_string(column + 1));
}

std::string f_names(std::span<const Cell> cells, int size) {
  Pieces names;
  for (const Cell cell : cells) names.push_back(f_name(cell / size, cell % size));
  return enclosed('[', names);
}

/// Where a clue outside the grid stands, and where it points.
Pieces outer_members(const Clue& clue, int size) {
  const int row = clue.cells[0] / size;
  const int column = clue.cells[0] % size;
  // A diagonal of one cell cuts a corner.
  const bool lone = clue.cells.size() == 1;
  const int down = lone ? (row == 0 ? 1 : -1) : clue.cells[1] / size - row;
  const int across = lone ? (column == 0 ? -1 : 1) : clue.cells[1] % size - column;
  if (clue.rule == Rule::sandwich)  // The site has them only above and on the left.
    return {member_of("cell", down != 0 ? f_name(-1, column) : f_name(row, -1))};
  const std::string way = {down > 0 ? 'D' : 'U', across > 0 ? 'R' : 'L'};
  return {member_of("cell", f_name(row - down, column - across)),
          member_of("cells", f_names(clue.cells, size)), member_of("direction", json_string(way))};
}

std::string lines_member(std::span<const Cell> cells, int size) {
  return member_of("lines", "[" + f_names(cells, size) + "]");
}

Pieces arrow_members(const Clue& clue, int size) {
  const std::span<const Cell> pill = std::span(clue.cells).first(clue.values[0]);
  std::vector<Cell> line(clue.cells.begin() + clue.values[0], clue.cells.end());
  const auto distance = [&](Cell cell) {
    return std::abs(cell / size - line[0] / size) + std::abs(cell % size - line[0] % size);
  };
  const Cell start = *std::ranges::min_element(pill, {}, distance);
  line.insert(line.begin(), start);
  return {lines_member(line, size), member_of("cells", f_names(pill, size))};
}

Pieces cell_members(const Clue& clue, int size) {
  const std::span<const Cell> cells = clue.cells;
  switch (clue.rule) {
    case Rule::little_killer:
    case Rule::sandwich: return outer_members(clue, size);
    case Rule::arrow: return arrow_members(clue, size);
    case Rule::clone:
      return {member_of("cells", f_names(cells.first(cells.size() / 2), size)),
              member_of("cloneCells", f_names(cells.last(cells.size() / 2), size))};
    case Rule::thermometer:
    case Rule::renban:
    case Rule::whispers:
    case Rule::palindrome:
    case Rule::between: return {lines_member(cells, size)};
    default: return {member_of("cells", f_names(cells, size))};
  }
}

void add_items(const Clue& clue, int size, Pieces& items) {
  if (is_one_of(info_of(clue.rule).name, "odd even minimum maximum")) {
    for (const Cell cell : clue.cells)
      items.push_back(enclosed('{', {member_of("cell", f_name(cell / size, cell % size))}));
    return;
  }
  Pieces members = cell_members(clue, size);
  Pieces values;
  for (const int value : clue.values) values.push_back(std::to_string(value));
  // The site would print a dot's usual number in it.
  const bool usual = (clue.rule == Rule::difference && values[0] == "1") ||
                     (clue.rule == Rule::ratio && values[0] == "2");
  if (clue.rule == Rule::xv) values[0] = values[0] == "5" ? "V" : "X";
  if (clue.rule == Rule::quadruple) {
    members.push_back(member_of("values", enclosed('[', values)));
  } else if (!values.empty() && !usual && clue.rule != Rule::arrow) {
    members.push_back(member_of("value", json_string(values[0])));
  }
  items.push_back(enclosed('{', members));
}

/// The sites draw renban and whisper lines only from a copy.
Pieces line_copies(const Puzzle& puzzle) {
  Pieces lines;
  for (const Clue& clue : puzzle.rules()) {
    if (clue.rule != Rule::renban && clue.rule != Rule::whispers) continue;
    const bool renban = clue.rule == Rule::renban;
    lines.push_back(enclosed('{', {lines_member(clue.cells, puzzle.size()),
                                   renban ? R"("outlineC":"#C060C0","width":0.4)"
                                          : R"("outlineC":"#60C060","width":0.3)",
                                   R"("isNewConstraint":true)"}));
  }
  return lines;
}

Pieces rule_members(const Puzzle& puzzle) {
  Pieces members;
  Pieces negatives;
  Pieces items;
  const Rules& rules = puzzle.rules();
  for (std::size_t i = 0; i < rules.size(); ++i) {
    const Clue& clue = rules[i];
    const RuleInfo& info = info_of(clue.rule);
    if (clue.rule == Rule::diagonal)
      members.push_back(member_of(clue.values[0] == kRising ? "diagonal+" : "diagonal-", "true"));
    if (clue.rule == Rule::negative_ratio) negatives.push_back(json_string("ratio"));
    if (clue.rule == Rule::negative_xv) negatives.push_back(json_string("xv"));
    if (info.f_puzzles.empty()) continue;
    if (info.cells.least > 0) add_items(clue, puzzle.size(), items);
    if (i + 1 < rules.size() && rules[i + 1].rule == clue.rule) continue;
    members.push_back(member_of(info.f_puzzles, items.empty() ? "true" : enclosed('[', items)));
    items.clear();
  }
  if (!negatives.empty()) members.push_back(member_of("negative", enclosed('[', negatives)));
  if (const Pieces lines = line_copies(puzzle); !lines.empty())
    members.push_back(member_of("line", enclosed('[', lines)));
  return members;
}

std::string f_grid(const Puzzle& puzzle) {
  const int size = puzzle.size();
  const std::vector<int> usual = map_of_boxes(*shape_for_cells(puzzle.givens().size()));
  const std::vector<int> map = has_rule(puzzle.rules(), Rule::jigsaw)
                                   ? region_map(puzzle.rules(), size)
                                   : map_of_boxes(puzzle.shape());
  Pieces rows;
  Pieces row;
  for (int cell = 0; cell < size * size; ++cell) {
    Pieces members;
    if (puzzle.is_given(cell))
      members = {member_of("value", std::to_string(puzzle.givens()[cell])), R"("given":true)"};
    if (map[cell] != usual[cell]) members.push_back(member_of("region", std::to_string(map[cell])));
    row.push_back(enclosed('{', members));
    if (std::ssize(row) == size) rows.push_back(enclosed('[', std::exchange(row, {})));
  }
  return enclosed('[', rows);
}

/// Whether the rules have this clue, though perhaps from its other end.
bool has_clue(const Rules& rules, Clue clue) {
  if (std::ranges::count(rules, clue) > 0) return true;
  std::ranges::reverse(clue.cells);
  return clue.rule == Rule::sandwich && std::ranges::count(rules, clue) > 0;
}

Result<std::string> link_with_payload(std::string link, const Puzzle& puzzle,
                                      std::string_view title) {
  Pieces members = {member_of("size", std::to_string(puzzle.size()))};
  if (!title.empty()) members.push_back(member_of("title", json_string(title)));
  members.push_back(member_of("grid", f_grid(puzzle)));
  for (std::string& member : rule_members(puzzle)) members.push_back(std::move(member));

  // Its negative rules and its Xs and Vs are narrower than ours, so see what it would make of them.
  const Result<Imported> again =
      read_f_puzzles(parse_json(enclosed('{', members)).value_or(Json()));
  if (!again) return Error{"The format of f-puzzles cannot express this puzzle."};
  for (const Clue& clue : puzzle.rules()) {
    if (clue.rule == Rule::jigsaw || has_clue(again->sheet.rules, clue)) continue;
    return Error{"The format of f-puzzles cannot express " + clue_in_words(clue, puzzle.size()) +
                 " as this puzzle has it."};
  }
  if (!puzzle.evidence().unread.empty())
    members.push_back(member_of("ruleset", json_string(puzzle.evidence().unread)));
  for (const char c : pack_lz_string(enclosed('{', members)))
    link += c == '+' ? "%2B" : c == '/' ? "%2F" : c == '=' ? "%3D" : std::string(1, c);
  return link;
}

}  // namespace

Result<std::string> f_puzzles_link(const Puzzle& puzzle, std::string_view title) {
  return link_with_payload("https://www.f-puzzles.com/?load=", puzzle, title);
}

Result<std::string> sudokupad_link(const Puzzle& puzzle, std::string_view title) {
  return link_with_payload("https://sudokupad.app/fpuzzles", puzzle, title);
}

}  // namespace evodoku
