#include <algorithm>
#include <cstddef>
#include <optional>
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
  std::erase(line, ' ');
  return marks_in(line);
}

/// A spreadsheet's row, in which an empty field is a blank. Nothing if the line is not one.
std::optional<Cells> fields_in(std::string_view line) {
  for (const char separator : {'\t', ',', ';'}) {
    const std::vector<std::string_view> fields = split(line, separator);
    const auto is_mark = [](std::string_view field) { return marks_in(trim(field)).size() <= 1; };
    if (fields.size() < 4 || !std::ranges::all_of(fields, is_mark)) continue;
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

class PatternReader {
 public:
  PatternReader(std::string_view text, int size) : side_(size) {
    for (const std::string_view line : split(text, '\n')) lines_.push_back(fold_to_ascii(line));
  }

  Result<std::vector<ListedPattern>> read() {
    std::vector<ListedPattern> all;
    while (at_ < lines_.size()) {
      const std::string& line = lines_[at_];
      const std::size_t first = at_;
      std::optional<Cells> cells = whole_pattern(line);
      if (cells) {
        ++at_;
      } else if (!is_row(at_)) {
        ++at_;
        continue;
      } else if (Result<Cells> grid = read_grid()) {
        cells = std::move(*grid);
      } else {
        return Error{"Line " + with_commas(std::min(at_, lines_.size() - 1) + 1) + ": " +
                     grid.error().message};
      }
      all.push_back({std::move(*cells), first + 1});
    }
    if (all.empty()) return Error{"It holds no pattern."};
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

  Result<Cells> read_grid() {
    std::vector<std::size_t> rows;
    for (std::size_t at = at_; at < lines_.size() && rows.size() < kLargestSize; ++at) {
      if (is_heading(lines_[at]) ||
          (lines_[at].empty() && !rows.empty() && !spaces_are_blanks(rows)))
        break;
      if (!is_rule(lines_[at])) rows.push_back(at);
    }
    const bool by_place = spaces_are_blanks(rows);
    const auto cells_of = [&](const std::string& line) {
      return fields_in(line).value_or(by_place ? marks_in(line) : marks_between_spaces(line));
    };
    // An editor may have cut the spaces from the lines' ends.
    std::size_t side = side_ != 0 ? side_ : by_place ? 9 : cells_of(lines_[at_]).size();
    if (side_ == 0 && by_place && is_side(cells_of(lines_[at_]).size()) &&
        std::ranges::all_of(rows, [&](std::size_t at) {
          return lines_[at].empty() || cells_of(lines_[at]).size() == cells_of(lines_[at_]).size();
        }))
      side = cells_of(lines_[at_]).size();
    if (!is_side(side))
      return Error{"It has " + count_of(side, "cell") +
                   ", which is neither a row nor a whole grid of a size up to 16."};
    if (by_place && at_ > 0 && marks_in(lines_[at_ - 1]).size() >= side &&
        trim(lines_[at_ - 1]).empty())
      --at_;

    Cells cells;
    for (std::size_t row = 0; row < side; ++at_) {
      if (at_ >= lines_.size() || is_heading(lines_[at_]) ||
          (at_ + 1 == lines_.size() && lines_[at_].empty()))
        return Error{"The grid ends after " + count_of(row, "row") + ", and needs " +
                     with_commas(side) +
                     (by_place ? ". Write . for the cells of an empty row." : ".")};
      if (is_rule(lines_[at_]) || (!by_place && !is_row(at_))) continue;
      Cells own = cells_of(lines_[at_]);
      while (by_place && own.size() > side && !own.back()) own.pop_back();
      if (own.size() > side || (own.size() < side && !by_place))
        return Error{"The row has " + count_of(own.size(), "cell") + ", not " + with_commas(side) +
                     "."};
      own.resize(side);
      cells.insert(cells.end(), own.begin(), own.end());
      ++row;
    }
    return cells;
  }

  /// They are if the rows have no other blank, as a row's own marks could not fill it.
  bool spaces_are_blanks(const std::vector<std::size_t>& rows) const {
    return std::ranges::none_of(rows, [&](std::size_t at) {
      return lines_[at].find_first_of(".0-_") != kNowhere || fields_in(lines_[at]);
    });
  }

  std::vector<std::string> lines_;
  std::size_t side_;
  std::size_t at_ = 0;
};

}  // namespace

Result<std::vector<ListedPattern>> read_patterns(std::string_view text, int size) {
  return PatternReader(text, size).read();
}

}  // namespace evodoku::setter
