#include "formats/writers.hpp"

#include "base/text.hpp"
#include "formats/code.hpp"
#include "formats/line.hpp"

namespace evodoku {
namespace {

Result<std::string> site_link(const Puzzle& puzzle, std::string_view site, std::string_view start) {
  if (!puzzle.rules().empty()) return Error{std::string(site) + " would lose this puzzle's rules."};
  if (puzzle.size() == 9) return std::string(start) + to_line(puzzle.givens(), '0');
  return Error{std::string(site) + " takes only 9x9 puzzles, and this one is " +
               dimensions(puzzle.size()) + "."};
}

}  // namespace

std::string write_cells(GridView grid, const Symbols& symbols) {
  std::string text;
  for (const Digit digit : grid)
    text += (symbols.are_numbers() && !text.empty() ? " " : "") + symbols.of(digit);
  return text;
}

std::string write_word(const Sheet& sheet) {
  if (sheet.rules.empty()) return write_cells(sheet.filled(), sheet.symbols);
  return write_rules(sheet.rules, sheet.shape.size()) + to_line(sheet.filled(), '0');
}

std::string write_line(const Sheet& sheet) {
  const bool usual = sheet.shape == shape_for_cells(sheet.givens.size());
  return write_word(sheet) + (usual ? "" : " # box " + evodoku::to_string(sheet.shape));
}

std::string write_grid(const Sheet& sheet) {
  const BoxShape shape = sheet.shape;
  const Grid grid = sheet.filled();
  const int size = shape.size();
  const std::size_t width = sheet.symbols.of(size).size();
  std::string rule = "+";
  for (int box = 0; box < shape.rows; ++box)
    rule.append((width + 1) * shape.columns + 1, '-').append("+");
  rule += '\n';
  std::string text;
  for (int row = 0; row < size; ++row) {
    if (row % shape.rows == 0) text += rule;
    for (int column = 0; column < size; ++column) {
      if (column % shape.columns == 0) text += "| ";
      const std::string symbol = sheet.symbols.of(grid[row * size + column]);
      text.append(width - symbol.size(), ' ').append(symbol).append(" ");
    }
    text += "|\n";
  }
  return text + rule;
}

Result<std::string> sudokuwiki_link(const Puzzle& puzzle) {
  return site_link(puzzle, "SudokuWiki", "https://www.sudokuwiki.org/sudoku.htm?bd=");
}

Result<std::string> sudoku_exchange_link(const Puzzle& puzzle) {
  return site_link(puzzle, "Sudoku Exchange", "https://sudokuexchange.com/play/?s=");
}

}  // namespace evodoku
