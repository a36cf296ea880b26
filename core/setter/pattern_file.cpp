#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/decode.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "setter/order.hpp"
#include "setter/patterns.hpp"

namespace evodoku::setter {
namespace {

using Cells = std::vector<bool>;

bool is_side(std::size_t count) {
  return count <= kLargestSize && default_shape(static_cast<int>(count));
}

/// One for each character, but for a frame's.
Cells marks_in(std::string_view line) {
  Cells cells;
  while (!line.empty()) {
    const char32_t mark = take_code_point(line);
    if (mark != '|') cells.push_back(!is_blank_mark(mark));
  }
  return cells;
}

/// Where a blank has a mark of its own, spaces only set the cells apart.
Cells marks_between_spaces(std::string line) {
  std::erase_if(line, is_space);
  return marks_in(line);
}

/// A spreadsheet's row, in which an empty field is a blank. Nothing if the line is not one.
std::optional<Cells> fields_in(std::string_view line, std::size_t least = 4) {
  for (const char separator : {'\t', ',', ';'}) {
    const std::vector<std::string_view> fields = split(line, separator);
    const auto is_mark = [](std::string_view field) { return marks_in(trim(field)).size() <= 1; };
    if (fields.size() < least || !std::ranges::all_of(fields, is_mark)) continue;
    Cells cells;
    for (const std::string_view field : fields)
      cells.push_back(!trim(field).empty() && marks_in(trim(field))[0]);
    return cells;
  }
  return std::nullopt;
}

bool is_rule(std::string_view line) {
  const bool joins = line.find_first_of("+=") != kNowhere && line.find_first_of("-=") != kNowhere;
  return line.find_first_not_of("-+=| ") == kNowhere &&
         (contains(line, "==") || (joins && line.size() > 9 && contains(line, "---")));
}

/// A title or a comment. Unlike a row, it has letters that differ, or a word beside a number.
bool is_heading(std::string_view line) {
  if (line.starts_with("```")) return true;
  std::string letters;
  for (const char c : line) {
    if (is_letter(c) && !contains(letters, std::string(1, to_lower(c)))) letters += to_lower(c);
  }
  const std::vector<std::string_view> words = split(trim(line), ' ');
  const auto is_word = [](std::string_view word) {
    return word.size() > 1 && !std::ranges::all_of(word, [&](char c) { return c == word[0]; }) &&
           std::ranges::count_if(word, [](char c) { return c == '.' || c == '-' || c == '_'; }) < 2;
  };
  const bool has_number = std::ranges::any_of(line, is_digit);
  return !letters.empty() && (letters.size() > 1 || has_number) &&
         std::ranges::any_of(words, is_word) && std::ranges::count(line, '.') < 3;
}

bool is_dashes(std::string_view line) {
  return contains(line, "---") && line.find_first_not_of("-+| ") == kNowhere;
}

/// What stands for a blank in a grid. With none of these, it is a space.
struct Style {
  bool fields = false;
  bool marked = false;
  bool dashes = false;
};

class PatternReader {
 public:
  PatternReader(std::string_view text, int size) : side_(size) {
    for (const std::string_view line : split(text, '\n')) lines_.push_back(fold_to_ascii(line));
    if (lines_.back().empty()) lines_.pop_back();
    for (std::string& line : lines_) {
      // A spreadsheet may quote every field.
      if (contains(line, "\",\"") || contains(line, "\";\"")) std::erase(line, '"');
    }
  }

  Result<std::vector<ListedPattern>> read() {
    std::vector<ListedPattern> all;
    while (at_ < lines_.size()) {
      const std::string& line = lines_[at_];
      const std::size_t first = at_;
      std::optional<Cells> cells = whole_pattern(line);
      if (cells) {
        ++at_;
      } else if (!is_row(at_) || is_initial() || is_frame(line, style_here())) {
        ++at_;
        continue;
      } else if (Result<Cells> grid = read_grid(style_here())) {
        cells = std::move(*grid);
      } else {
        return Error{"Line " + with_commas(std::min(at_, lines_.size() - 1) + 1) + ": " +
                     grid.error().message};
      }
      all.push_back({std::move(*cells), first + 1});
      end_of_latest_ = at_;
    }
    if (all.empty())
      return Error{
          "It holds no pattern. A blank is ., 0, -, _ or a space, and any other mark is a cell to "
          "fill."};
    return all;
  }

 private:
  bool is_row(std::size_t at) const {
    const std::string& line = lines_[at];
    return (!trim(line).empty() || fields_in(line)) && !is_rule(line) && !is_heading(line);
  }

  /// All its cells, and perhaps a comment.
  std::optional<Cells> whole_pattern(const std::string& line) const {
    const std::string first_word(trim(line).substr(0, trim(line).find_first_of(" \t")));
    const std::string rest(trim(trim(line).substr(first_word.size())));
    const bool has_comment =
        rest.empty() || (rest.size() > 1 && is_heading(rest)) || rest.starts_with("# ");
    for (const Cells& cells :
         {fields_in(line).value_or(Cells()), has_comment ? marks_in(first_word) : Cells(),
          marks_in(line), marks_between_spaces(line)}) {
      const std::size_t side = size_for_cells(cells.size()).value_or(0);
      // Without a size, 16 cells are more likely a row with spaces than a whole 4x4.
      if (side_ == 0 ? side > 4 && side <= kLargestSize : side == side_) return cells;
    }
    return std::nullopt;
  }

  /// The lines from here to the next title, or as many as the largest grid could take.
  std::span<const std::string> ahead() const {
    std::size_t end = at_;
    while (end < lines_.size() && end < at_ + std::size_t{2} * kLargestSize &&
           !is_heading(lines_[end]))
      ++end;
    return std::span(lines_).subspan(at_, end - at_);
  }

  Style style_here() const {
    Style style;
    std::size_t rows = 0;
    for (const std::string& line : ahead()) {
      if (line.empty() && rows > 0) break;
      if (is_rule(line) || is_dashes(line) || ++rows > 9) continue;
      style.fields = style.fields || fields_in(line);
      style.dashes = style.dashes || contains(line, "-");
      style.marked = style.marked || line.find_first_of(".0-_") != kNowhere;
    }
    return style;
  }

  /// A line of dashes is an empty row only where other rows have dashes for blanks.
  static bool is_frame(const std::string& line, const Style& style) {
    return is_rule(line) || (is_dashes(line) && !style.dashes);
  }

  /// Every cell has a mark or a field, so the first row gives the size.
  Result<Cells> read_marked(const Style& style) {
    const auto cells_of = [&](const std::string& line) {
      return style.fields ? fields_in(line, 1).value_or(Cells()) : marks_between_spaces(line);
    };
    std::size_t side = side_;
    // A spreadsheet may leave out the empty fields at a row's end.
    for (const std::string& line :
         ahead().first(style.fields ? std::min<std::size_t>(9, ahead().size()) : 1))
      side = side_ != 0 ? side_ : std::max(side, cells_of(line).size());
    if (!is_side(side))
      return Error{"It has " + count_of(side, "cell") +
                   ", which is neither a row nor a whole grid of a size up to 16."};
    Cells cells;
    for (std::size_t row = 0; row < side; ++at_) {
      if (ahead().empty()) return cut_short(row, side, "");
      if (is_frame(lines_[at_], style) || !is_row(at_)) continue;
      Cells own = cells_of(lines_[at_]);
      if (own.size() > side || (own.size() < side && !style.fields))
        return wrong_row(own, side, "");
      own.resize(side);
      cells.insert(cells.end(), own.begin(), own.end());
      ++row;
    }
    return cells;
  }

  /// Of the lines up to the next empty one, if they are as many as each is long.
  std::optional<std::size_t> side_of_square() const {
    const std::span<const std::string> rest = ahead();
    const auto side = static_cast<std::size_t>(std::ranges::find(rest, "") - rest.begin());
    const auto fits = [&](const std::string& line) { return marks_in(line).size() == side; };
    return is_side(side) && std::ranges::all_of(rest.first(side), fits) ? std::optional(side)
                                                                        : std::nullopt;
  }

  /// A space is a blank, and an editor may have cut those at the lines' ends. So an empty line may
  /// be a row, or only a gap.
  Result<Cells> read_drawn(const Style& style) {
    const std::size_t side = side_ != 0 ? side_ : side_of_square().value_or(9);
    std::size_t above = 0;
    while (at_ - above > end_of_latest_ && trim(lines_[at_ - above - 1]).empty()) ++above;
    const std::size_t first = at_;
    Cells cells;
    std::size_t rows = 0;
    std::size_t drawn = 0;
    for (; rows < side && !ahead().empty(); ++at_) {
      if (is_frame(lines_[at_], style)) continue;
      if (contains(lines_[at_], "\t"))
        return Error{"It has a tab, which could be any number of blanks."};
      Cells own = marks_in(lines_[at_]);
      while (own.size() > side && !own.back()) own.pop_back();
      if (own.size() > side)
        return wrong_row(own, side,
                         " A space is a blank here: write . for the blanks if it is not.");
      ++rows;
      if (!trim(lines_[at_]).empty()) drawn = rows;
      own.resize(side);
      cells.insert(cells.end(), own.begin(), own.end());
    }
    // A line of spaces is surely a row.
    const auto is_sure = [&](std::size_t at) { return lines_[at].size() >= side; };
    std::size_t top = 0;
    while (top < above && drawn + top < side && is_sure(first - top - 1)) ++top;
    std::size_t bottom = 0;
    while (drawn + bottom < rows && is_sure(first + drawn + bottom)) ++bottom;
    const std::size_t lacking = side - std::min(side, drawn + top + bottom);
    const std::size_t spare_above = above - top;
    const std::size_t spare_below = rows - drawn - bottom;
    if (spare_above + spare_below < lacking)
      return cut_short(drawn + top + bottom + spare_above + spare_below, side,
                       " Write . for the cells of an empty row, or give the size.");
    if (lacking > 0 && spare_above > 0 && spare_below > 0 && spare_above + spare_below > lacking)
      return Error{
          "It is not clear which empty lines are rows of the grid. Write . for their cells."};
    top += std::min(lacking, spare_above);
    cells.insert(cells.begin(), top * side, false);
    cells.resize(side * side);
    at_ -= rows - std::min(rows, side - top);
    return cells;
  }

  static Error cut_short(std::size_t rows, std::size_t side, std::string_view advice) {
    return {"The grid ends after " + count_of(rows, "row") + ", and needs " + with_commas(side) +
            "." + std::string(advice)};
  }
  static Error wrong_row(const Cells& row, std::size_t side, std::string_view advice) {
    return {"The row has " + count_of(row.size(), "cell") + ", not " + with_commas(side) + "." +
            std::string(advice)};
  }

  /// A lone letter above a drawing in another mark is its title.
  bool is_initial() const {
    const std::string_view own = trim(lines_[at_]);
    const std::span<const std::string> rest = ahead().subspan(1);
    return own.size() == 1 && lines_[at_][0] != ' ' && (is_letter(own[0]) || is_digit(own[0])) &&
           !rest.empty() &&
           std::ranges::none_of(rest.first(std::min<std::size_t>(9, rest.size())),
                                [&](const std::string& line) { return contains(line, own); });
  }

  Result<Cells> read_grid(const Style& style) {
    const std::string edge(trim(lines_[at_]));
    Result<Cells> cells = style.marked || style.fields ? read_marked(style) : read_drawn(style);
    if (cells && edge.size() > 3 && edge == std::string(edge.size(), edge[0]) &&
        !is_blank_mark(edge[0]) && edge == trim(lines_[at_ - 1]) &&
        std::ranges::count(lines_[at_ - 2], edge[0]) == 2 &&
        std::ranges::any_of(std::span(lines_).subspan(at_ - 4, 3), [&](const std::string& line) {
          return line.find_first_not_of(edge + ".0-_ ") != kNowhere;
        })) {
      --at_;
      return Error{"The grid seems to have a frame of " + quote(edge.substr(0, 1)) +
                   ", which would be cells. Take it out."};
    }
    return cells;
  }

  std::vector<std::string> lines_;
  std::size_t side_;
  std::size_t at_ = 0;
  std::size_t end_of_latest_ = 0;
};

}  // namespace

Result<std::vector<ListedPattern>> read_patterns(std::string_view text, int size) {
  return PatternReader(text, size).read();
}

}  // namespace evodoku::setter
