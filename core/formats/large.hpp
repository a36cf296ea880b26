#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/decode.hpp"
#include "formats/imported.hpp"

// Grids above 25x25, which are written as numbers and packed in links.

namespace evodoku {

/// "36x36-" and then, in base 64, a bit for each cell, with its digit after it if that is set.
std::string pack_grid(GridView grid);
bool is_packed_grid(std::string_view text);
Result<Grid> unpack_grid(std::string_view text);

/// A whole large grid on one line, if the line is that or a damaged one.
std::optional<Result<Imported>> read_large_line(std::string_view text);

/// Gathers lines that may be the rows of a large grid. Only all of them show whether they are, as a
/// row of 81 numbers is also a 9x9.
class LargeRows {
 public:
  /// Returns whether it keeps the line, of which `folded` is the ASCII form.
  bool add(const SourceLine& line, std::string_view folded);
  bool is_open() const { return lines_.size() > 0; }
  bool is_full() const { return size_ > 0 && rows_ == size_; }
  /// Whether what it has can be nothing smaller.
  bool is_sure() const { return sure_; }
  bool may_be_small_puzzles() const { return !sure_ && rows_ > 0; }

  /// Only if it is sure.
  Result<Imported> read() const;
  std::vector<SourceLine> lines() const { return lines_.all(); }

 private:
  bool add_header(std::string_view text);
  bool add_row(std::string_view text, std::uint64_t number);

  HeldLines lines_;
  /// From the header of an instance file, or else from the first row.
  int size_ = 0;
  int rows_ = 0;
  int box_width_ = 0;
  bool has_header_ = false;
  bool sure_ = false;
  std::vector<int> values_;
  Failure fault_;
};

}  // namespace evodoku
