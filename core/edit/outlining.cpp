#include "edit/outlining.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/text.hpp"

namespace evodoku {
namespace {

bool is_shape_with(const Clue& clue, Rule rule, std::optional<Cell> cell) {
  return clue.rule == rule && cell && std::ranges::count(clue.cells, *cell) > 0;
}

}  // namespace

const Clue* Outliner::open_shape(const Rules& rules) const {
  const auto found = std::ranges::find_if(
      rules, [&](const Clue& each) { return is_shape_with(each, rule_, anchor_); });
  return found == rules.end() ? nullptr : &*found;
}

Rules::iterator Outliner::shape_at(Rules& rules, std::optional<Cell> cell) const {
  return std::ranges::find_if(rules,
                              [&](const Clue& each) { return is_shape_with(each, rule_, cell); });
}

void Outliner::open_at(Rules& rules, Cell cell) {
  if (shape_at(rules, cell) == rules.end()) rules.push_back({rule_, {cell}});
  anchor_ = cell;
  typing_ = false;
}

void Outliner::take_out(Rules& rules, Cell cell) const {
  const auto shape = shape_at(rules, cell);
  if (shape == rules.end()) return;
  std::erase(shape->cells, cell);
  if (shape->cells.empty()) rules.erase(shape);
}

void Outliner::tap(Rules& rules, Cell cell) {
  const auto open = shape_at(rules, anchor_);
  const auto here = shape_at(rules, cell);
  if (open == rules.end() || (here != rules.end() && here != open)) return open_at(rules, cell);
  if (here == open) {
    anchor_ = open->cells[open->cells[0] == cell ? open->cells.size() - 1 : 0];
    return take_out(rules, cell);
  }
  const auto touches = [&](Cell other) {
    return std::abs(other / size_ - cell / size_) + std::abs(other % size_ - cell % size_) == 1;
  };
  const bool finished = std::ssize(open->cells) >= size_ || (typing_ && !open->values.empty());
  if (finished || std::ranges::none_of(open->cells, touches)) return open_at(rules, cell);
  open->cells.push_back(cell);
}

void Outliner::drag(Rules& rules, Cell from, Cell to) {
  // A region may take several strokes, but each cage is one.
  if (rule_ == Rule::jigsaw && shape_at(rules, from) == rules.end()) tap(rules, from);
  open_at(rules, from);
  if (shape_at(rules, to) == shape_at(rules, from)) return;
  take_out(rules, to);
  shape_at(rules, from)->cells.push_back(to);
}

void Outliner::type(Rules& rules, int numeral) {
  const auto cage = shape_at(rules, anchor_);
  if (cage == rules.end() || rule_ != Rule::killer) return;
  const int longer = std::exchange(typing_, true) && !cage->values.empty()
                         ? 10 * cage->values[0] + numeral
                         : numeral;
  cage->values = {longer <= size_ * (size_ + 1) / 2 ? longer : numeral};
}

std::string impossible_cage(const Rules& rules, int size) {
  for (const Clue& cage : rules) {
    if (cage.rule != Rule::killer) continue;
    const int cells = static_cast<int>(cage.cells.size());
    const int least = cells * (cells + 1) / 2;
    const int most = least + cells * (size - cells);
    const std::string has =
        capitalised(clue_in_words(cage, size)) + " has " + count_of(cells, "cell");
    if (cells > size) return has + ", which is more than there are digits.";
    if (!cage.values.empty() && (cage.values[0] < least || cage.values[0] > most))
      return has + ", which can make only " + std::to_string(least) + " to " +
             std::to_string(most) + ".";
  }
  return "";
}

void Outliner::backspace(Rules& rules) {
  const auto shape = shape_at(rules, anchor_);
  if (shape == rules.end()) return;
  typing_ = true;
  if (shape->values.empty()) {
    rules.erase(shape);
  } else if (shape->values[0] < 10) {
    shape->values.clear();
  } else {
    shape->values[0] /= 10;
  }
}

}  // namespace evodoku
