#include "formats/assemble.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <utility>

#include "formats/columns.hpp"
#include "formats/line.hpp"

namespace evodoku {
namespace {

using Lines = std::span<const Line>;
using Chosen = std::vector<const Line*>;

bool is_row(const Line& line) { return line.kind == LineKind::row || line.kind == LineKind::scrap; }
bool is_gap(const Line& line) { return line.kind == LineKind::gap; }
bool is_filler(const Line& line) { return line.kind == LineKind::filler; }
int length_of(Lines lines) { return static_cast<int>(lines.size()); }

template <typename Test>
int count_while(Lines lines, Test test) {
  return static_cast<int>(std::ranges::find_if_not(lines, test) - lines.begin());
}

Chosen first_rows(Lines lines, int most) {
  Chosen rows;
  for (const Line& line : lines) {
    if (is_row(line) && std::ssize(rows) < most) rows.push_back(&line);
  }
  return rows;
}

/// `lines` starts with a row.
int size_at(Lines lines) {
  int height = count_while(lines, [](const Line& line) { return !is_gap(line); });
  while (!is_row(lines[height - 1])) --height;
  const int enough = std::clamp(static_cast<int>(lines[0].cells.size()), 4, kMaxSize);
  const bool ragged = lines[0].delimiter != '\0' || lines[0].kind == LineKind::scrap;
  Chosen rows = ragged ? first_rows(lines.first(height), kMaxSize) : first_rows(lines, enough);
  // A ragged table's first row may be too short to have a delimiter.
  std::ranges::stable_partition(rows, [](const Line* row) { return row->delimiter != '\0'; });
  return grid_size_for(rows, height);
}

bool uses_1_to_4(const Line& line) {
  return line.cells.size() == 16 && std::ranges::all_of(line.cells, [](const Token& cell) {
           return is_blank_mark(cell.symbol) || is_among(cell.symbol, "01234xX");
         });
}

/// A repeated digit shows that it is no row of a 16x16.
bool is_surely_4x4(const Line& line) {
  return uses_1_to_4(line) &&
         std::ranges::any_of(std::u32string_view(U"1234"), [&](char32_t digit) {
           return std::ranges::count(line.cells, digit, &Token::symbol) > 1;
         });
}

Draft draft_of_line(Line line) {
  return {.cells = std::move(line.cells),
          .line = line.number,
          .title = std::move(line.text),
          .sequel = line.sequel,
          .variant = std::move(line.variant)};
}

/// Whether nothing parts the rows, or the breaks come after every band.
bool is_banded(const Chosen& rows) {
  const auto size = static_cast<int>(rows.size());
  const auto breaks_before = [&](int row) { return rows[row] != rows[row - 1] + 1; };
  int band = 1;
  while (band < size && !breaks_before(band)) ++band;
  for (int row = 1; row < size; ++row) {
    if (size % band != 0 || breaks_before(row) != (row % band == 0)) return false;
  }
  return true;
}

std::optional<Chosen> choose_banded(Lines lines, int size) {
  Chosen rows = first_rows(lines, size);
  if (std::ssize(rows) < size || !is_banded(rows)) return std::nullopt;
  return rows;
}

/// Where a paragraph has all its rows without the fillers, those only make room.
std::optional<Chosen> choose_without_spacers(Lines lines, int size) {
  Chosen rows = first_rows(lines.first(count_while(lines, std::not_fn(is_gap))), size + 1);
  return std::ssize(rows) == size ? std::optional(std::move(rows)) : std::nullopt;
}

/// Whether a filler could be a row of blanks among these rows: a rule of dashes cannot be where
/// blanks are dots.
bool could_be_row(const Line& filler, const Chosen& rows, int size) {
  if (!is_filler(filler)) return false;
  const char32_t blank = filler.cells[0].symbol;
  if (blank != Token::kEmptyField && std::ssize(filler.cells) != size) return false;
  return std::ranges::any_of(rows, [&](const Line* row) {
    return std::ranges::count(row->cells, blank, &Token::symbol) > 0;
  });
}

/// The first rows, if with fillers as rows of blanks the gaps come after every band.
std::optional<Chosen> choose_banded_with_blanks(Lines lines, int size) {
  const Chosen firm = first_rows(lines, size);
  Chosen rows;
  for (const Line& line : lines) {
    if (std::ssize(rows) < size && (is_row(line) || could_be_row(line, firm, size)))
      rows.push_back(&line);
  }
  if (std::ssize(rows) < size || rows.back() - rows.front() < size || !is_banded(rows) ||
      std::ranges::none_of(rows, [](const Line* row) { return is_row(*row); }))
    return std::nullopt;
  return rows;
}

/// The first rows with fillers among them, or before `start`, as rows of blanks.
std::optional<Chosen> choose_with_blanks(Lines lines, int start, int size) {
  const Chosen firm = first_rows(lines, size);
  Chosen before;
  Chosen rows;
  for (const Line& line : lines) {
    if (is_gap(line) && &line > &lines[start]) break;
    if (is_gap(line)) before.clear();
    if (is_row(line) || could_be_row(line, firm, size))
      (&line < &lines[start] ? before : rows).push_back(&line);
  }
  if (std::ssize(rows) > size) rows.resize(size);
  int span = static_cast<int>(rows.size());
  while (!is_row(*rows[span - 1])) --span;
  const int missing = size - span;
  const int above = static_cast<int>(before.size());
  const int below = static_cast<int>(rows.size()) - span;
  // With spare empty lines on both sides, the grid could lie anywhere among them.
  if (above + below < missing || (above > 0 && below > 0 && above + below > missing))
    return std::nullopt;
  rows.insert(rows.begin(), before.end() - (missing - below), before.end());
  return rows;
}

/// How many lines make up a grid that cannot be completed: the paragraphs that would fit in it.
int broken_length(Lines lines, int size) {
  int length = 0;
  int rows = 0;
  while (length < length_of(lines)) {
    const int paragraph = count_while(lines.subspan(length), is_row);
    if (length > 0 && rows + paragraph > size) break;
    rows += paragraph;
    length += paragraph;
    length += count_while(lines.subspan(length), std::not_fn(is_row));
  }
  return length;
}

Draft broken_grid(Lines lines, int size) {
  const Chosen rows = first_rows(lines, length_of(lines));
  Draft draft{.line = lines[0].number, .title = lines[0].text, .in_rows = rows.size() > 1};
  for (const Line* row : rows)
    draft.cells.insert(draft.cells.end(), row->cells.begin(), row->cells.end());
  if (rows.size() == 1 && draft.cells.size() > 12) {
    draft.error = wrong_length(draft.cells.size()).message;
  } else if (const int width = static_cast<int>(rows[0]->cells.size());
             std::abs(width - size) > 1 && rows[0]->delimiter == '\0') {
    draft.error = "The text has " + count_of(rows.size(), "row") + " of cells, the first with " +
                  std::to_string(width) + ", and that fits no size of Sudoku.";
  } else {
    const bool fillers = std::ranges::any_of(lines, is_filler) && std::ssize(rows) < size;
    draft.error = "The grid has " + count_of(rows.size(), "row") + ", but a " + dimensions(size) +
                  " grid needs " + std::to_string(size) + "." +
                  (fillers ? " Write the blanks of an empty row as dots or zeros." : "");
  }
  return draft;
}

Draft whole_grid(const Chosen& rows, int size) {
  Draft draft{.line = rows[0]->number, .in_rows = true};
  const Line& first = **std::ranges::find_if(rows, [](const Line* row) { return is_row(*row); });
  draft.sequel = first.sequel;
  draft.box_width = first.box_width;
  for (const Line* row : rows) keep_surer(draft.variant, row->variant);
  // A comment on every row is about the row.
  if (std::ranges::all_of(
          rows, [&](const Line* row) { return row->text.empty() || row->text == first.text; }))
    draft.title = first.text;
  // Where empty lines part the bands, the band's height shows it.
  const bool in_bands = rows.back() - rows.front() >= size;
  if (!in_bands && (is_filler(*rows.front()) || is_filler(*rows.back())))
    draft.warnings.emplace_back(
        "A line with no digit at the grid's edge was taken for a row of blanks.");
  Result<Tokens> cells = join_rows(rows, size, draft.warnings);
  if (cells) {
    draft.cells = std::move(*cells);
  } else {
    draft.error = cells.error().message;
    for (const Line* row : rows)
      draft.cells.insert(draft.cells.end(), row->cells.begin(), row->cells.end());
  }
  return draft;
}

/// A grid whose rows are too few or too many, or are parted where no band ends.
Draft odd_grid(Lines lines, int size) {
  const Chosen rows = first_rows(lines, size + 1);
  if (std::ssize(rows) != size) return broken_grid(lines, size);
  Draft draft = whole_grid(rows, size);
  draft.warnings.emplace_back("An empty line within the grid was skipped.");
  return draft;
}

/// Whether the first line is above a grid and no part of it: the columns' numbers, or the puzzle's.
bool is_heading(Lines lines) {
  const int next = 1 + count_while(lines.subspan(1), std::not_fn(is_row));
  if (next == length_of(lines)) return false;
  const Lines rest = lines.subspan(next);
  // A benchmark's file starts with several lone numbers.
  if (lines[0].cells.size() == 1 && rest[0].cells.size() == 1 && next == 1 && is_heading(rest))
    return true;
  const int size = size_at(rest);
  const bool narrow = lines[0].delimiter == '\0' && 2 * std::ssize(lines[0].cells) <= size;
  if (!narrow && !is_column_header(lines[0])) return false;
  const std::optional<Chosen> rows = choose_banded(rest, size);
  if (!rows) return false;
  const int end = static_cast<int>(rows->back() - lines.data()) + 1;
  return end == length_of(lines) || !is_row(lines[end]) || is_column_header(lines[end]);
}

}  // namespace

void Assembler::add(Line line, std::vector<Draft>& drafts) {
  const bool idle = row_count() == 0;
  if (idle && is_surely_4x4(line)) {
    lines_.clear();
    return drafts.push_back(draft_of_line(std::move(line)));
  }
  const bool gap = is_gap(line);
  if (gap && idle) return lines_.clear();
  if (gap && is_gap(lines_.back())) return;
  // No grid has more rows of blanks than this.
  const bool long_run = length_of(lines_) > kMaxSize &&
                        std::ranges::none_of(Lines(lines_).last(kMaxSize + 1), is_row);
  if (long_run && !is_row(line)) return;
  lines_.push_back(std::move(line));
  while (row_count() > 3 * kMaxSize || (gap && row_count() > 0 && !wants_row())) take_grid(drafts);
}

void Assembler::flush(std::vector<Draft>& drafts) {
  while (row_count() > 0) take_grid(drafts);
  lines_.clear();
}

bool Assembler::wants_row() const {
  const int rows = row_count();
  const Lines lines(lines_);
  return rows > 0 && rows < kMaxSize &&
         rows < size_at(lines.subspan(count_while(lines, std::not_fn(is_row))));
}

int Assembler::row_count() const { return static_cast<int>(std::ranges::count_if(lines_, is_row)); }

bool Assembler::holds_4x4_lines() const {
  const Chosen rows = first_rows(lines_, 16);
  if (box_) return box_->size() == 4;
  const auto count = [&](auto test) {
    return std::ranges::count_if(rows, [&](const Line* row) { return test(*row); });
  };
  const bool framed = rows.size() == 16 && rows[0]->box_width > 0;
  const auto full_width = count([](const Line& row) { return row.cells.size() == 16; });
  return (full_width > 0 && count(uses_1_to_4) == full_width && !framed) ||
         2 * count(is_surely_4x4) >= std::ssize(rows);
}

void Assembler::take_grid(std::vector<Draft>& drafts) {
  const int start = count_while(lines_, std::not_fn(is_row));
  const Lines body = Lines(lines_).subspan(start);
  const int size = size_at(body);
  int used = 1;
  if (size == 16 && holds_4x4_lines()) {
    drafts.push_back(draft_of_line(body[0]));
  } else if (!is_heading(body)) {
    std::optional<Chosen> rows = choose_banded(body, size);
    if (!rows) rows = choose_without_spacers(body, size);
    if (!rows) rows = choose_with_blanks(lines_, start, size);
    for (int first = start; first >= 0 && !rows; --first)
      rows = choose_banded_with_blanks(Lines(lines_).subspan(first), size);
    if (rows) used = static_cast<int>(rows->back() - body.data()) + 1;
    // Rows left over could as well belong at the top.
    const int extra = rows ? count_while(body.subspan(used), is_row) : 0;
    const bool overfull = extra > 0 && 2 * extra <= size && !is_column_header(body[used]) &&
                          2 * std::ssize(body[used].cells) > size;
    if (!rows || overfull) used = rows ? used + extra : broken_length(body, size);
    drafts.push_back(rows && !overfull ? whole_grid(*rows, size)
                                       : odd_grid(body.first(used), size));
  }
  lines_.erase(lines_.begin(), lines_.begin() + start + used);
}

}  // namespace evodoku
