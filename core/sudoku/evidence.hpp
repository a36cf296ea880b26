#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "base/digest.hpp"
#include "sudoku/digits.hpp"

namespace evodoku {

/// What came with a puzzle and bears on whether its rules were all read. It goes wherever the
/// puzzle does, and changes no run. exact/doubt.hpp weighs it.
struct Evidence {
  static constexpr std::size_t kLongest = 1000;

  /// Sentences for the user on the text and drawings that no rule explains. It may be empty.
  std::string unread{};
  /// From answer_digest(), if the setter gave a solution. That itself is not kept, so no run can
  /// see it.
  std::optional<std::uint64_t> answer{};

  /// Once its givens have been edited, a puzzle is no longer the setter's.
  bool has_answer_for(GridView givens) const;

  bool operator==(const Evidence&) const = default;
};

/// Half for the givens, and half for their solution.
inline std::uint64_t answer_digest(GridView givens, GridView solution) {
  const auto half = [](GridView grid) {
    Digest digest;
    digest.add(grid);
    return digest.value() >> 32;
  };
  return half(givens) << 32 | half(solution);
}

inline bool Evidence::has_answer_for(GridView givens) const {
  return answer && *answer >> 32 == answer_digest(givens, {}) >> 32;
}

}  // namespace evodoku
