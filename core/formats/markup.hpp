#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace evodoku {

/// Turns the rows of HTML tables into the lines that the same puzzles would have in plain text.
class MarkupScanner {
 public:
  /// Returns false, having done nothing, if the line has no part of one.
  bool scan(std::string_view text, std::vector<std::string>& lines);

 private:
  void take_tag(std::string_view tag, std::vector<std::string>& lines);
  void end_row(std::vector<std::string>& lines);

  /// The open row's cells, with tabs between.
  std::string row_;
  bool in_row_ = false;
  bool has_cell_ = false;
};

}  // namespace evodoku
