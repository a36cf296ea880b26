#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/line_kind.hpp"

namespace evodoku {

/// The header of a table that has a puzzle in each row, and what it makes of those rows.
class RecordHeader {
 public:
  /// Nothing if the line is no header.
  static std::optional<RecordHeader> parse(std::string_view line);

  /// Whether a column is said to hold the puzzles.
  bool names_puzzles() const { return puzzle_ != kNowhere; }
  /// Whether the next line belongs to this record.
  bool continues(std::string_view record) const;
  /// Whether several lines fail to make one record, as after a stray quote.
  bool is_cut_off(std::string_view record) const;
  /// The record without its title and other prose, in which anything might look like a comment or
  /// a list. Any other line comes back as it is.
  std::string without_prose(std::string_view record) const;
  /// Gives the record's one puzzle its title and rules, or makes an error of it.
  void describe(Line& puzzle, std::string_view record) const;

 private:
  char separator_ = ',';
  std::vector<std::string> names_;
  std::size_t puzzle_ = kNowhere;
  std::size_t title_ = kNowhere;
  std::size_t solution_ = kNowhere;
};

}  // namespace evodoku
