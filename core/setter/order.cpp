#include "setter/order.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "exact/generator.hpp"
#include "exact/solver.hpp"
#include "setter/patterns.hpp"

namespace evodoku::setter {
namespace {

/// Its letters alone, in lower case and the singular.
std::string stem_of(std::string_view name) {
  std::string stem = lower_case(name);
  std::erase_if(stem, [](char c) { return !is_letter(c); });
  if (stem.ends_with('s')) stem.pop_back();
  return stem;
}

/// The size follows from whichever of these there is.
Result<BoxShape> shape_for(const std::string& box, std::size_t cells) {
  if (!box.empty()) return parse_shape(box);
  if (cells == 0) return BoxShape();
  const std::optional<int> size = size_for_cells(cells);
  if (size) return *default_shape(*size);
  return Error{"A grid has 16, 36, 64, 81 or more cells, as its size squared, but not " +
               with_commas(cells) + "."};
}

Failure read_cells(std::string_view pattern, std::string_view fixed, Order& order) {
  const int size = order.shape.size();
  for (const auto& [key, cells] : {std::pair("pattern", pattern), std::pair("fixed", fixed)}) {
    if (!cells.empty() && cells.size() != order.fixed.size())
      return Error{std::string(key) + " has " + count_of(cells.size(), "cell") +
                   ", but the grid has " + with_commas(order.fixed.size()) + "."};
  }
  for (std::size_t cell = 0; cell < fixed.size(); ++cell) {
    int digit = size;
    while (digit > 0 && symbol_of(digit) != to_upper(fixed[cell])) --digit;
    if (digit == 0 && !is_blank_mark(fixed[cell]))
      return Error{"fixed takes digits up to " + std::string(1, symbol_of(size)) + ", not " +
                   quote(fixed.substr(cell, 1)) + "."};
    order.fixed[cell] = static_cast<Digit>(digit);
  }
  for (std::size_t cell = 0; cell < pattern.size(); ++cell)
    order.pattern[cell] = !is_blank_mark(pattern[cell]) && order.fixed[cell] == kBlank;
  return std::nullopt;
}

Failure read_givens(const std::string& text, Order& order) {
  const int least = order.givens();
  if (text.empty()) {
    if (order.drawn() == 0) order.extra = usual_extra(order);
    return std::nullopt;
  }
  const std::optional<std::uint64_t> givens = parse_count(text);
  if (!givens || *givens >= order.fixed.size())
    return Error{"givens must be a whole number below " + with_commas(order.fixed.size()) +
                 ", not " + quote(text) + "."};
  order.extra = static_cast<int>(*givens) - least;
  if (order.extra >= 0) return std::nullopt;
  return Error{"givens is " + text + ", but the shape alone has " + with_commas(least) + "."};
}

Failure read_level(const std::string& grade, const std::string& technique, Order& order) {
  if (!grade.empty() && grade != "any") {
    const Result<Grade> read = parse_grade(grade);
    if (!read) return read.error();
    order.grade = *read;
  }
  if (technique.empty() || technique == "any") return std::nullopt;
  const Result<const Need*> need = find_need(technique);
  if (!need) return need.error();
  order.need = *need;
  if (order.grade.value_or(order.need->grade) != order.need->grade)
    return Error{"A puzzle whose hardest technique is " + std::string(order.need->name) + " is " +
                 std::string(to_string(order.need->grade)) + ", not " + grade + "."};
  order.grade = order.need->grade;
  return std::nullopt;
}

/// Two empty rows of a band can trade digits in any solution, and likewise columns.
std::optional<Refusal> empty_lines(const Order& order, bool rows) {
  const int size = order.shape.size();
  const int together = rows ? order.shape.rows : order.shape.columns;
  Refusal found;
  for (int first = 0; first < size; first += together) {
    std::vector<std::string> empty;
    for (int line = first; line < first + together; ++line) {
      bool any = false;
      for (int i = 0; i < size; ++i) {
        const int cell = rows ? line * size + i : i * size + line;
        any = any || order.pattern[cell] || order.fixed[cell] != kBlank;
      }
      if (!any) empty.push_back(std::to_string(line + 1));
    }
    if (empty.size() < 2) continue;
    found.lacking += static_cast<int>(empty.size()) - 1;
    if (found.reason.empty())
      found.reason.append(rows ? "Rows " : "Columns ")
          .append(list_in_words(empty))
          .append(
              " are empty and cross the same boxes, so they could trade digits in any solution.");
  }
  found.lacking -= order.extra;
  return found.lacking > 0 ? std::optional(found) : std::nullopt;
}

/// McGuire, Tugemann and Civario proved the 17. Any grid needs all its digits but one.
int fewest_givens(const Order& order) {
  const int size = order.shape.size();
  constexpr std::array<int, 10> kProved = {0, 0, 0, 0, 4, 0, 8, 0, 0, 17};
  return std::max(size - 1, order.diagonal || size > 9 ? 0 : kProved[size]);
}

}  // namespace

std::span<const Need> needs() {
  static const std::vector<Need> all = [] {
    std::vector<Need> found;
    for (const std::string_view name :
         {"naked single", "hidden single", "locked candidates", "naked pair", "hidden pair",
          "naked triple", "hidden triple", "X-wing", "XY-wing", "swordfish"}) {
      int rung = 0;
      while (stem_of(grading_at(rung).technique) != stem_of(name)) ++rung;
      found.push_back({name, grading_at(rung).grade, rung});
    }
    found.push_back({"contradiction chain", Grade::extreme, rung_count()});
    return found;
  }();
  return all;
}

Result<const Need*> find_need(std::string_view name) {
  std::vector<std::string> names;
  for (const Need& need : needs()) {
    if (stem_of(need.name) == stem_of(name)) return &need;
    names.emplace_back(need.name);
  }
  return Error{"technique must be " + list_in_words(names, "or") + ", not " + quote(name) + "."};
}

Order Order::blank(BoxShape shape) {
  const auto cells = static_cast<std::size_t>(shape.size()) * shape.size();
  return {.shape = shape, .pattern = std::vector<bool>(cells), .fixed = Grid(cells)};
}

int Order::drawn() const { return static_cast<int>(std::ranges::count(pattern, true)); }

Sheet Order::frame() const {
  return {.shape = shape, .givens = fixed, .rules = diagonal ? both_diagonals() : Rules()};
}

int usual_givens(BoxShape shape) {
  const int size = shape.size();
  return size * size * (size <= 9 ? 36 : 26 + size) / 100;
}

int usual_extra(const Order& order) {
  const int fixed = count_digits(order.fixed);
  return std::min(std::max(usual_givens(order.shape) - fixed, order.shape.size()),
                  static_cast<int>(order.fixed.size()) - fixed - 1);
}

std::string write_pattern(const std::vector<bool>& pattern) {
  std::string text;
  for (const bool drawn : pattern) text += drawn ? 'x' : '.';
  return text;
}

Result<Order> take_order(std::vector<Parameter>& parameters) {
  const auto value = [&](std::string_view key) { return take(parameters, key).value_or(""); };
  std::string pattern = value("pattern");
  const std::string fixed = value("fixed");
  const std::string box = value("boxes");
  const std::string variant = value("variant");
  const std::string givens = value("givens");
  const std::string grade = value("difficulty");
  const std::string technique = value("technique");
  if ((pattern + fixed + box + givens + technique).empty()) pattern = "heart";
  int usual_extra = 0;
  if (const ReadyPattern* const ready = find_pattern(pattern)) {
    if (!box.empty() && box != "3x3")
      return Error{"The shape " + quote(pattern) + " is for a 9x9."};
    pattern = write_pattern(ready->cells());
    usual_extra = ready->extra;
  }
  if (pattern == "none") pattern.clear();

  const Result<BoxShape> shape = shape_for(box, (pattern.empty() ? fixed : pattern).size());
  if (!shape) return shape.error();
  if (shape->size() > kLargestSize) return Error{"Puzzles are bred up to 16x16."};
  if (!variant.empty() && variant != "plain" && variant != "diagonal")
    return Error{"A bred puzzle's variant is plain or diagonal, not " + quote(variant) + "."};
  Order order = Order::blank(*shape);
  order.diagonal = variant == "diagonal";
  if (Failure failure = read_cells(pattern, fixed, order)) return *failure;
  if (Failure failure = read_givens(givens, order)) return *failure;
  if (Failure failure = read_level(grade, technique, order)) return *failure;
  if (givens.empty()) order.extra += usual_extra;
  return order;
}

std::vector<Parameter> keys_of(const Order& order) {
  std::vector<Parameter> keys = {
      {"pattern", order.drawn() == 0 ? "none" : write_pattern(order.pattern)},
      {"boxes", to_string(order.shape)}};
  if (count_digits(order.fixed) > 0) keys.push_back({"fixed", to_line(order.fixed, '0')});
  // Chat programs mangle dots.
  std::ranges::replace(keys[0].value, '.', '0');
  keys.insert(keys.end(),
              {{"variant", order.diagonal ? "diagonal" : "plain"},
               {"givens", std::to_string(order.givens())},
               {"difficulty", order.grade ? std::string(to_string(*order.grade)) : "any"}});
  if (order.need != nullptr) keys.push_back({"technique", std::string(order.need->name)});
  return keys;
}

std::optional<Refusal> refusal_of(const Order& order) {
  const Result<Puzzle> frame = order.frame().puzzle();
  if (!frame) return Refusal{frame.error().message};
  if (order.givens() >= std::ssize(order.fixed))
    return Refusal{"Every cell would be given, which leaves no puzzle."};
  if (order.grade > grades_for(order.shape.size()).back())
    return Refusal{"Singles finish every 4x4, so that size has only easy puzzles."};
  if (count_digits(order.fixed) > 0 &&
      ExactSolver(*frame, ExactSolver::kDefaultBudget / 100).finish() == Solutions::none)
    return Refusal{"No solution has those fixed digits."};

  std::optional<Refusal> found;
  if (const int fewest = fewest_givens(order); order.givens() < fewest)
    found = {"It has " + count_of(order.givens(), "given") +
                 ", and no puzzle of this kind with fewer than " + with_commas(fewest) +
                 " has just one solution.",
             fewest - order.givens()};
  for (const bool rows : {true, false}) {
    const std::optional<Refusal> lines = order.diagonal ? std::nullopt : empty_lines(order, rows);
    if (lines && found) found->lacking = std::max(found->lacking, lines->lacking);
    if (!found) found = lines;
  }
  if (!found && order.drawn() + order.extra == 0)
    return Refusal{"Every given is fixed, which leaves nothing to breed.", 1};
  return found;
}

std::string details_of(const Order& order) {
  return count_of(order.givens(), "given") + (order.diagonal ? ", diagonal" : "") +
         (order.need != nullptr ? ", " + std::string(order.need->name)
          : order.grade         ? ", " + std::string(to_string(*order.grade))
                                : "");
}

}  // namespace evodoku::setter
