#include "formats/open_sudoku.hpp"

#include <utility>

#include "base/text.hpp"

namespace evodoku {
namespace {

/// Version 1 lists the digits, each before a comma. Later ones give a set's bits as a number.
DigitSet open_sudoku_notes(std::string_view field) {
  if (!contains(field, ",")) return static_cast<DigitSet>(parse_count(field).value_or(0));
  DigitSet notes = 0;
  for (const char c : field) notes |= c >= '1' && c <= '9' ? only(c - '0') : 0;
  return notes;
}

/// Each cell is "value|notes|editable|", and from version 4 on has two kinds of notes.
Result<Imported> open_sudoku_game(std::string_view data) {
  constexpr std::size_t kGameCells = 81;
  const std::vector<std::string_view> fields = split(data, '|');
  const std::size_t width = fields.size() / kGameCells;
  if (width < 3 || width > 4 || fields.size() % kGameCells > 1)
    return damaged_puzzle("the saved game does not have 81 cells");
  Intake intake = *blank_intake(9);
  for (std::size_t cell = 0; cell < kGameCells; ++cell) {
    const auto own = std::span(fields).subspan(cell * width, width);
    // The version stands before the first.
    const char value = own[0].empty() ? '0' : own[0].back();
    if (!is_digit(value)) return damaged_puzzle("a cell of the saved game holds no digit");
    (own.back() == "1" ? intake.sheet.entries : intake.sheet.givens)[cell] =
        static_cast<Digit>(value - '0');
    intake.sheet.marks[cell] = open_sudoku_notes(own[1]) | open_sudoku_notes(own[width - 2]);
  }
  return finish_intake(std::move(intake));
}

}  // namespace

std::vector<Result<Imported>> read_open_sudoku(std::string_view line) {
  constexpr std::string_view kMark = "data=\"version: ";
  std::vector<Result<Imported>> games;
  if (!contains(line, "<")) return games;
  for (std::size_t at = line.find(kMark); at != kNowhere; at = line.find(kMark)) {
    line.remove_prefix(at + kMark.size());
    games.push_back(open_sudoku_game(line.substr(0, line.find('"'))));
  }
  return games;
}

}  // namespace evodoku
