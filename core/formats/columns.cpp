#include "formats/columns.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <utility>

#include "formats/line.hpp"
#include "sudoku/geometry.hpp"

namespace evodoku {
namespace {

using Table = std::vector<Tokens>;

bool is_empty(const Token& cell) { return cell.symbol == Token::kEmptyField; }
int width_of(const Tokens& row) { return static_cast<int>(row.size()); }
bool is_size(int count) { return std::ranges::count(kUsualSizes, count) > 0; }

/// Whether the cells count up from 0, 1 or A. Lettering may skip I.
bool counts_up(const Tokens& cells) {
  const auto rank = [](const Token& cell) {
    if (cell.symbol == Token::kSeveralDigits) return '0' + int{cell.number};
    return cell.symbol < 0x80 ? int{to_upper(static_cast<char>(cell.symbol))} : 0;
  };
  if (cells.size() < 4 || !is_among(cells[0].symbol, "01Aa")) return false;
  return std::ranges::adjacent_find(cells, [&](const Token& one, const Token& next) {
           return rank(next) != rank(one) + 1 && (rank(one) != 'H' || rank(next) != 'J') &&
                  (rank(one) != '9' || rank(next) != 'A');
         }) == cells.end();
}

int usual_width(Rows rows) {
  int usual = 0;
  std::ptrdiff_t most = 0;
  for (const Line* row : rows) {
    const int width = width_of(row->cells);
    const auto count = std::ranges::count_if(
        rows, [&](const Line* other) { return width_of(other->cells) == width; });
    if (count > most || (count == most && is_size(width) && !is_size(usual))) {
      usual = width;
      most = count;
    }
  }
  return usual;
}

int nearest_size(int count) {
  return *std::ranges::min_element(kUsualSizes, {}, [&](int size) {
    return 2 * std::abs(size - count) + (size < count ? 1 : 0);
  });
}

/// Whether the cells at one end of the rows number them from 1 to `size`, as far as the rows go.
bool has_labels(Rows rows, int size, bool front) {
  Tokens labels;
  for (const Line* row : rows.subspan(is_column_header(*rows.front()) ? 1 : 0)) {
    if (!row->cells.empty()) labels.push_back(front ? row->cells.front() : row->cells.back());
  }
  if (width_of(labels) > size && counts_up(labels)) return false;
  labels.resize(std::min(width_of(labels), size));
  return counts_up(labels);
}

/// Whether the rows are those of an 8x8, a 10x10 or the like. They could as well be a usual size's,
/// with labels, a margin or a column lost, so any sign of that counts against them.
bool is_rare_size(Rows rows, int size, int height) {
  if (is_size(size) || !default_shape(size) || (height == 9 && size <= 10)) return false;
  const auto any = [&](auto test) {
    return std::ranges::any_of(
        rows, [&](const Line* row) { return std::ranges::any_of(row->cells, test); });
  };
  if (size == 8 && any([](const Token& cell) { return cell.symbol == '9'; })) return false;
  const bool front = has_labels(rows, size - 1, true);
  if ((is_size(size - 1) && (front || has_labels(rows, size - 1, false))) ||
      (is_size(size - 2) && has_labels(rows, size - 2, true) && has_labels(rows, size - 2, false)))
    return false;
  if (rows.front()->delimiter == '\0') return true;
  // A table's margins are empty, and so are blanks. Only a value too large for a smaller grid
  // tells.
  const int smaller = *std::ranges::find_if(kUsualSizes.rbegin(), kUsualSizes.rend(),
                                            [&](int each) { return each < size; });
  return !any(is_empty) || any([&](const Token& cell) {
    const char c = cell.symbol < 0x80 ? static_cast<char>(cell.symbol) : '.';
    const int value = cell.symbol == Token::kSeveralDigits ? cell.number : digit_of(c).value_or(0);
    return value > smaller && value <= size;
  });
}

/// Whether the row ends in a full row of this size, which keeps the digits that it starts with.
bool has_solution_beside(const Tokens& row, int size) {
  if (width_of(row) < 2 * size || width_of(row) > 2 * size + 3) return false;
  const auto is_blank = [](const Token& cell) {
    return is_blank_mark(cell.symbol) || cell.symbol == '0';
  };
  return std::equal(
      row.end() - size, row.end(), row.begin(), [&](const Token& solved, const Token& given) {
        return !is_blank(solved) && (is_blank(given) || (given.symbol == solved.symbol &&
                                                         given.number == solved.number));
      });
}

void drop_row_labels(Table& table, int size) {
  for (const bool front : {true, false}) {
    Tokens labels;
    for (const Tokens& row : table) {
      if (width_of(row) > size) labels.push_back(front ? row.front() : row.back());
    }
    if (width_of(labels) < size || !counts_up(labels)) continue;
    for (Tokens& row : table) row.erase(front ? row.begin() : row.end() - 1);
  }
}

/// Removes the wholly empty columns around a spreadsheet's grid or between its boxes.
Failure drop_margins(Table& table, int size) {
  const auto too_wide = [&](const Tokens& row) { return width_of(row) > size; };
  if (2 * std::ranges::count_if(table, too_wide) <= size) return std::nullopt;
  const int width = width_of(*std::ranges::max_element(table, {}, width_of));
  std::vector<int> used;
  for (int column = 0; column < width; ++column) {
    const auto fills = [&](const Tokens& row) {
      return column < width_of(row) && !is_empty(row[column]);
    };
    if (std::ranges::any_of(table, fills)) used.push_back(column);
  }
  if (std::ssize(used) > size) return std::nullopt;

  if (std::ssize(used) < size) {
    // Some column of the grid itself is empty, so only the outermost givens can place it.
    const int first = used.empty() ? 0 : used.front();
    const int last = used.empty() ? 0 : used.back();
    if (last - first >= size || (first > 0 && last - first + 1 < size && last < width - 1)) {
      return Error{"The table has " + count_of(width, "column") +
                   ", and too many are empty to tell which " + std::to_string(size) +
                   " are the grid. Copy only the grid's cells."};
    }
    const int start = std::max(0, last + 1 - size);
    used.clear();
    for (int column = start; column < start + size; ++column) used.push_back(column);
  }
  for (Tokens& row : table) {
    Tokens kept;
    for (const int column : used) {
      if (column < width_of(row)) kept.push_back(row[column]);
    }
    row = std::move(kept);
  }
  return std::nullopt;
}

/// Some programs leave out the empty fields at the end of every row, and trimming a text loses
/// those of its last row. Any other short row may have lost a field anywhere.
void pad_ragged_rows(Table& table, int size, std::vector<std::string>& warnings) {
  const auto has_empty = [](const Tokens& row) { return std::ranges::any_of(row, is_empty); };
  const auto ends_empty = [](const Tokens& row) {
    return std::ranges::any_of(row, std::not_fn(is_empty)) && is_empty(row.back());
  };
  if (std::ranges::none_of(table, has_empty)) return;
  const bool ragged = std::ranges::none_of(table, ends_empty);
  bool padded = false;
  for (Tokens& row : table) {
    const bool trimmed = &row == &table.back() && !ends_empty(row);
    if (width_of(row) >= size || (!ragged && !trimmed)) continue;
    row.resize(size);
    padded = true;
  }
  if (padded) warnings.emplace_back("Short rows were taken to end in blanks.");
}

/// Trimming a copy of a spreadsheet also loses the tabs before its first given.
void restore_leading_tabs(Table& table, int size, std::vector<std::string>& warnings) {
  Tokens& first = table.front();
  const auto starts_empty = [](const Tokens& row) { return !row.empty() && is_empty(row.front()); };
  if (width_of(first) >= size || starts_empty(first) || std::ranges::none_of(table, starts_empty))
    return;
  first.insert(first.begin(), size - first.size(), Token{});
  warnings.emplace_back("The first row is short, and was taken to start with blanks.");
}

}  // namespace

int grid_size_for(Rows rows, int height) {
  const int usual = usual_width(rows);
  if (rows.front()->delimiter == '\0' && is_size(usual) && height != usual - 1) return usual;
  if (is_size(height) && std::ranges::all_of(rows, [&](const Line* row) {
        return has_solution_beside(row->cells, height);
      }))
    return height;
  const auto ends_in_delimiter = [](const Line* row) {
    return std::ranges::count_if(row->cells, is_empty) == 1 && is_empty(row->cells.back());
  };
  if (std::ranges::all_of(rows, ends_in_delimiter) && is_rare_size(rows, usual - 1, height))
    return usual - 1;
  if (height == usual - 1 && default_shape(height) && has_labels(rows, height, true)) return height;
  if (is_rare_size(rows, usual, height)) return usual;
  if (rows.front()->delimiter == '\0') return nearest_size(usual);
  int widest = 0;
  for (const Line* row : rows) widest = std::max(widest, width_of(row->cells));
  if (std::abs(widest - height) <= 1 && height >= widest - (height > 9 ? 1 : 0) &&
      is_rare_size(rows, height, height))
    return height;
  // Margins widen a table and ragged rows narrow it, so its height counts too.
  if (usual == widest && is_size(usual) && (height >= usual || !is_size(height))) return usual;
  if (is_size(height) && height <= widest + 2 && height * 3 >= widest * 2) return height;
  return nearest_size(is_size(widest) ? widest : widest - 1);
}

bool is_column_header(const Line& row) {
  Tokens cells = row.cells;
  std::erase_if(cells, is_empty);
  return counts_up(cells);
}

Result<Tokens> join_rows(Rows rows, int size, std::vector<std::string>& warnings) {
  Table table;
  for (const Line* row : rows) {
    table.push_back(row->cells);
    if (row->kind == LineKind::filler && is_empty(row->cells[0]) && width_of(row->cells) < size)
      table.back().resize(size);
  }
  if (std::ranges::all_of(table,
                          [&](const Tokens& row) { return has_solution_beside(row, size); })) {
    for (Tokens& row : table) row.resize(size);
  }
  drop_row_labels(table, size);
  if (Failure failure = drop_margins(table, size)) return *failure;
  pad_ragged_rows(table, size, warnings);
  if (rows.front()->delimiter == '\t') restore_leading_tabs(table, size, warnings);

  Tokens cells;
  for (int row = 0; row < size; ++row) {
    if (width_of(table[row]) != size) {
      return Error{"In the grid, row " + std::to_string(row + 1) + " has " +
                   count_of(table[row].size(), "cell") + ", but a " + dimensions(size) +
                   " grid needs " + std::to_string(size) + " in each."};
    }
    cells.insert(cells.end(), table[row].begin(), table[row].end());
  }
  return cells;
}

}  // namespace evodoku
