#include "formats/coach.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <zlib.h>

#include "base/text.hpp"
#include "formats/line.hpp"

namespace evodoku {
namespace {

/// All the clues of one type that were drawn in one style.
struct Layer {
  std::string_view type;
  Rule rule;
  const Json& settings;
};

std::vector<Cell> coach_cells(const Json& numbers, int size) {
  std::vector<Cell> cells;
  for (const Json& number : numbers.items) {
    const int cell = number.integer().value_or(-1);
    cells.push_back(cell_at(cell / size, cell % size, size));
  }
  return cells;
}

std::vector<Cell> coach_sandwich(const Json& parameters, int size) {
  const std::string& side = parameters["side"].text;
  const int index = parameters["index"].integer().value_or(-1);
  if (side == "top") return cells_from(-1, index, 1, 0, size);
  if (side == "bottom") return cells_from(size, index, -1, 0, size);
  if (side == "left") return cells_from(index, -1, 0, 1, size);
  return side == "right" ? cells_from(index, size, 0, -1, size) : std::vector<Cell>();
}

/// Only the slope is given, and only one way along it leads into the grid.
std::vector<Cell> coach_diagonal(const Json& segment, int size) {
  const Json& place = segment["cells"].at(0);
  const int column = place.at(0).integer().value_or(-2);
  const int row = place.at(1).integer().value_or(-2);
  const int across = segment["parameters"]["positive"].is_set() ? -1 : 1;
  const int down = cell_at(row + 1, column + across, size) == kMaxCells ? -1 : 1;
  return cells_from(row, column, down, down * across, size);
}

Clue coach_quadruple(const Json& segment, int size) {
  Clue clue = {Rule::quadruple};
  const int corner = segment["cells"].at(0).integer().value_or(-1);
  for (int i = 0; i < 4; ++i)
    clue.cells.push_back(cell_at(corner / size + i / 2, corner % size + i % 2, size));
  for (const char digit : segment["parameters"]["digits"].text)
    clue.values.push_back(digit_of(digit).value_or(0));
  return clue;
}

/// The parameter that holds the clue's number.
std::string_view number_key(Rule rule) {
  if (info_of(rule).figure == Figure::outside) return "value";
  if (rule == Rule::killer || rule == Rule::xv) return "sum";
  return rule == Rule::difference || rule == Rule::ratio ? info_of(rule).coach : "";
}

Clue coach_clue(const Layer& layer, const Json& segment, Intake& intake) {
  const int size = intake.size();
  const Rule rule = layer.rule;
  if (rule == Rule::quadruple) return coach_quadruple(segment, size);
  Clue clue = {rule, coach_cells(segment["cells"], size)};
  if (rule == Rule::sandwich) clue.cells = coach_sandwich(segment["parameters"], size);
  if (rule == Rule::little_killer) clue.cells = coach_diagonal(segment, size);
  if (rule == Rule::whispers) clue.values = {layer.settings["difference"].integer().value_or(5)};
  if (rule == Rule::arrow) clue.values = {layer.type == "pillArrow" ? 2 : 1};
  if (layer.type == "pillArrow" && clue.cells.size() > 1 && clue.cells[0] > clue.cells[1])
    std::swap(clue.cells[0], clue.cells[1]);
  if (number_key(rule).empty()) return clue;

  const Json& written = segment["parameters"][number_key(rule)];
  const std::optional<int> number = written.integer();
  if (number && (*number != 0 || rule == Rule::sandwich)) {
    clue.values = {*number};
  } else if (written.is_set() && (!number || rule != Rule::killer)) {
    intake.note_drawing("a clue marked " + quote(written.text));
  } else if (rule == Rule::difference || rule == Rule::ratio) {
    clue.values = {*usual_number(rule, size)};
  }
  return clue;
}

/// Makes one line of two that share a cell. Where they do not meet end to end, it goes there and
/// back, which suits a renban line alone. Returns whether they meet end to end.
bool join_lines(std::vector<Cell>& line, std::vector<Cell> other) {
  const auto is_end = [&](Cell cell) { return cell == other.front() || cell == other.back(); };
  if (!is_end(line.back()) && is_end(line.front())) std::ranges::reverse(line);
  if (is_end(line.back())) {
    if (other.front() != line.back()) std::ranges::reverse(other);
    line.insert(line.end(), other.begin() + 1, other.end());
    return true;
  }
  const auto shared = std::ranges::find_first_of(line, other);
  const auto at = std::ranges::find(other, *shared);
  std::vector<Cell> detour(std::make_reverse_iterator(at), other.rend());
  detour.insert(detour.end(), other.begin() + 1, other.end());
  detour.insert(detour.end(), other.rbegin() + 1, std::make_reverse_iterator(at));
  line.insert(shared + 1, detour.begin(), detour.end());
  return false;
}

Failure join_segments(Rules& clues) {
  for (std::size_t i = 0; i < clues.size(); ++i) {
    for (std::size_t j = i + 1; j < clues.size(); ++j) {
      std::vector<Cell>& line = clues[i].cells;
      if (std::ranges::find_first_of(line, clues[j].cells) == line.end()) continue;
      if (!join_lines(line, clues[j].cells) && clues[i].rule == Rule::palindrome)
        return unsupported_rule("a palindrome that branches");
      clues.erase(clues.begin() + static_cast<std::ptrdiff_t>(j));
      j = i;
    }
  }
  return std::nullopt;
}

bool has_negative(const Json& layers, Rule rule) {
  return std::ranges::any_of(layers.items, [&](const Json& layer) {
    return layer["type"].text == info_of(rule).coach &&
           layer["settings"]["negativeConstraint"].is_set();
  });
}

/// Each spares only the dots of its own kind, in whichever layer they are.
Failure add_coach_negatives(const Json& layers, Rules& rules) {
  for (const auto& [rule, negative] :
       {std::pair(Rule::difference, Clue{Rule::non_consecutive, {}, {1}}),
        {Rule::ratio, {Rule::negative_ratio, {}, {2}}},
        {Rule::xv, {Rule::negative_xv, {}, {5, 10}}}}) {
    std::set<int> used;
    for (const Clue& clue : rules) {
      if (clue.rule == rule) used.insert(clue.values[0]);
    }
    const bool stated = has_negative(layers, rule);
    // With other numbers, it is not known which of them the site forbids.
    if (stated && !std::ranges::equal(used, negative.values) && (!used.empty() || rule == Rule::xv))
      return unsupported_rule("negative " + std::string(info_of(rule).coach));
    const Rule kind = negative.rule;
    if (std::erase_if(rules, [&](const Clue& clue) { return clue.rule == kind; }) > 0 || stated)
      rules.push_back(negative_clue(kind, negative.values, rules, {rule}));
  }
  return std::nullopt;
}

void note_odd_settings(const Layer& layer, Intake& intake) {
  constexpr std::string_view kKnown =
      "olour olor hickness ize pacity idth adius ffset ength negativeConstraint difference";
  for (const Json& member : layer.settings.items) {
    const auto is_in_key = [&](std::string_view part) { return contains(member.key, part); };
    if (member.is_set() && std::ranges::none_of(split(kKnown, ' '), is_in_key))
      intake.note_drawing("the setting " + quote(member.key));
  }
}

Failure read_segments(const Layer& layer, const Json& segments, Intake& intake) {
  Rules clues;
  for (const Json& segment : segments.items) {
    for (const Json& member : segment["parameters"].items) {
      if (member.is_set() && member.key != number_key(layer.rule) &&
          !is_one_of(member.key, "side index positive digits"))
        return unsupported_rule(std::string(layer.type) + " with " + member.key);
    }
    Clue clue = coach_clue(layer, segment, intake);
    if (std::ssize(clue.values) >= info_of(layer.rule).values.least)
      clues.push_back(std::move(clue));
  }
  // This bounds the work of joining them.
  if (Failure failure = check_clues(clues, intake.size())) return failure;
  if (layer.rule == Rule::renban || layer.rule == Rule::palindrome) {
    if (Failure failure = join_segments(clues)) return failure;
  }
  if (layer.settings["negativeConstraint"].is_set() &&
      !is_one_of(layer.type, "difference ratio twoCellSum"))
    return unsupported_rule("negative " + std::string(layer.type));
  note_odd_settings(layer, intake);
  intake.sheet.rules.insert(intake.sheet.rules.end(), clues.begin(), clues.end());
  return std::nullopt;
}

Failure read_layer(const Json& layer, Intake& intake) {
  const std::string& type = layer["type"].text;
  Rules& rules = intake.sheet.rules;
  if (type.starts_with("cosmetic")) {
    if (layer["segments"].is_set()) intake.note_drawing("drawings");
    return std::nullopt;
  }
  if (type.ends_with("Line") && !layer["segments"].is_set()) return std::nullopt;
  if (is_one_of(type, "diagonalNegative diagonalPositive")) {
    const bool falling = type == "diagonalNegative";
    rules.insert(falling ? rules.begin() : rules.end(),
                 {Rule::diagonal, {}, {falling ? kFalling : kRising}});
    return std::nullopt;
  }
  const std::string_view like = type == "pillArrow"     ? "arrow"
                                : type == "greaterLess" ? "thermometer"
                                                        : std::string_view(type);
  const auto row = std::ranges::find(rule_table(), like, &RuleInfo::coach);
  if (row == rule_table().end() || type.empty()) return unsupported_rule(type);
  const auto rule = static_cast<Rule>(row - rule_table().begin());
  if (row->cells.least > 0)
    return read_segments({type, rule, layer["settings"]}, layer["segments"], intake);
  rules.push_back({rule, {}, rule == Rule::non_consecutive ? std::vector{1} : std::vector<int>()});
  return std::nullopt;
}

Failure read_coach_grid(const Json& root, Intake& intake) {
  Sheet& sheet = intake.sheet;
  if (root["givenDigits"].is_set()) {
    Grid givens = grid_in(root["givenDigits"], intake.size());
    if (givens.empty()) return damaged_puzzle("its givens do not fit its grid");
    sheet.givens = std::move(givens);
  }
  sheet.entries = overlay(sheet.entries, grid_in(root["userDigits"], intake.size()));
  for (const std::string_view key : {"userCellCandidates", "userBoxCandidates"}) {
    // A number for each cell, with bit d for the digit d.
    const std::vector<std::string_view> numbers = split(root[key].text, '-');
    for (std::size_t cell = 0; cell < std::min(numbers.size(), sheet.marks.size()); ++cell)
      sheet.marks[cell] |= static_cast<DigitSet>(parse_count(numbers[cell]).value_or(0) >> 1);
  }
  if (root["regions"].kind != Json::Kind::list) return std::nullopt;
  std::vector<int> map;
  for (const Json& label : root["regions"].items) map.push_back(label.integer().value_or(-1));
  if (map.empty()) map.assign(sheet.givens.size(), -1);
  return set_regions(sheet, map);
}

}  // namespace

Result<std::string> unpack_coach(std::string_view code) {
  std::vector<Bytef> bytes;
  unsigned bits = 0;
  int count = 0;
  for (const char c : code) {
    const unsigned five = digit_of(c).value_or(32);
    if (five >= 32 || c == '.') break;
    bits = (bits << 5 | five) & 0xFFFF;
    count += 5;
    if (count < 8) continue;
    count -= 8;
    bytes.push_back(static_cast<Bytef>(bits >> count));
  }
  // Inflating multiplies the length by 1,032 at most.
  std::string json(std::min(kLargestPayload, 1032 * bytes.size()) + 1, '\0');
  uLongf length = json.size();
  const int status =
      uncompress(reinterpret_cast<Bytef*>(json.data()), &length, bytes.data(), bytes.size());
  if (length > kLargestPayload)
    return Error{"The puzzle unpacks to more than the limit of " +
                 count_of(kLargestPayload, "byte") + "."};
  if (status != Z_OK) return Error{"The packed puzzle is damaged or cut short."};
  json.resize(length);
  return json;
}

Result<Imported> read_coach(const Json& root) {
  Result<Intake> intake = blank_intake(root["gridSize"].integer().value_or(9));
  if (!intake) return intake.error();
  for (const Json& member : root.items) {
    const auto starts_key = [&](std::string_view start) { return member.key.starts_with(start); };
    // A player's work, and the state of the site's own tools.
    if (!member.is_set() ||
        std::ranges::any_of(split("user quickDraw constructor meta", ' '), starts_key))
      continue;
    if (member.key == "givenColours" && member.text.find_first_not_of(',') != kNowhere)
      intake->note_drawing("coloured cells");
    if (!is_one_of(member.key,
                   "gridSize givenDigits regions givenConstraints colours givenColours cells acid"))
      return unsupported_rule(member.key);
  }
  for (const Json& layer : root["givenConstraints"].items) {
    if (Failure failure = read_layer(layer, *intake)) return *failure;
  }
  if (Failure failure = add_coach_negatives(root["givenConstraints"], intake->sheet.rules))
    return *failure;
  if (Failure failure = read_coach_grid(root, *intake)) return *failure;
  intake->title = root["meta"]["puzzleName"].text;
  intake->prose = root["meta"]["rules"].text + "\n" + root["meta"]["description"].text;
  return finish_intake(std::move(*intake));
}

}  // namespace evodoku
