#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sudoku/candidates.hpp"

namespace evodoku::hints {

struct Placement {
  int cell = 0;
  Digit digit = kBlank;

  bool operator==(const Placement&) const = default;
};

/// Some digits of one cell.
struct Marks {
  int cell = 0;
  DigitSet digits = 0;
};

/// A digit that follows from those before it in a chain.
struct Inference {
  Placement placed;
  /// The unit in which it has no other place, or -1 if its cell has no other digit.
  int unit = -1;
  /// The latest of those that it follows from, or -1.
  int after = -1;
};

/// One deduction, in words and as a picture.
struct Step {
  std::string_view technique;
  std::string text{};
  /// Where it happens.
  std::vector<int> units{};
  std::vector<int> cells{};
  /// The candidates that make the pattern, and those that it rules out.
  std::vector<Marks> pattern{};
  std::vector<Marks> struck{};
  /// The first is only supposed.
  std::vector<Inference> chain{};
  /// The digits whose absence it rests on.
  std::vector<Marks> premises{};
  /// Every cell's candidates before it. Empty where the placed digits are enough to see it.
  std::vector<DigitSet> candidates{};
};

/// A position, and the names for what is in it.
struct Board {
  Candidates marks;
  Symbols symbols;

  const Geometry& geometry() const { return marks.geometry(); }
  std::string name(int cell) const { return geometry().cell_name(cell); }
  /// "3, 5 and 7".
  std::string digits_in_words(DigitSet digits, std::string_view last = "and") const;
  std::string cells_in_words(const std::vector<Marks>& cells, std::string_view last = "and") const;

  /// Those of the cells that still have some of the digits, with these.
  std::vector<Marks> holders(std::span<const Cell> cells, DigitSet digits) const;
  /// That the digits have no place in the unit but those in `pattern`.
  void add_confinement(Step& step, int unit, DigitSet digits) const;
};

}  // namespace evodoku::hints
