#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace evodoku {

Error error_at_line(int line, const std::string& message);

/// Steps through the lines of an instance's file, past blanks, comments and a spreadsheet's totals.
class InstanceLines {
 public:
  /// Its lines end in LF. It must outlive the result. It fails if the file is empty, or its numbers
  /// could be read in two ways.
  static Result<InstanceLines> of(std::string_view file);

  void next();
  bool ended() const { return text_.empty(); }

  std::string_view text() const { return text_; }
  /// At the end, that of the last line with anything on it.
  int number() const { return number_; }
  Error error(const std::string& message) const { return error_at_line(number_, message); }

  /// Split as CSV or else at spaces, and freed of quotes, brackets and decimal commas.
  std::vector<std::string> fields() const;

 private:
  explicit InstanceLines(std::string_view file) : rest_(file) { next(); }
  std::vector<std::string> fields_as_written() const;
  Failure check_decimal_marks() const;

  std::string_view rest_;
  std::string_view text_;
  /// That of most lines.
  char separator_ = '\0';
  int passed_ = 0;
  int number_ = 1;
};

std::string in_capitals(std::string_view text);

/// Where a header row has one of these names, which are in capitals.
std::optional<std::size_t> column_named(const std::vector<std::string>& header,
                                        std::initializer_list<std::string_view> names);

bool has_number(const std::vector<std::string>& fields);

}  // namespace evodoku
