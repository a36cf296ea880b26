#include "hints/step.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace evodoku::hints {

std::string Board::digits_in_words(DigitSet digits, std::string_view last) const {
  std::vector<std::string> words;
  for (; digits != 0; digits &= digits - 1) words.push_back(symbols.of(lowest_digit(digits)));
  return list_in_words(words, last);
}

std::string Board::cells_in_words(const std::vector<Marks>& cells, std::string_view last) const {
  std::vector<std::string> words;
  words.reserve(cells.size());
  for (const Marks& each : cells) words.push_back(name(each.cell));
  return list_in_words(words, last);
}

std::vector<Marks> Board::holders(std::span<const Cell> cells, DigitSet digits) const {
  std::vector<Marks> found;
  for (const Cell cell : cells) {
    if ((marks.at(cell) & digits) != 0) found.push_back({cell, marks.at(cell) & digits});
  }
  return found;
}

void Board::add_confinement(Step& step, int unit, DigitSet digits) const {
  step.units.push_back(unit);
  for (const Cell cell : geometry().unit(unit)) {
    if (std::ranges::count(step.pattern, cell, &Marks::cell) == 0)
      step.premises.push_back({cell, digits});
  }
}

}  // namespace evodoku::hints
