#include "formats/writers.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "formats/line.hpp"

namespace evodoku {
namespace {

using std::to_string;

// The picture is drawn in units that every size divides.
constexpr int kSide = 3600;
constexpr int kMargin = 40;
constexpr int kTitleHeight = 240;

std::string escape_xml(std::string_view text) {
  std::string escaped;
  while (!text.empty()) {
    const char32_t code = take_code_point(text);
    if (code == '<' || code == '>' || code == '&' || code == '"' || code == '\'') {
      escaped += "&#" + to_string(static_cast<int>(code)) + ";";
    } else {
      // XML cannot hold these at all.
      append_code_point(escaped, code < ' ' || code == 0xFFFE || code == 0xFFFF ? U' ' : code);
    }
  }
  return escaped;
}

std::string attribute(std::string_view name, const std::string& value) {
  return " " + std::string(name) + "=\"" + value + "\"";
}

std::string attribute(std::string_view name, int value) {
  return attribute(name, to_string(value));
}

/// Lines across the whole grid, this far apart.
std::string svg_lines(int down, int across, int width) {
  std::string path;
  for (int y = 0; y <= kSide; y += down) path += "M0 " + to_string(y) + "h" + to_string(kSide);
  for (int x = 0; x <= kSide; x += across) path += "M" + to_string(x) + " 0v" + to_string(kSide);
  return "<path" + attribute("d", path) + attribute("stroke-width", width) +
         " stroke=\"#000\" stroke-linecap=\"square\"/>\n";
}

std::string svg_digits(const Sheet& sheet, bool givens) {
  const Grid& grid = givens ? sheet.givens : sheet.entries;
  const int size = sheet.shape.size();
  const int step = kSide / size;
  std::string text = "<g" + attribute("font-size", step * 6 / 10) +
                     (givens ? " font-weight=\"bold\">\n" : " fill=\"#555\">\n");
  for (int cell = 0; cell < std::ssize(grid); ++cell) {
    if (grid[cell] == kBlank) continue;
    // The baseline is placed by hand, as not every viewer centres text vertically.
    text += "<text" + attribute("x", cell % size * step + step / 2) +
            attribute("y", cell / size * step + step * 71 / 100) + ">" +
            sheet.symbols.of(grid[cell]) + "</text>\n";
  }
  return text + "</g>\n";
}

std::string svg_title(std::string_view title) {
  int length = 0;
  for (std::string_view rest = title; !rest.empty(); take_code_point(rest)) ++length;
  const int font_size = std::clamp(kSide * 3 / 2 / length, 20, kTitleHeight / 2);
  return "<text" + attribute("x", kSide / 2) + attribute("y", -kTitleHeight / 2) +
         attribute("font-size", font_size) + ">" + escape_xml(title) + "</text>\n";
}

Result<std::string> site_link(const Puzzle& puzzle, std::string_view site, std::string_view start) {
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

std::string write_line(const Sheet& sheet) {
  const bool usual = sheet.shape == default_shape(sheet.shape.size());
  return write_cells(sheet.filled(), sheet.symbols) +
         (usual ? "" : " # box " + evodoku::to_string(sheet.shape));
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

std::string write_svg(const Sheet& sheet, std::string_view title) {
  const int step = kSide / sheet.shape.size();
  const int top = kMargin + (title.empty() ? 0 : kTitleHeight);
  const int width = kSide + 2 * kMargin;
  const int height = top + kSide + kMargin;
  std::string svg = R"(<svg xmlns="http://www.w3.org/2000/svg" width="170mm")";
  svg += attribute("height", to_string(170 * height / width) + "mm");
  svg += attribute("viewBox", "0 0 " + to_string(width) + " " + to_string(height));
  svg += " font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n";
  svg += "<title>" + (title.empty() ? "Sudoku" : escape_xml(title)) + "</title>\n";
  svg += "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n";
  svg += "<g transform=\"translate(" + to_string(kMargin) + " " + to_string(top) + ")\">\n";
  if (!title.empty()) svg += svg_title(title);
  svg += svg_lines(step, step, 4);
  svg += svg_lines(step * sheet.shape.rows, step * sheet.shape.columns, 16);
  svg += svg_digits(sheet, true);
  svg += svg_digits(sheet, false);
  return svg + "</g>\n</svg>\n";
}

Result<std::string> sudokuwiki_link(const Puzzle& puzzle) {
  return site_link(puzzle, "SudokuWiki", "https://www.sudokuwiki.org/sudoku.htm?bd=");
}

Result<std::string> sudoku_exchange_link(const Puzzle& puzzle) {
  return site_link(puzzle, "Sudoku Exchange", "https://sudokuexchange.com/play/?s=");
}

}  // namespace evodoku
