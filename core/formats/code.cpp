#include "formats/code.hpp"

#include <algorithm>
#include <optional>

#include "base/text.hpp"
#include "formats/large.hpp"
#include "formats/line.hpp"

namespace evodoku {
namespace {

std::optional<Rule> rule_named(std::string_view name) {
  const auto found = std::ranges::find(rule_table(), name, &RuleInfo::name);
  if (found == rule_table().end()) return std::nullopt;
  return static_cast<Rule>(found - rule_table().begin());
}

/// What a rule's name means with no clue after it.
Rules bare(Rule rule) {
  if (rule == Rule::diagonal) return both_diagonals();
  return {{rule, {}, rule == Rule::non_consecutive ? std::vector{1} : std::vector<int>()}};
}

std::optional<Clue> parse_clue(Rule rule, std::string_view text, int size) {
  Clue clue = {rule};
  const std::vector<std::string_view> parts = split(text, '-');
  for (const std::string_view part : std::span(parts).first(parts.size() - 1)) {
    const std::optional<std::uint64_t> value = parse_count(part);
    if (!value || part.size() > 6) return std::nullopt;
    clue.values.push_back(static_cast<int>(*value));
  }
  for (std::string_view cells = parts.back(); !cells.empty(); cells.remove_prefix(2)) {
    const int row = digit_of(cells[0]).value_or(0);
    const int column = cells.size() > 1 ? digit_of(cells[1]).value_or(0) : 0;
    if (std::min(row, column) < 1 || std::max(row, column) > size) return std::nullopt;
    clue.cells.push_back(static_cast<Cell>((row - 1) * size + column - 1));
  }
  return clue;
}

}  // namespace

std::string write_rules(const Rules& rules, int size) {
  std::string code;
  for (auto first = rules.begin(); first != rules.end();) {
    const auto last = std::find_if(first, rules.end(),
                                   [&](const Clue& each) { return each.rule != first->rule; });
    code += info_of(first->rule).name;
    const bool is_bare = Rules(first, last) == bare(first->rule);
    for (; first != last; ++first) {
      if (is_bare) continue;
      code += '.';
      for (const int value : first->values) code += std::to_string(value) + "-";
      for (const Cell cell : first->cells)
        code += {symbol_of(cell / size + 1), symbol_of(cell % size + 1)};
    }
    code += '_';
  }
  return code;
}

std::string write_code(const Sheet& sheet, char blank) {
  if (is_large(sheet.shape.size())) return pack_grid(sheet.givens);
  return write_rules(sheet.rules, sheet.shape.size()) + to_line(sheet.givens, blank);
}

bool names_a_rule(std::string_view word) {
  return rule_named(word.substr(0, word.find_first_of("._"))).has_value();
}

std::string_view cells_of_code(std::string_view code) {
  const bool has_rules = code.size() > 2 && code[0] >= 'a' && code[0] <= 'z' && is_letter(code[1]);
  return has_rules ? code.substr(code.rfind('_') + 1) : code;
}

Result<Rules> parse_rules(std::string_view code, int size) {
  Rules rules;
  code.remove_suffix(cells_of_code(code).size());
  for (const std::string_view section : split(code, '_')) {
    if (section.empty()) continue;
    const std::vector<std::string_view> parts = split(section, '.');
    const std::optional<Rule> rule = rule_named(parts[0]);
    if (!rule)
      return Error{"The puzzle has a rule that is not supported: " + quote(parts[0]) + "."};
    for (const Clue& clue : parts.size() == 1 ? bare(*rule) : Rules()) rules.push_back(clue);
    for (const std::string_view text : std::span(parts).subspan(1)) {
      std::optional<Clue> clue = parse_clue(*rule, text, size);
      if (!clue)
        return Error{"The " + std::string(parts[0]) + " clue " + quote(text) + " is damaged."};
      rules.push_back(std::move(*clue));
    }
  }
  rules = normalised(std::move(rules));
  if (Failure failure = check_clues(rules, size)) return *failure;
  return rules;
}

}  // namespace evodoku
