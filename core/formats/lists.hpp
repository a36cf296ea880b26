#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/line_kind.hpp"

namespace evodoku {

/// Reads JSON and the array literals of programming languages, where brackets and not line ends
/// make the rows. It turns them into the lines that the same puzzles would have in plain text.
class ListScanner {
 public:
  /// Returns false, having done nothing, if the line neither opens a list nor lies within one.
  bool scan(std::string_view text, std::uint64_t number, std::vector<Line>& found);
  bool is_open() const { return depth_ > 0; }
  void finish(std::vector<Line>& found);

 private:
  void release(std::vector<Line>& found);
  void take_mark(char c);
  void open();
  void close(char bracket);
  void take_key();
  void note_variant(std::optional<Variant> variant);
  void take_value();
  void take_entries();
  void take_text(std::string_view text, bool keyed);
  void end_cells();
  void hold(Line line);

  std::uint64_t number_ = 0;
  std::uint64_t depth_ = 0;
  /// While this is not 0, the lists from this depth down hold a solution or the like.
  std::uint64_t skip_from_ = 0;
  /// Whether they hold a player's digits, and the record's cells of that kind.
  bool in_entries_ = false;
  Tokens entries_;
  /// If they hold rules: their key, and the first of their values.
  std::string rule_key_;
  std::string rule_values_;
  /// It holds for every puzzle within the brackets at its depth.
  std::optional<Variant> variant_;
  std::uint64_t variant_depth_ = 0;
  bool variant_used_ = false;
  /// The open brackets down to this depth have a puzzle in them.
  std::uint64_t puzzle_depth_ = 0;
  /// The last word or string: a key if a colon follows, or else a value.
  std::string word_;
  bool has_word_ = false;
  /// The key whose value comes next, if any.
  std::string key_;
  bool keyed_ = false;
  /// Whether only spaces have come since a comma or an opening bracket.
  bool awaits_item_ = false;
  Line row_;
  /// A record's lines wait here, because its name may come last.
  std::vector<Line> held_;
  std::string title_;
  bool record_has_puzzle_ = false;
  bool record_has_rows_ = false;
  bool record_ended_ = false;
};

}  // namespace evodoku
