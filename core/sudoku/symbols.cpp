#include "sudoku/symbols.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace evodoku {

Result<Symbols> Symbols::parse(std::string_view name, int size) {
  for (const int first : {0, 1}) {
    if (name == numbers(first, size).name()) return numbers(first, size);
  }
  std::string marks;
  bool canonical = true;
  for (const char c : name) {
    if ((!is_letter(c) && !is_digit(c)) || marks.find(to_upper(c)) != kNowhere) break;
    marks += to_upper(c);
    canonical &= marks.back() == symbol_of(static_cast<int>(marks.size()));
  }
  if (name.empty() || (marks.size() == name.size() && std::ssize(marks) == size))
    return Symbols(canonical ? "" : marks);
  return Error{"symbols must be " + std::to_string(size) + " different letters or numerals, not " +
               quote(name) + "."};
}

Symbols Symbols::numbers(int first, int size) {
  if (first == 1 && size <= 9) return {};
  return Symbols(std::to_string(first) + "-" + std::to_string(first + size - 1));
}

std::string Symbols::of(int digit) const {
  if (digit == kBlank || are_canonical()) return {symbol_of(digit)};
  return are_numbers() ? std::to_string(name_[0] - '0' + digit - 1) : name_.substr(digit - 1, 1);
}

std::optional<Digit> Symbols::digit_for(std::string_view symbol, int size) const {
  for (int digit = 1; digit <= size; ++digit) {
    if (std::ranges::equal(of(digit), symbol, {}, {}, to_upper)) return static_cast<Digit>(digit);
  }
  return std::nullopt;
}

}  // namespace evodoku
