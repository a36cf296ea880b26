#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "formats/variants.hpp"

// What the steps of the reader hand each other.

namespace evodoku {

constexpr bool is_among(char32_t c, std::string_view set) {
  return c < 0x80 && set.find(static_cast<char>(c)) != std::string_view::npos;
}

/// A mark that is a blank in every alphabet, unlike 0 and X.
constexpr bool is_blank_mark(char32_t c) {
  return c == '.' || c == '_' || c == '-' || c == '*' || c == '?' || c == ' ';
}

/// One cell as it was written, before the size and the alphabet give it a meaning.
struct Token {
  static constexpr char32_t kEmptyField = ' ';
  static constexpr char32_t kSeveralDigits = 0x110000;
  /// A field of words among fields that are cells.
  static constexpr char32_t kUnreadable = 0x110001;

  char32_t symbol = kEmptyField;
  /// Several digits are a number in a large grid, and pencil marks in a small one.
  std::uint16_t number = 0;
  std::uint16_t marks = 0;  // 0 if a digit is 0 or repeats.
  /// In a blank, the digit that a player has put there.
  std::uint8_t entry = 0;
  /// And the candidates that they have struck out.
  std::uint16_t struck = 0;
};

using Tokens = std::vector<Token>;

enum class LineKind : std::uint8_t {
  gap,        // Nothing on it. It may part bands or puzzles.
  rule,       // Part of a frame.
  comment,    // It may name what follows.
  text,       // So may this, and it ends any grid.
  row,        // One row of a grid.
  scrap,      // Too few cells for a row, or perhaps a word, unless a grid is waiting for one.
  filler,     // A row of blanks or a separator: only the rows around it can tell.
  puzzle,     // All the cells of a puzzle.
  progress,   // All the cells of the puzzle before it, as a player has them.
  link,       // One of ours.
  afterword,  // A rule for the puzzle before it.
  error,
  hint,  // An error only if the text turns out to hold no puzzle.
};

struct Imported;

struct Line {
  LineKind kind = LineKind::text;
  Tokens cells{};
  /// The title, the link or the message, by kind.
  std::string text{};
  std::uint64_t number = 0;
  /// For cells that stood between delimiters, the delimiter.
  char delimiter = 0;
  /// How many cells stood between the bars of a frame, if that was regular.
  int box_width = 0;
  /// It follows a puzzle in the same record, and may be that puzzle's solution.
  bool sequel = false;
  /// What its own words say of the rules.
  std::optional<Variant> variant{};
  /// In place of cells, for a puzzle in a format that states its rules.
  std::shared_ptr<const Imported> imported{};
};

}  // namespace evodoku
