#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "base/decode.hpp"

namespace evodoku {

/// Gathers the lines of one JSON object, since only the whole of it shows whether it is another
/// program's puzzle. It gives up at a length that no such puzzle has.
class Document {
 public:
  bool is_open() const { return !lines_.empty(); }
  /// Returns whether that was its last line.
  bool add(const SourceLine& line);

  /// Then it has kept only the start, and has skipped the rest.
  bool is_too_large() const { return too_large_; }
  const std::string& text() const { return text_; }
  std::uint64_t first_number() const { return lines_.front().second; }
  /// The lines as they came, for reading in the usual way. They point into the text.
  std::vector<SourceLine> lines() const;

 private:
  std::string text_;
  /// Each one's length and number.
  std::vector<std::pair<std::size_t, std::uint64_t>> lines_;
  std::int64_t depth_ = 0;
  /// Of the string that is open, or 0.
  std::size_t string_length_ = 0;
  std::size_t longest_string_ = 0;
  bool escaped_ = false;
  bool too_large_ = false;
};

}  // namespace evodoku
