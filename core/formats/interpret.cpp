#include "formats/interpret.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/unicode.hpp"
#include "formats/line.hpp"
#include "sudoku/candidates.hpp"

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
    return note(Alphabet::from_zero, ", so 0 is a value.", "0 is a blank", Alphabet::from_one);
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

/// The letters in alphabetical order, if they are not the first of the alphabet yet few enough.
std::string wordoku_letters(const Tally& tally, int size, Warnings& warnings) {
  constexpr int kFirst = 10;
  const int xs = tally.by_value[kLetterX];
  std::string letters;
  for (int value = kFirst; value < std::ssize(tally.by_value); ++value) {
    if (tally.by_value[value] > 0 && (value != kLetterX || xs <= size)) letters += symbol_of(value);
  }
  if (tally.any(1, 9) || tally.numbers || letters.empty() || letters.back() < 'A' + size ||
      std::ssize(letters) > size || 2 * std::ssize(letters) <= size)
    return "";
  std::vector<std::string> added;
  for (char c = 'A'; std::ssize(letters) < size; ++c) {
    if (letters.find(c) != kNowhere) continue;
    letters += c;
    added.emplace_back(1, c);
  }
  if (!added.empty()) {
    warnings.push_back("The givens use too few different letters, so the rest was taken to be " +
                       list_in_words(added) +
                       ". To name them all, choose the letters (--alphabet).");
  }
  std::ranges::sort(letters);
  return letters;
}

Result<Sheet> read_letters(const Draft& draft, const std::string& letters, Sheet sheet) {
  const int size = *size_for_cells(draft.cells.size());
  const Result<Symbols> symbols = Symbols::parse(letters, size);
  if (!symbols) {
    return Error{"The alphabet " + letters + " has " + count_of(letters.size(), "letter") +
                 ", but a " + dimensions(size) + " grid needs " + std::to_string(size) + "."};
  }
  sheet.symbols = *symbols;
  for (int cell = 0; cell < size * size; ++cell) {
    const Token& token = draft.cells[cell];
    const std::string symbol = text_of({token});
    const std::optional<Digit> digit = symbols->digit_for(symbol, size);
    if (!digit && !is_blank_mark(token.symbol) && !is_among(token.symbol, "0xX")) {
      return Error{"The symbol " + quote(symbol) + " at " + place_of(draft, cell, size) +
                   " is not one of the letters " + letters + "."};
    }
    sheet.givens[cell] = digit.value_or(kBlank);
  }
  return sheet;
}

Symbols symbols_from(int first, int size, bool numbers) {
  if (numbers && first <= 1) return Symbols::numbers(first, size);
  std::string marks;
  for (int value = first; value < first + size; ++value)
    marks += value == 0 ? '0' : symbol_of(value);
  return *Symbols::parse(marks, size);
}

Grid entries_of(const Tokens& cells, int size) {
  Grid entries;
  for (const Token& cell : cells) entries.push_back(cell.entry <= size ? cell.entry : kBlank);
  return count_digits(entries) > 0 ? entries : Grid{};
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

PencilMarks unstruck_marks(const Tokens& cells, const Sheet& sheet) {
  const Result<Puzzle> position = Puzzle::make(sheet.shape, sheet.filled());
  if (!position) return {};
  const Candidates candidates(*position);
  PencilMarks marks(cells.size());
  for (int cell = 0; cell < std::ssize(cells); ++cell)
    marks[cell] = candidates.at(cell) & ~DigitSet{cells[cell].struck};
  return marks_in(std::move(marks), position->givens(), position->size());
}

BoxShape drawn_shape(const Draft& draft, int size) {
  const int width = std::max(draft.box_width, 1);
  const BoxShape drawn{size / width, width};
  return drawn.size() == size && is_supported(drawn) ? drawn : *default_shape(size);
}

/// A spreadsheet keeps 15 to 17 significant digits of a number, and writes zeros for the rest.
bool looks_rounded(const Tokens& cells) {
  const auto is_zero = [](const Token& cell) { return cell.symbol == U'0'; };
  const auto first = std::ranges::find_if_not(cells, is_zero);
  if (cells.size() != 81 || cells.end() - first < 40) return false;
  return std::all_of(first + 17, cells.end(), is_zero) &&
         std::count_if(first, first + 17, is_zero) < 15;
}

Result<Sheet> read_values(const Draft& draft, Alphabet alphabet, const Tally& tally, Sheet sheet,
                          Warnings& warnings) {
  const Tokens& cells = draft.cells;
  const int size = *size_for_cells(cells.size());
  const int first = alphabet == Alphabet::from_zero ? 0 : alphabet == Alphabet::letters ? 10 : 1;
  const bool x_is_blank =
      tally.numbers || first + size <= kLetterX || tally.by_value[kLetterX] > size;
  // So is any letter outside the alphabet, if it is the only blank and too frequent for a digit.
  const auto is_blank_letter = [&](int value) {
    return value >= std::max(first + size, 10) && value < std::ssize(tally.by_value) &&
           !tally.numbers && tally.by_value[value] > size && tally.blank_marks == 0;
  };
  const bool pencilled = has_pencil_marks(cells);
  for (int cell = 0; cell < size * size; ++cell) {
    const Token& token = cells[cell];
    const int value = face_value(token);
    const bool several = token.symbol == Token::kSeveralDigits;
    if (several ? pencilled && token.marks <= all_digits(size)
                : is_blank_mark(token.symbol) || (value == 0 && first > 0) ||
                      (value == kLetterX && x_is_blank) || is_blank_letter(value))
      continue;
    if (value < first || value >= first + size) return misfit(draft, cell, size, alphabet);
    sheet.givens[cell] = static_cast<Digit>(value - first + 1);
  }
  if (looks_rounded(cells)) {
    warnings.emplace_back(
        "All but the first 15 or so cells are zeros. A spreadsheet does that to a long number: if "
        "so, the givens are lost, and the puzzle must be stored as text.");
  }
  if (pencilled) {
    keep_placed_digits(cells, Geometry::of(drawn_shape(draft, size)), sheet.givens);
    warnings.emplace_back(
        "These are pencil marks, which cannot tell givens from cells already solved: every placed "
        "digit was taken for a given.");
  }
  sheet.symbols = symbols_from(first, size, tally.numbers && !pencilled);
  sheet.entries = entries_of(cells, size);
  if (pencilled) sheet.marks = marks_in(marks_of(cells), sheet.givens, size);
  if (std::ranges::any_of(cells, &Token::struck)) sheet.marks = unstruck_marks(cells, sheet);
  return sheet;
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

PencilMarks marks_of(const Tokens& cells) {
  PencilMarks marks;
  for (const Token& cell : cells)
    marks.push_back(is_among(cell.symbol, "123456789") ? only(face_value(cell)) : cell.marks);
  return marks;
}

Result<Sheet> sheet_of(const Draft& draft, const ReadOptions& options, Warnings& warnings) {
  const Tokens& cells = draft.cells;
  const std::optional<int> size = size_for_cells(cells.size());
  if (!size) {
    const auto foreign = std::ranges::find_if(cells, [](const Token& cell) {
      return cell.symbol >= 0x80 && cell.symbol < Token::kSeveralDigits;
    });
    if (cells.size() == 729)
      return Error{
          "These are 729 symbols, like a Sukaku's nine candidates a cell. That form is not read."};
    if (foreign == cells.end()) return wrong_length(cells.size());
    return stray_symbol(foreign->symbol, "position " + std::to_string(foreign - cells.begin() + 1));
  }
  const Tally tally(cells);
  Sheet blank = {options.box.value_or(drawn_shape(draft, *size)), Grid(cells.size(), kBlank)};
  const bool guess = options.alphabet == Alphabet::automatic && options.letters.empty();
  const std::string letters = guess ? wordoku_letters(tally, *size, warnings) : options.letters;
  if (!letters.empty()) return read_letters(draft, letters, std::move(blank));
  const Alphabet alphabet = guess ? guess_alphabet(tally, *size, warnings) : options.alphabet;
  return read_values(draft, alphabet, tally, std::move(blank), warnings);
}

Result<Puzzle> puzzle_of(const Sheet& sheet, bool box_chosen) {
  Result<Puzzle> puzzle = sheet.puzzle();
  if (puzzle || box_chosen) return puzzle;
  const int size = sheet.shape.size();
  for (int rows = 2; rows < size; ++rows) {
    const BoxShape other{rows, size / rows};
    if (other.size() != size || !Puzzle::make(other, sheet.givens, {}, sheet.rules)) continue;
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
