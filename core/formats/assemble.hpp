#pragma once

#include <optional>
#include <vector>

#include "formats/interpret.hpp"
#include "formats/line_kind.hpp"
#include "sudoku/geometry.hpp"

namespace evodoku {

/// The reader's step that gathers rows into grids. It looks a few grids ahead and no further.
class Assembler {
 public:
  explicit Assembler(std::optional<BoxShape> box) : box_(box) {}

  /// Takes a row, a scrap, a filler or a gap, and appends the grids that it settles.
  void add(Line line, std::vector<Draft>& drafts);
  /// No more rows follow directly.
  void flush(std::vector<Draft>& drafts);

  /// Whether a grid has begun and lacks rows, so that even a scrap would be one of them.
  bool wants_row() const;

 private:
  int row_count() const;
  void take_grid(std::vector<Draft>& drafts);
  bool holds_4x4_lines() const;

  std::optional<BoxShape> box_;
  std::vector<Line> lines_;
};

}  // namespace evodoku
