#include "formats/sudokuwiki.hpp"

#include <algorithm>
#include <bit>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "formats/line.hpp"
#include "formats/predecessor.hpp"

namespace evodoku {
namespace {

constexpr std::size_t kWikiCells = 81;

/// One number for each cell, of `width` digits. A dot is a 0.
Result<std::vector<int>> wiki_numbers(std::string_view text, std::size_t cells, std::size_t width,
                                      int base) {
  if (text.size() != cells * width) {
    return damaged_puzzle("it has " + count_of(text.size(), "character") + " where " +
                          std::to_string(cells * width) + " are needed");
  }
  std::vector<int> numbers(cells);
  for (std::size_t i = 0; i < text.size(); ++i) {
    const int digit = digit_of(text[i]).value_or(base);
    if (digit >= base)
      return damaged_puzzle("the symbol " + quote(text.substr(i, 1)) + " is out of place");
    numbers[i / width] = numbers[i / width] * base + digit;
  }
  return numbers;
}

/// Cells of one colour that touch form a cage.
Failure add_coloured_cages(Sheet& sheet, std::span<const int> colours, std::span<const int> sums) {
  const int size = sheet.shape.size();
  std::vector<std::pair<int, int>> joined;
  for (int cell = 0; cell < size * size; ++cell) {
    if (cell % size > 0 && colours[cell] == colours[cell - 1]) joined.emplace_back(cell - 1, cell);
    if (cell >= size && colours[cell] == colours[cell - size])
      joined.emplace_back(cell - size, cell);
  }
  return add_cages(sheet, joined_groups(size, joined), sums);
}

/// Of each number, the `width` bits above the lowest `shift`.
std::vector<int> bit_field(std::vector<int> numbers, int shift, int width) {
  for (int& number : numbers) number = number >> shift & ((1 << width) - 1);
  return numbers;
}

void add_page_rule(char type, Rules& rules) {
  for (Clue& clue : type == 'X' ? both_diagonals() : type == 'W' ? windows() : Rules())
    rules.push_back(std::move(clue));
}

/// From the top, a cell's bits are its region (J, M), its cage's colour and sum (L, M), and its
/// content.
Result<Intake> intake_of_version_b(std::string_view code) {
  const char type = to_upper(code[0]);
  const int size = digit_of(code[1]).value_or(0);
  const bool simple = type == 'S' || type == 'X';
  if (!contains("SXWJLM", {&type, 1}))
    return Error{"The code " + quote(code.substr(0, 3)) +
                 " is another kind of puzzle than Sudoku."};
  if (simple ? size > 16 : size != 9)
    return Error{"The code " + quote(code.substr(0, 3)) + " has a size that cannot be read."};
  Result<Intake> intake = blank_intake(size);
  if (!intake) return intake;
  Sheet& sheet = intake->sheet;

  std::size_t width = contains("JLM", {&type, 1}) ? std::string_view("JLM").find(type) + 1 : 0;
  for (int most = 2 * size + (1 << size) - 1; most > 0; most /= 36) ++width;
  const Result<std::vector<int>> numbers =
      wiki_numbers(code.substr(3), sheet.givens.size(), width, 36);
  if (!numbers) return numbers.error();
  const std::vector<int> contents = simple ? *numbers : bit_field(*numbers, 0, 10);
  for (std::size_t cell = 0; cell < contents.size(); ++cell) {
    const int content = contents[cell];
    if (content <= size) sheet.givens[cell] = static_cast<Digit>(content);
    if (content > size && content <= 2 * size)
      sheet.entries[cell] = static_cast<Digit>(content - size);
    if (content > 2 * size) sheet.marks[cell] = content - 2 * size;
  }
  add_page_rule(type, sheet.rules);
  Failure failure;
  if (type == 'J' || type == 'M')
    failure = set_regions(sheet, bit_field(*numbers, type == 'J' ? 10 : 19, 6));
  if (!failure && (type == 'L' || type == 'M'))
    failure = add_coloured_cages(sheet, bit_field(*numbers, 16, type == 'L' ? 5 : 3),
                                 bit_field(*numbers, 10, 6));
  if (failure) return *failure;
  return intake;
}

/// A digit for each cell, or two of base 32: the candidates, shifted left, and a bit for a given.
Failure read_old_board(std::string_view board, Sheet& sheet) {
  const bool packed = board.size() > 3 * kWikiCells / 2;
  const Result<std::vector<int>> numbers =
      packed ? wiki_numbers(board, kWikiCells, 2, 32) : wiki_numbers(board, kWikiCells, 1, 10);
  if (!numbers) return numbers.error();
  for (std::size_t cell = 0; cell < kWikiCells; ++cell) {
    const auto number = static_cast<DigitSet>((*numbers)[cell]);
    const bool given = number % 2 == 1;
    if (!packed) {
      sheet.givens[cell] = static_cast<Digit>(number);
    } else if (std::has_single_bit(number >> 1)) {
      (given ? sheet.givens : sheet.entries)[cell] = lowest_digit(number >> 1);
    } else if (given) {
      return damaged_puzzle("a given has no single digit");
    } else {
      sheet.marks[cell] = number >> 1;
    }
  }
  return std::nullopt;
}

/// A colour for each cell, a comma, and two digits of a sum for each.
Failure read_old_killer(std::string_view board, Sheet& sheet) {
  const std::vector<std::string_view> parts = split(board, ',');
  const Result<std::vector<int>> colours = wiki_numbers(parts[0], kWikiCells, 1, 36);
  if (!colours) return colours.error();
  const Result<std::vector<int>> sums =
      wiki_numbers(parts.size() > 1 ? parts[1] : "", kWikiCells, 2, 10);
  return sums ? add_coloured_cages(sheet, *colours, *sums) : sums.error();
}

Failure read_old_regions(std::string_view address, Sheet& sheet) {
  const std::size_t at = address.find("jigmap=");
  if (at == kNowhere) {
    return Error{
        "The puzzle is a jigsaw, and the link only names a layout that SudokuWiki stores. "
        "Give its cells alone, and draw the regions in the page's editor under Rules."};
  }
  const Result<std::vector<int>> map =
      wiki_numbers(address.substr(at + 7, kWikiCells), kWikiCells, 1, 36);
  return map ? set_regions(sheet, *map) : map.error();
}

/// The site lists every cell's candidates, whether or not anyone has touched them.
Result<Imported> finish_wiki(Intake intake) {
  Result<Imported> imported = finish_intake(std::move(intake));
  if (!imported) return imported;
  Sheet& sheet = imported->sheet;
  const auto is_untouched = [&](DigitSet marks) {
    return marks == 0 || marks == all_digits(sheet.shape.size());
  };
  if (std::ranges::all_of(sheet.marks, is_untouched) || are_plain_candidates(sheet, sheet))
    sheet.marks.clear();
  return imported;
}

}  // namespace

bool is_version_b(std::string_view word) {
  const char type = word.empty() ? ' ' : to_upper(word[0]);
  return word.size() > 3 && contains("SXWJLMKDTBUV", {&type, 1}) &&
         default_shape(digit_of(word[1]).value_or(0)) && to_upper(word[2]) == 'B';
}

Result<Imported> read_version_b(std::string_view code) {
  Result<Intake> intake = intake_of_version_b(code);
  return intake ? finish_wiki(std::move(*intake)) : intake.error();
}

Result<Imported> read_sudokuwiki(std::string_view board, std::string_view address) {
  std::string page(address.substr(0, address.find('?')));
  page.erase(0, page.rfind('/') + 1);
  std::string name = page.substr(0, page.find('.'));
  std::ranges::transform(name, name.begin(), to_lower);
  const bool modern = is_version_b(board) && board.size() != 2 * kWikiCells;
  if (!name.empty() && !is_one_of(name, "sudoku sudokux windoku jigsaw killersudoku killerjigsaw"))
    return unsupported_rule("that of the page " + page);

  Result<Intake> intake = modern ? intake_of_version_b(board) : blank_intake(9);
  if (!intake) return intake.error();
  Sheet& sheet = intake->sheet;
  if (name.starts_with("killer") && !has_rule(sheet.rules, Rule::killer)) {
    if (Failure failure = read_old_killer(board, sheet)) return *failure;
  } else if (!modern) {
    if (Failure failure = read_old_board(board, sheet)) return *failure;
  }
  if ((contains(address, "shape=") || name.ends_with("jigsaw")) &&
      !has_rule(sheet.rules, Rule::jigsaw)) {
    if (Failure failure = read_old_regions(address, sheet)) return *failure;
  }
  if (name == "sudokux" && !has_rule(sheet.rules, Rule::diagonal)) add_page_rule('X', sheet.rules);
  if (name == "windoku" && !has_rule(sheet.rules, Rule::extra_region))
    add_page_rule('W', sheet.rules);
  return finish_wiki(std::move(*intake));
}

}  // namespace evodoku
