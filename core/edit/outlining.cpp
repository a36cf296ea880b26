#include "edit/outlining.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

#include "base/text.hpp"

namespace evodoku {

const Clue* shape_with(const Rules& rules, Rule rule, Cell cell) {
  const auto found = std::ranges::find_if(rules, [&](const Clue& each) {
    return each.rule == rule && std::ranges::count(each.cells, cell) > 0;
  });
  return found == rules.end() ? nullptr : &*found;
}

const Clue* Outliner::open_shape(const Rules& rules) const {
  return chosen_ ? shape_with(rules, rule_, *chosen_) : nullptr;
}

Rules::iterator Outliner::shape_at(Rules& rules, std::optional<Cell> cell) const {
  const Clue* const shape = cell ? shape_with(rules, rule_, *cell) : nullptr;
  return shape == nullptr ? rules.end() : rules.begin() + (shape - rules.data());
}

bool Outliner::touches(const Clue& shape, Cell cell) const {
  return std::ranges::any_of(shape.cells, [&](Cell other) {
    return std::abs(other / size_ - cell / size_) + std::abs(other % size_ - cell % size_) == 1;
  });
}

bool Outliner::tap_adds(const Rules& rules) const {
  const Clue* const open = open_shape(rules);
  return open != nullptr && std::ssize(open->cells) < size_ && (!typing_ || open->values.empty());
}

void Outliner::choose(std::optional<Cell> cell) {
  chosen_ = cell;
  typing_ = false;
}

void Outliner::tap(Rules& rules, Cell cell) {
  if (chosen_ == cell && std::erase(rules, Clue{rule_, {cell}}) > 0) return choose(std::nullopt);
  if (shape_at(rules, cell) == rules.end()) {
    if (tap_adds(rules) && touches(*open_shape(rules), cell)) {
      shape_at(rules, chosen_)->cells.push_back(cell);
    } else {
      rules.push_back({rule_, {cell}});
    }
  }
  choose(cell);
}

bool Outliner::free_cell(Rules& rules, Cell cell) const {
  const auto shape = shape_at(rules, cell);
  Clue rest = std::move(*shape);
  rules.erase(shape);
  std::erase(rest.cells, cell);
  int pieces = 0;
  for (; !rest.cells.empty(); ++pieces) {
    Clue piece = {rule_, {}, std::exchange(rest.values, {})};
    for (auto next = rest.cells.begin(); next != rest.cells.end();) {
      piece.cells.push_back(*next);
      rest.cells.erase(next);
      next = std::ranges::find_if(rest.cells, [&](Cell each) { return touches(piece, each); });
    }
    rules.push_back(std::move(piece));
  }
  return pieces > 1;
}

std::string Outliner::stroke(Rules& rules, std::span<const Cell> path) {
  const bool takes = shape_at(rules, path[0]) != rules.end();
  // A region may take several strokes, but each cage is one.
  if (rule_ == Rule::killer || takes) choose(std::nullopt);
  tap(rules, path[0]);
  std::vector<std::string> taken;
  bool split = false;
  std::string refused;
  for (const Cell cell : path) {
    const auto other = shape_at(rules, cell);
    const auto own = shape_at(rules, path[0]);
    if (other == own || !touches(*own, cell)) continue;
    if (other != rules.end() && !takes) {
      refused = cell_name(cell, size_) + " stays in " + clue_in_words(*other, size_) +
                ". Drag to it again to take it.";
      continue;
    }
    if (other != rules.end()) {
      taken.push_back(cell_name(cell, size_) + " from " + clue_in_words(*other, size_));
      split |= free_cell(rules, cell);
    }
    shape_at(rules, path[0])->cells.push_back(cell);
  }
  if (taken.empty()) return refused;
  return "That took " +
         (taken.size() > 2 ? count_of(taken.size(), "cell") + " from others"
                           : list_in_words(taken)) +
         (split ? ", and left one in pieces." : ".") + " Undo takes it back.";
}

std::string Outliner::take_out(Rules& rules) {
  const Clue* const open = open_shape(rules);
  if (open == nullptr) return "";
  const Cell cell = *chosen_;
  const Cell other = open->cells[0] == cell ? open->cells.back() : open->cells[0];
  const std::string name = clue_in_words(*open, size_);
  choose(other);
  return free_cell(rules, cell) ? "That left " + name + " in pieces. Undo takes it back." : "";
}

void Outliner::type(Rules& rules, int numeral) {
  const auto cage = shape_at(rules, chosen_);
  if (cage == rules.end() || rule_ != Rule::killer) return;
  const int longer = std::exchange(typing_, true) && !cage->values.empty()
                         ? 10 * cage->values[0] + numeral
                         : numeral;
  cage->values = {longer <= size_ * (size_ + 1) / 2 ? longer : numeral};
}

void Outliner::backspace(Rules& rules) {
  const auto shape = shape_at(rules, chosen_);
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

std::string cage_fault(const Rules& rules, int size) {
  std::vector<int> cover(static_cast<std::size_t>(size) * size);
  int total = 0;
  for (const Clue& cage : rules) {
    if (cage.rule != Rule::killer) continue;
    const int cells = static_cast<int>(cage.cells.size());
    const int least = cells * (cells + 1) / 2;
    const int most = least + cells * (size - cells);
    const std::string has =
        capitalised(clue_in_words(cage, size)) + " has " + count_of(cells, "cell");
    if (cells > size) return has + ", which is more than there are digits.";
    if (cage.values.empty()) continue;
    if (cage.values[0] < least || cage.values[0] > most)
      return has + ", which can make only " + std::to_string(least) + " to " +
             std::to_string(most) + ".";
    total += cage.values[0];
    for (const Cell cell : cage.cells) ++cover[cell];
  }
  const int due = size * size * (size + 1) / 2;
  if (total == due || std::ranges::count(cover, 1) < std::ssize(cover)) return "";
  return "The cages' sums make " + with_commas(total) + ", but a full grid makes " +
         with_commas(due) + ".";
}

}  // namespace evodoku
