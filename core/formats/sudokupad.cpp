#include "formats/sudokupad.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace evodoku {
namespace {

std::string long_key(std::string_view key) {
  constexpr std::string_view kPairs =
      "ce cells v value re regions ca cages l lines a arrows o overlays u underlays t title "
      "cs cellSize vd videos d duration";
  const std::vector<std::string_view> words = split(kPairs, ' ');
  for (std::size_t i = 0; i < words.size(); i += 2) {
    if (words[i] == key) return json_string(words[i + 1]);
  }
  return json_string(key);
}

/// Removes a string in single quotes, or a bare word, and gives it as JSON.
std::string take_shorthand_word(std::string_view& text) {
  if (text[0] == '\'' || text[0] == '"') {
    std::string string = "\"";
    std::size_t i = 1;
    for (; i < text.size() && text[i] != text[0]; ++i) {
      const bool escape = text[i] == '\\' && i + 1 < text.size();
      if (escape) ++i;
      if (escape ? text[i] != '\'' : text[i] == '"') string += '\\';
      string += text[i];
    }
    text.remove_prefix(std::min(i + 1, text.size()));
    return string + '"';
  }
  const std::string_view word = text.substr(0, text.find_first_of("[]{},:"));
  text.remove_prefix(word.size());
  if (text.starts_with(':')) return long_key(word);
  if (is_one_of(word, "t true")) return "true";
  if (is_one_of(word, "f false")) return "false";
  // Colours and numbers alike: a string of digits is read as a number.
  return word == "null" ? "null" : json_string(word);
}

std::vector<Cell> pad_cells(const Json& places, int size) {
  std::vector<Cell> cells;
  cells.reserve(places.items.size());
  for (const Json& place : places.items) {
    cells.push_back(
        cell_at(place.at(0).integer().value_or(-1), place.at(1).integer().value_or(-1), size));
  }
  return cells;
}

Failure read_pad_global(std::string_view name, Rules& rules) {
  if (name == "disjoint") name = "disjointgroups";
  const auto row = std::ranges::find(rule_table(), name, &RuleInfo::f_puzzles);
  if (!is_one_of(name, "antiknight antiking nonconsecutive disjointgroups"))
    return unsupported_rule(name);
  const auto rule = static_cast<Rule>(row - rule_table().begin());
  rules.push_back({rule, {}, rule == Rule::non_consecutive ? std::vector{1} : std::vector<int>()});
  return std::nullopt;
}

Failure read_pad_metadata(std::string_view key, const Json& value, Intake& intake) {
  if (key == "title") intake.title = value.text;
  if (key == "solution") intake.solution = grid_in(value, intake.size());
  if (key == "rules") {
    intake.prose += value.text + "\n";
    for (const Json& line : value.items) intake.prose += line.text + "\n";
  }
  // What is not a switch is a credit or a message.
  return value.text == "true" && key != "title" ? read_pad_global(key, intake.sheet.rules)
                                                : std::nullopt;
}

Failure read_pad_cage(const Json& cage, Intake& intake) {
  const std::string_view label = cage["value"].text;
  std::vector<Cell> cells = pad_cells(cage["cells"], intake.size());
  if (cells.empty()) {
    const std::size_t colon = label.find(':');
    if (colon == kNowhere) return std::nullopt;
    const Json value = {Json::Kind::string, std::string(trim(label.substr(colon + 1)))};
    return read_pad_metadata(label.substr(0, colon), value, intake);
  }
  if (cage["type"].text == "disjoint") return read_pad_global("disjoint", intake.sheet.rules);
  const std::optional<int> sum = cage[cage["sum"].is_set() ? "sum" : "value"].integer();
  const bool unique = cage["unique"].is_set();
  if (sum && cage["unique"].text == "false")
    return unsupported_rule("cages whose digits may repeat");
  if (!sum && (!unique || !label.empty())) intake.note_drawing("cages with no sum");
  if (sum) {
    intake.sheet.rules.push_back({Rule::killer, std::move(cells), {*sum}});
  } else if (unique) {
    const Rule rule = cage["hidden"].is_set() ? Rule::extra_region : Rule::killer;
    intake.sheet.rules.push_back({rule, std::move(cells)});
  }
  return std::nullopt;
}

Failure read_pad_grid(const Json& root, Intake& intake) {
  const int size = intake.size();
  for (int cell = 0; cell < size * size; ++cell) {
    const Json& content = root["cells"].at(cell / size).at(cell % size);
    if (Failure failure = set_digit(intake.sheet, cell, content["value"], true)) return failure;
    for (const Json& member : content.items) {
      if (member.is_set() && member.key != "value") intake.note_drawing("marks in cells");
    }
  }
  if (!root["regions"].is_set()) {
    intake.note_drawing("no regions (the usual boxes were assumed)");
    return std::nullopt;
  }
  std::vector<int> map(intake.sheet.givens.size(), -1);
  for (int region = 0; const Json& places : root["regions"].items) {
    for (const Cell cell : pad_cells(places, size)) {
      if (cell >= map.size()) return damaged_puzzle("one region has a cell outside the grid");
      if (map[cell] >= 0 && map[cell] != region) return unsupported_rule("regions that overlap");
      map[cell] = region;
    }
    ++region;
  }
  return set_regions(intake.sheet, map);
}

Failure read_pad_member(const Json& member, Intake& intake) {
  const std::string& key = member.key;
  if (is_one_of(key, "cells regions id cellSize author settings videos duration source"))
    return std::nullopt;
  if (is_one_of(key, "title rules solution")) return read_pad_metadata(key, member, intake);
  if (is_one_of(key, "lines arrows overlays underlays")) {
    intake.note_drawing(key.ends_with("lays") ? "drawn shapes or text" : "drawn " + key);
    return std::nullopt;
  }
  if (!is_one_of(key, "cages global metadata metaData") || member.items.empty())
    return unsupported_rule(key);
  for (const Json& item : member.items) {
    Failure failure = key == "cages"    ? read_pad_cage(item, intake)
                      : key == "global" ? read_pad_global(item.text, intake.sheet.rules)
                                        : read_pad_metadata(item.key, item, intake);
    if (failure) return failure;
  }
  return std::nullopt;
}

}  // namespace

Result<Imported> read_sudokupad(const Json& root) {
  const std::vector<Json>& rows = root["cells"].items;
  if (std::ranges::any_of(rows, [&](const Json& row) { return row.items.size() != rows.size(); }))
    return Error{"The grid is not square, so it is no Sudoku that can be read."};
  Result<Intake> intake = blank_intake(static_cast<int>(rows.size()));
  if (!intake) return intake.error();
  for (const Json& member : root.items) {
    if (Failure failure = member.is_set() ? read_pad_member(member, *intake) : std::nullopt)
      return *failure;
  }
  if (Failure failure = read_pad_grid(root, *intake)) return *failure;
  return finish_intake(std::move(*intake));
}

std::string expand_shorthand(std::string_view text) {
  std::string json;
  while (!text.empty() && json.size() <= kLargestPayload) {
    const char c = text[0];
    if (!contains("[]{},:", {&c, 1})) {
      json += take_shorthand_word(text);
      continue;
    }
    // An empty slot in a list is an empty object.
    if ((json.ends_with(',') && (c == ',' || c == ']')) || (json.ends_with('[') && c == ','))
      json += "{}";
    json += c;
    text.remove_prefix(1);
  }
  return json;
}

}  // namespace evodoku
