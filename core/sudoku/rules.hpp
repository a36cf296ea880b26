#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "sudoku/digits.hpp"

// The rules that a variant adds to Sudoku. docs/variants.md says what each clue's cells and values
// are.

namespace evodoku {

/// In the order of rule_table().
enum class Rule : std::uint8_t {
  jigsaw,
  diagonal,
  extra_region,
  disjoint_groups,
  anti_knight,
  anti_king,
  non_consecutive,
  killer,
  little_killer,
  arrow,
  sandwich,
  thermometer,
  difference,
  ratio,
  negative_ratio,
  xv,
  negative_xv,
  odd,
  even,
  minimum,
  maximum,
  renban,
  whispers,
  palindrome,
  between,
  clone,
  quadruple,
};

/// One use of a rule, such as one cage.
struct Clue {
  Rule rule{};
  std::vector<Cell> cells{};
  std::vector<int> values{};

  bool operator==(const Clue&) const = default;
};

/// Empty for plain Sudoku.
using Rules = std::vector<Clue>;

/// The values of a diagonal.
constexpr int kFalling = 1;
constexpr int kRising = 2;

/// How a rule's clues are drawn.
enum class Figure : std::uint8_t {
  none,
  walls,
  diagonal,
  shading,
  cage,
  outside,
  arrow,
  thermometer,
  white_dot,
  black_dot,
  letter,
  disc,
  square,
  inward,
  outward,
  purple_line,
  green_line,
  grey_line,
  ringed_line,
  twins,
  corner,
};

class Builder;

struct RuleInfo {
  struct Range {
    int least = 0;
    int most = 0;
  };

  /// In links and JSON.
  std::string_view name;
  /// What one clue is called.
  std::string_view noun;
  /// The rule, for a player.
  std::string_view words;
  /// How many of each a clue has.
  Range cells;
  Range values;
  /// Puts a clue in terms of the primitives.
  void (*build)(const Clue& clue, Builder& builder);
  Figure figure;
  /// What f-puzzles and sudoku.coach call it.
  std::string_view f_puzzles{};
  std::string_view coach{};
};

std::span<const RuleInfo> rule_table();
inline const RuleInfo& info_of(Rule rule) { return rule_table()[static_cast<int>(rule)]; }

/// One form for one puzzle: ordered by rule, and with no cell twice where that means nothing.
Rules normalised(Rules rules);
/// Whether normalised clues are well formed for a grid of this size. Regions may still be uneven.
Failure check_clues(const Rules& rules, int size);

bool has_rule(const Rules& rules, Rule rule);
/// Each once, such as {"killer"}.
std::vector<std::string> rule_names(const Rules& rules);
/// A sentence for each.
std::vector<std::string> rules_in_words(const Rules& rules);
/// Those sentences as one paragraph.
std::string rules_text(const Rules& rules);
/// "the cage of 12 at r1c3", "the anti-king rule".
std::string clue_in_words(const Clue& clue, int size);

/// `map` has a label for each cell. Cells with the same label form a region.
Rules jigsaw_of(std::span<const int> map);
/// For each cell, the number of its jigsaw region, or -1.
std::vector<int> region_map(const Rules& rules, int size);
inline Rules both_diagonals() {
  return {{Rule::diagonal, {}, {kFalling}}, {Rule::diagonal, {}, {kRising}}};
}
/// Windoku's four regions, on a 9x9.
Rules windows();

}  // namespace evodoku
