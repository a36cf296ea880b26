#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/rules.hpp"

// Signs in the text around a puzzle that it has more rules than were read. Solved without them it
// would get a wrong answer, so a sure sign refuses the puzzle and a doubtful one becomes its
// Evidence.

namespace evodoku {

struct Variant {
  /// Such as "diagonal". Empty if the text only reads like some rule.
  std::string rule;
  /// The text that says so.
  std::string evidence;
  bool certain = true;
  /// The other rules that are named.
  std::vector<std::string> others{};
  /// A jigsaw's regions, a symbol for each cell, if the text draws them.
  std::string map{};

  /// Nothing if a puzzle with these rules has all that are named.
  std::optional<Variant> beyond(const Rules& rules) const;
  std::string refusal() const;
  /// A sentence for Evidence.
  std::string doubt() const;
};

/// Keeps the first sure sign, or else the first, and what the other adds.
void keep_surer(std::optional<Variant>& kept, std::optional<Variant> other);

/// In a title, a comment, a sentence or an address.
std::optional<Variant> variant_in_words(std::string_view text);

/// Whether a key, or a column's heading, could bring a rule with a list as its value.
bool may_list_rules(std::string_view key);
/// In a key and its value. A list counts as its items with spaces between.
std::optional<Variant> variant_in_field(std::string_view key, std::string_view value,
                                        bool is_list = false);

/// Whether the symbols, one a cell, mark out regions or cages instead of giving digits.
bool is_region_map(std::string_view cells);
/// In such a map. Nothing if it shows the ordinary boxes.
std::optional<Variant> variant_in_map(std::string_view cells);

}  // namespace evodoku
