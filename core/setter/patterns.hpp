#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "base/result.hpp"

// Shapes for a puzzle's givens: some that are ready, and those of a file.

namespace evodoku::setter {

constexpr bool is_blank_mark(char32_t mark) {
  return mark == '.' || mark == '0' || mark == '-' || mark == '_' || mark == ' ';
}

/// For a plain 9x9.
struct ReadyPattern {
  std::string_view name;
  /// Three octal digits a row, with a bit for each cell.
  std::string_view rows;
  /// The givens that it needs besides.
  int extra = 0;

  std::vector<bool> cells() const;
};

std::span<const ReadyPattern> ready_patterns();
const ReadyPattern* find_pattern(std::string_view name);

struct ListedPattern {
  std::vector<bool> cells;
  /// Where it starts, from 1.
  std::size_t line = 0;
};

constexpr std::size_t kLongestPatternFile = 4'000'000;

/// Each on one line, or as a grid. `size` is the grids' side, or 0 if that is not known.
Result<std::vector<ListedPattern>> read_patterns(std::string_view text, int size);

}  // namespace evodoku::setter
