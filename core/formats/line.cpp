#include "formats/line.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "formats/code.hpp"
#include "formats/large.hpp"

namespace evodoku {

std::optional<Digit> digit_of(char symbol) {
  if (symbol == '.') return kBlank;
  if (is_digit(symbol)) return static_cast<Digit>(symbol - '0');
  if (is_letter(symbol)) return static_cast<Digit>(to_upper(symbol) - 'A' + 10);
  return std::nullopt;
}

std::string dimensions(int size) { return std::to_string(size) + "x" + std::to_string(size); }

Error wrong_length(std::size_t cells) {
  const auto distance = [&](long long size) {
    return std::llabs(size * size - static_cast<long long>(cells));
  };
  const int nearest = *std::ranges::min_element(kUsualSizes, {}, distance);
  // Further off, nothing shows which size was meant.
  if (distance(nearest) > (nearest == 9 ? 18 : 3))
    return {"The puzzle has " + count_of(cells, "cell") +
            ", and no Sudoku has that many: a 9x9 has 81."};
  return {"The puzzle has " + count_of(cells, "cell") + ", but a " + dimensions(nearest) +
          " grid needs " + std::to_string(nearest * nearest) + "."};
}

Error stray_symbol(char32_t code, const std::string& place) {
  std::string symbol;
  append_code_point(symbol, code);
  // The page's font may lack the symbol, and some symbols are invisible.
  const std::string number = code > ' ' && code < 0x7F ? "" : " (U+" + to_hex(code, 4) + ")";
  return {"The symbol " + quote(symbol) + number + " at " + place +
          " is neither a digit nor a blank ('.' or '0')."};
}

Result<Grid> parse_cells(std::string_view text) {
  text = trim(text);
  if (text.empty()) return Error{"There is no puzzle: the text is empty."};
  if (is_packed_grid(text)) return unpack_grid(text);
  if (const std::optional<Result<Imported>> large = read_large_line(text))
    return *large ? Result<Grid>((*large)->sheet.givens) : large->error();

  Grid givens;
  givens.reserve(text.size());
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::optional<Digit> digit = digit_of(text[i]);
    if (!digit) {
      text.remove_prefix(i);
      return stray_symbol(take_code_point(text), "position " + std::to_string(i + 1));
    }
    givens.push_back(*digit);
  }

  const std::optional<BoxShape> shape = shape_for_cells(givens.size());
  if (!shape || is_large(shape->size())) return wrong_length(givens.size());
  const int size = shape->size();
  for (int cell = 0; cell < size * size; ++cell) {
    if (givens[cell] <= size) continue;
    return Error{"The symbol " + quote(text.substr(cell, 1)) + " at position " +
                 std::to_string(cell + 1) + " does not belong in a " + dimensions(size) +
                 " grid, which uses 1 to " + symbol_of(size) + "."};
  }
  return givens;
}

Result<Sheet> parse_sheet(std::string_view text, std::optional<BoxShape> shape) {
  text = trim(text);
  if (!contains(text, "_") && names_a_rule(text))
    return Error{"The puzzle is cut short within its rules."};
  Result<Grid> givens = parse_cells(cells_of_code(text));
  if (!givens) return givens.error();
  const BoxShape usual = *shape_for_cells(givens->size());
  Result<Rules> rules = parse_rules(text, usual.size());
  if (!rules) return rules.error();
  if (!is_supported(usual) && rules->empty()) return wrong_length(givens->size());
  return Sheet{
      .shape = shape.value_or(usual), .givens = std::move(*givens), .rules = std::move(*rules)};
}

Result<Puzzle> parse_line(std::string_view text, std::optional<BoxShape> shape) {
  const Result<Sheet> sheet = parse_sheet(text, shape);
  return sheet ? sheet->puzzle() : sheet.error();
}

}  // namespace evodoku
