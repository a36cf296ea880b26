#include "formats/interpret.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/unicode.hpp"
#include "formats/line.hpp"

namespace evodoku {
namespace {

using Warnings = std::vector<std::string>;

constexpr int kNoValue = -1;
constexpr int kLetterX = 'X' - 'A' + 10;

/// 0-9 and then the letters from 10, as in the alphabets 1-G and 0-F.
int face_value(const Token& cell) {
  if (cell.symbol == Token::kSeveralDigits) return cell.number;
  const char c = cell.symbol < 0x80 ? static_cast<char>(cell.symbol) : '\0';
  if (is_digit(c)) return c - '0';
  return is_letter(c) ? to_upper(c) - 'A' + 10 : kNoValue;
}

/// How often each symbol occurs.
struct Tally {
  std::array<int, 36> by_value{};
  int blank_marks = 0;
  bool numbers = false;

  explicit Tally(const Tokens& cells) {
    for (const Token& cell : cells) {
      const int value = face_value(cell);
      if (value >= 0 && value < std::ssize(by_value)) ++by_value[value];
      if (value == kNoValue && is_blank_mark(cell.symbol)) ++blank_marks;
      numbers |= cell.symbol == Token::kSeveralDigits;
    }
  }

  bool any(int first, int last) const {
    return std::any_of(by_value.begin() + first, by_value.begin() + last + 1,
                       [](int count) { return count > 0; });
  }
};

std::string name_of(Alphabet alphabet, int size) {
  if (alphabet == Alphabet::letters) return {'A', '-', static_cast<char>('A' + size - 1)};
  const int first = alphabet == Alphabet::from_zero ? 0 : 1;
  return {static_cast<char>('0' + first), '-', symbol_of(size - 1 + first)};
}

std::string choose(Alphabet alphabet, int size) {
  const std::string name = name_of(alphabet, size);
  return "choose the alphabet " + name + " (--alphabet " + name + ").";
}

Alphabet guess_alphabet(const Tally& tally, int size, Warnings& warnings) {
  const bool digits = tally.any(1, 9) || tally.numbers;
  const bool letters =
      !tally.numbers && (tally.any(10, kLetterX - 1) || tally.any(kLetterX + 1, 35));
  const bool beyond = size < kMaxSize ? tally.any(std::max(size, 9) + 1, kLetterX - 1)
                                      : tally.any(size + 1, kLetterX - 1) || tally.any(34, 34);
  if (!digits && beyond) return Alphabet::letters;

  const int zeros = tally.by_value[0];
  const bool top = tally.by_value[size] > 0;
  const bool other_blanks = tally.blank_marks + tally.by_value[kLetterX] > 0;
  const bool zero_may_be_value = zeros > 0 && (other_blanks ? zeros <= size : zeros == size);
  const auto note = [&](Alphabet taken, const char* why, const char* unless, Alphabet other) {
    warnings.push_back("Read with the alphabet " + name_of(taken, size) + why + " If " + unless +
                       ", " + choose(other, size));
    return taken;
  };
  if (zero_may_be_value && !top && size > 9) {
    return note(Alphabet::from_zero, ", so 0 is a value and every symbol is shown one higher.",
                "0 is a blank", Alphabet::from_one);
  }
  if (zero_may_be_value && other_blanks && (size > 9 || !top)) {
    return note(Alphabet::from_one, ", taking 0 for a blank like the others.", "0 is a value",
                Alphabet::from_zero);
  }
  if (size > 9 && zeros == 0 && !top && (digits || letters)) {
    return note(Alphabet::from_one, "; the givens fit another too.", "that was meant",
                digits ? Alphabet::from_zero : Alphabet::letters);
  }
  if (size > 9 && !digits && letters) {
    return note(Alphabet::from_one, "; the givens fit another too.", "that was meant",
                Alphabet::letters);
  }
  return Alphabet::from_one;
}

std::string place_of(const Draft& draft, int cell, int size) {
  return draft.in_rows ? Geometry::of(*default_shape(size)).cell_name(cell)
                       : "position " + std::to_string(cell + 1);
}

Error misfit(const Draft& draft, int cell, int size, Alphabet alphabet) {
  const Token& token = draft.cells[cell];
  const std::string place = place_of(draft, cell, size);
  if (token.symbol == Token::kSeveralDigits) {
    return {"The number at " + place + " is too large for a " + dimensions(size) + " grid."};
  }
  if (token.symbol == Token::kUnreadable)
    return {"The field at " + place + " is neither a value nor a blank."};
  if (face_value(token) == kNoValue) return stray_symbol(token.symbol, place);
  const std::string name = name_of(alphabet, size);
  return {"The symbol " + quote(text_of({token})) + " at " + place + " does not belong in a " +
          dimensions(size) + " grid, which uses " + name.front() + " to " + name.back() + "." +
          (size > 9 ? " For other symbols, choose an alphabet (--alphabet)." : "")};
}

/// A lone digit that a peer still lists is a candidate that nobody has placed yet.
void keep_placed_digits(const Tokens& cells, const Geometry& geometry, Grid& digits) {
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    for (const Cell peer : geometry.peers(cell)) {
      if (digits[cell] != kBlank && (cells[peer].marks & only(digits[cell])) != 0)
        digits[cell] = kBlank;
    }
  }
}

BoxShape drawn_shape(const Draft& draft, int size) {
  const int width = std::max(draft.box_width, 1);
  const BoxShape drawn{size / width, width};
  return drawn.size() == size && is_supported(drawn) ? drawn : *default_shape(size);
}

}  // namespace

bool has_pencil_marks(const Tokens& cells) {
  const auto listed = [](const Token& cell) {
    return cell.marks != 0 || (cell.symbol >= '1' && cell.symbol <= '9');
  };
  // One such cell among the others is likelier a slip of the finger.
  return cells.size() <= 81 && std::ranges::all_of(cells, listed) &&
         std::ranges::count(cells, Token::kSeveralDigits, &Token::symbol) > 1;
}

/// A spreadsheet keeps 15 to 17 significant digits of a number, and writes zeros for the rest.
bool looks_rounded(const Tokens& cells) {
  const auto is_zero = [](const Token& cell) { return cell.symbol == U'0'; };
  const auto first = std::ranges::find_if_not(cells, is_zero);
  if (cells.size() != 81 || cells.end() - first < 40) return false;
  return std::all_of(first + 17, cells.end(), is_zero) &&
         std::count_if(first, first + 17, is_zero) < 15;
}

Result<Grid> digits_of(const Draft& draft, Alphabet alphabet, Warnings& warnings) {
  const Tokens& cells = draft.cells;
  const std::optional<int> found = size_for_cells(cells.size());
  if (!found) {
    const auto foreign = std::ranges::find_if(cells, [](const Token& cell) {
      return cell.symbol >= 0x80 && cell.symbol < Token::kSeveralDigits;
    });
    if (foreign == cells.end()) return wrong_length(cells.size());
    return stray_symbol(foreign->symbol, "position " + std::to_string(foreign - cells.begin() + 1));
  }
  const int size = *found;
  const Tally tally(cells);
  if (alphabet == Alphabet::automatic) alphabet = guess_alphabet(tally, size, warnings);
  const int first = alphabet == Alphabet::from_zero ? 0 : alphabet == Alphabet::letters ? 10 : 1;
  const bool x_is_blank =
      tally.numbers || first + size <= kLetterX || tally.by_value[kLetterX] > size;
  const bool pencilled = has_pencil_marks(cells);

  Grid digits(cells.size(), kBlank);
  for (int cell = 0; cell < size * size; ++cell) {
    const Token& token = cells[cell];
    const int value = face_value(token);
    const bool several = token.symbol == Token::kSeveralDigits;
    if (several ? pencilled && token.marks <= all_digits(size)
                : is_blank_mark(token.symbol) || (value == 0 && first > 0) ||
                      (value == kLetterX && x_is_blank))
      continue;
    if (value < first || value >= first + size) return misfit(draft, cell, size, alphabet);
    digits[cell] = static_cast<Digit>(value - first + 1);
  }
  if (looks_rounded(cells)) {
    warnings.emplace_back(
        "All but the first 15 or so cells are zeros. A spreadsheet does that to a long number: if "
        "so, "
        "the givens are lost, and the puzzle must be stored as text.");
  }
  if (pencilled) {
    keep_placed_digits(cells, Geometry::of(drawn_shape(draft, size)), digits);
    warnings.emplace_back(
        "These are pencil marks, which cannot tell givens from cells already solved: every placed "
        "digit was taken for a given.");
  }
  return digits;
}

Result<Puzzle> puzzle_of(const Grid& digits, const Draft& draft, std::optional<BoxShape> box) {
  const int size = *size_for_cells(digits.size());
  Result<Puzzle> puzzle = Puzzle::make(box.value_or(drawn_shape(draft, size)), digits);
  if (puzzle || box) return puzzle;
  for (int rows = 2; rows < size; ++rows) {
    const BoxShape other{rows, size / rows};
    if (other.size() != size || !Puzzle::make(other, digits)) continue;
    return Error{puzzle.error().message + " The givens do fit boxes of " + to_string(other) +
                 ": if so, choose that box shape (--box " + to_string(other) + ")."};
  }
  return puzzle;
}

std::string text_of(const Tokens& cells) {
  std::string text;
  for (const Token& cell : cells) {
    if (text.size() >= kMaxCells) break;
    if (cell.symbol == Token::kSeveralDigits) {
      text += "(" + std::to_string(cell.number) + ")";
    } else if (cell.symbol == Token::kUnreadable) {
      text += '?';
    } else {
      append_code_point(text, cell.symbol == Token::kEmptyField ? U'.' : cell.symbol);
    }
  }
  return text;
}

}  // namespace evodoku
