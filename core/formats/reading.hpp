#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "sudoku/sheet.hpp"

namespace evodoku {

/// Which symbols stand for the values. The names are those of a 16x16; each fits any size.
enum class Alphabet : std::uint8_t {
  automatic,
  from_one,   // 1-G
  from_zero,  // 0-F
  letters,    // A-P
};

/// "auto", "1-G", "0-F" or "A-P".
std::string_view to_string(Alphabet alphabet);
/// Takes those names, and those of other sizes, such as "A-Y".
Result<Alphabet> parse_alphabet(std::string_view text);

/// What settles an ambiguous text.
struct ReadOptions {
  std::optional<BoxShape> box{};
  Alphabet alphabet = Alphabet::automatic;
  /// A Wordoku's letters in order, in place of an alphabet.
  std::string letters{};
};

/// For reading more digits of the same puzzle.
ReadOptions options_like(BoxShape shape, const Symbols& symbols);

/// An empty box or alphabet is one that was not given.
Result<ReadOptions> parse_read_options(std::string_view box, std::string_view alphabet);

/// One entry of a text: a puzzle, a link of ours, or the reason why it is neither.
struct Reading {
  std::optional<Puzzle> puzzle{};
  /// The progress that came with the puzzle, as Sheet has it.
  Grid entries{};
  PencilMarks marks{};
  /// With an error, the grid, if all that is wrong with it is a clash.
  std::optional<Sheet> clashing{};
  /// For settings/ to parse.
  std::string link{};
  std::string error{};
  /// With an error, the start of the text that caused it.
  std::string text{};
  /// Where it starts, from 1; 0 for an error about the whole text.
  std::uint64_t line = 0;
  /// Valid UTF-8 with no control character. Empty if the text gives none.
  std::string title{};
  std::vector<std::string> warnings{};

  /// The puzzle, which it must have, with that progress.
  Sheet sheet() const;

  bool operator==(const Reading&) const = default;
};

}  // namespace evodoku
