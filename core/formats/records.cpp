#include "formats/records.hpp"

#include <algorithm>

#include "base/csv.hpp"
#include "base/decode.hpp"
#include "formats/classify.hpp"
#include "formats/labels.hpp"

namespace evodoku {

std::optional<RecordHeader> RecordHeader::parse(std::string_view line) {
  RecordHeader header;
  header.separator_ = csv_separator(line);
  header.names_ = csv_fields(line, header.separator_);
  const std::vector<std::string>& names = header.names_;
  const auto column = [&](auto test) {
    const auto found = std::ranges::find_if(names, test);
    return found == names.end() ? kNowhere : static_cast<std::size_t>(found - names.begin());
  };
  header.puzzle_ = column(names_puzzle);
  header.title_ = column(names_title);
  header.solution_ = column(names_progress);
  // A title may have a comma too, but then a space follows, and its parts name no columns.
  const bool named = header.title_ != kNowhere || header.names_puzzles() ||
                     (header.solution_ != kNowhere && !contains(names[0], " "));
  if (names.size() < 2 || (!named && contains(line, ", "))) return std::nullopt;
  return header;
}

bool RecordHeader::continues(std::string_view record) const {
  constexpr std::size_t kLongestRecord = 8000;
  return (names_puzzles() || title_ != kNowhere) && contains(record, "\"") &&
         record.size() < kLongestRecord && csv_continues(record, separator_);
}

bool RecordHeader::is_cut_off(std::string_view record) const {
  const std::vector<std::string_view> lines = split(record, '\n');
  const auto is_record = [&](std::string_view line) {
    return std::ranges::any_of(csv_fields(line, separator_), is_puzzle_word);
  };
  return csv_continues(record, separator_) || std::ranges::count_if(lines, is_record) > 1;
}

std::string RecordHeader::without_prose(std::string_view record) const {
  const bool may_have_prose =
      title_ != kNowhere || (names_puzzles() && record.find_first_of(" #\n") != kNowhere);
  const bool comment = record.starts_with('#') && (record.size() < 2 || !is_digit(record[1]));
  if (!may_have_prose || comment) return std::string(record);
  const std::vector<std::string> fields = csv_fields(record, separator_);
  if (fields.size() > names_.size()) return std::string(record);
  std::string rest;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const bool prose = i == title_ || (names_puzzles() && i != puzzle_ &&
                                       fields[i].find_first_of(" #\n") != kNowhere);
    if (!prose) rest.append(rest.empty() ? "" : " ").append(fields[i]);
  }
  std::ranges::replace(rest, '\n', ' ');
  const auto holds_puzzle = [](std::string_view text) {
    std::vector<Line> found;
    classify(fold_to_ascii(text), text, found);
    return found.back().kind == LineKind::puzzle || found.back().kind == LineKind::link;
  };
  // Its rows may have spaces between, and then it must stand alone.
  if (puzzle_ < fields.size() && fields[puzzle_].find_first_of(" ,\n") != kNowhere) {
    std::string cells = fields[puzzle_];
    std::ranges::replace(cells, '\n', ' ');
    if (holds_puzzle(cells)) return cells;
  }
  return holds_puzzle(rest) ? rest : std::string(record);
}

void RecordHeader::describe(Line& puzzle, std::string_view record) const {
  const std::vector<std::string> fields = csv_fields(record, separator_);
  if (fields.size() == names_.size()) puzzle.variant.reset();
  for (std::size_t i = 0; i < std::min(fields.size(), names_.size()); ++i)
    keep_surer(puzzle.variant, variant_in_field(names_[i], fields[i]));
  const auto field = [&](std::size_t column) {
    return column < fields.size() ? std::string_view(fields[column]) : std::string_view();
  };
  if (title_ != kNowhere) puzzle.text = as_title(field(title_));
  const auto is_symbol = [](char c, const Token& cell) {
    return cell.symbol == static_cast<char32_t>(c);
  };
  if (fields.size() > 1 && !puzzle.imported &&
      std::ranges::equal(field(solution_), puzzle.cells, is_symbol) &&
      std::ranges::count(fields, field(solution_)) == 1) {
    puzzle = {.kind = LineKind::error,
              .text = "The record has a solution but no puzzle.",
              .number = puzzle.number};
  }
}

}  // namespace evodoku
