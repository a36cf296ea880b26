#include "formats/tokenise.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "base/csv.hpp"
#include "base/unicode.hpp"
#include "sudoku/geometry.hpp"

namespace evodoku {
namespace {

using Words = std::vector<std::string_view>;

bool is_size(std::size_t count) {
  return count <= kMaxSize && default_shape(static_cast<int>(count));
}

std::optional<Tokens> tokenise_fields(const Words& fields) {
  Tokens cells;
  for (const std::string_view field : fields) {
    const std::optional<Token> cell = tokenise_field(field);
    if (!cell) return std::nullopt;
    cells.push_back(*cell);
  }
  return cells;
}

/// The same, but one bad field among enough digits is kept, so that its place can be named.
std::optional<Tokens> tokenise_record(const Words& fields) {
  Tokens cells;
  for (const std::string_view field : fields)
    cells.push_back(tokenise_field(field).value_or(Token{Token::kUnreadable}));
  const auto bad = std::ranges::count(cells, Token::kUnreadable, &Token::symbol);
  const auto filled =
      std::ssize(cells) - std::ranges::count(cells, Token::kEmptyField, &Token::symbol);
  if (bad > 1 || (bad == 1 && (filled < 3 || cells.size() < 9))) return std::nullopt;
  return cells;
}

/// Whether the words are like "530 070 000": equal runs that make a row or a grid together.
bool are_equal_groups(const Words& words) {
  const std::size_t length = words.front().size();
  const std::size_t total = length * words.size();
  const std::optional<Token> first = tokenise_field(words.front());
  const bool null = first && first->symbol == '.' && is_letter(words.front()[0]);
  return length > 1 && !null && (is_size(total) || size_for_cells(total)) &&
         std::ranges::all_of(words, [&](auto word) { return word.size() == length; });
}

/// The text between the bars of a frame or a Markdown table.
Words segments_of(std::string_view text) {
  // LaTeX's sudoku package ends each row with a dot.
  if (trim(text).starts_with('|') && trim(text).ends_with("|.") &&
      std::ranges::count(text, '|') == 10)
    text = text.substr(0, text.rfind('.'));
  Words segments = split(text, '|');
  if (trim(segments.back()).empty()) segments.pop_back();
  if (!segments.empty() && trim(segments.front()).empty()) segments.erase(segments.begin());
  // Among padded cells, "||" is a heavy bar and not an empty cell.
  if (text.find(' ') != std::string_view::npos) std::erase(segments, std::string_view{});
  return segments;
}

struct Spacing {
  /// From one cell to the next, and from a bar to the first.
  std::size_t pitch;
  std::size_t margin;
};

/// "|  5   3      |", "| 5 3   |" and "|5 3  |".
constexpr std::array<Spacing, 3> kSpacings = {{{4, 2}, {2, 1}, {2, 0}}};

bool is_usual_size(std::size_t count) { return std::ranges::count(kUsualSizes, count) > 0; }

/// Reads a row in which a space is a blank.
std::optional<Tokens> tokenise_spaced(const Words& segments, Spacing spacing) {
  const auto [pitch, margin] = spacing;
  Tokens cells;
  for (const std::string_view segment : segments) {
    if (segment.size() != segments[0].size() || segment.size() % pitch != 1) return std::nullopt;
    for (std::size_t i = 0; i < segment.size(); ++i) {
      if (i % pitch != margin && segment[i] != ' ') return std::nullopt;
      if (i % pitch == margin) cells.push_back({static_cast<unsigned char>(segment[i])});
    }
  }
  if (!is_size(cells.size()) || cells.size() == segments.size()) return std::nullopt;
  // With more bars than that, they part single cells.
  const bool usual = is_usual_size(cells.size());
  if ((margin != 1 || !usual) && cells.size() < segments.size() * segments.size())
    return std::nullopt;
  // In a frame that is wider still, the spaces are only room.
  const auto is_written = [](const Token& cell) { return cell.symbol != Token::kEmptyField; };
  const auto side_by_side = [&](const Token& a, const Token& b) {
    return is_written(a) && is_written(b);
  };
  if (!usual && is_usual_size(std::ranges::count_if(cells, is_written)) &&
      std::ranges::adjacent_find(cells, side_by_side) == cells.end())
    return std::nullopt;
  return cells;
}

/// Reads a line whose cells each have a place, so that an empty place is a blank.
std::optional<Line> tokenise_table(std::string_view text) {
  if (const char delimiter = csv_separator(text); delimiter != '\0') {
    const std::vector<std::string> texts = cell_fields(text, delimiter);
    const Words fields(texts.begin(), texts.end());
    const bool groups = fields.size() > 1 && are_equal_groups(fields);
    std::optional<Tokens> cells = groups ? std::nullopt : tokenise_record(fields);
    const bool indented = fields.size() < 4 && fields.back().size() > 3;
    if (cells && !indented)
      return Line{.kind = LineKind::row, .cells = std::move(*cells), .delimiter = delimiter};
  }
  if (text.find('|') == std::string_view::npos) return std::nullopt;
  Words segments = segments_of(text);
  if (segments.size() < 2) return std::nullopt;
  for (const Spacing spacing : kSpacings) {
    std::optional<Tokens> cells = tokenise_spaced(segments, spacing);
    if (!cells) continue;
    const auto width = static_cast<int>(cells->size() / segments.size());
    return Line{.kind = LineKind::row, .cells = std::move(*cells), .box_width = width};
  }
  for (std::string_view& segment : segments) segment = trim(segment);
  if (segments.size() < 4 || are_equal_groups(segments)) return std::nullopt;
  std::optional<Tokens> cells = tokenise_fields(segments);
  if (!cells) return std::nullopt;
  return Line{.kind = LineKind::row, .cells = std::move(*cells), .delimiter = '|'};
}

Words words_of(std::string_view text) {
  Words words;
  std::size_t start = 0;
  for (std::size_t i = 0; i <= text.size(); ++i) {
    if (i < text.size() && !is_space(text[i]) && !is_among(text[i], "|!,;/\"'")) continue;
    if (i > start) words.push_back(text.substr(start, i - start));
    start = i + 1;
  }
  return words;
}

/// Tells cells from prose, allowing for a typo so that it can be named.
bool look_like_cells(const Tokens& cells, const Words& words) {
  const int count = static_cast<int>(cells.size());
  int plain = 0;
  int upper = 0;
  int lower = 0;
  std::uint32_t letters = 0;
  for (const Token& cell : cells) {
    const char c = cell.symbol < 0x80 ? static_cast<char>(cell.symbol) : '\0';
    if (cell.symbol == Token::kSeveralDigits || is_digit(c) || is_blank_mark(c) ||
        to_upper(c) == 'X') {
      ++plain;
    } else if (is_letter(c) && to_upper(c) - 'A' < count) {
      ++(c == to_upper(c) ? upper : lower);
      letters |= 1U << (to_upper(c) - 'A');
    }
  }
  if (plain == count || (count >= 6 && plain * 9 >= count * 8)) return true;
  const bool regular = words.size() <= 1 || words.size() == cells.size() || are_equal_groups(words);
  if (regular && is_size(cells.size()) && has_letter_for_blanks(cells)) return true;
  const int repeats = count > kMaxSize ? 0 : upper + lower - std::popcount(letters);
  return regular && plain + std::max(upper, lower) >= count - count / 12 && repeats <= count / 12;
}

/// The number of blanks, if the cells could be a Wordoku's row: any letters of one case, each once.
std::optional<int> blanks_among_letters(const Tokens& cells) {
  std::string letters;
  for (const Token& cell : cells) {
    if (is_blank_mark(cell.symbol) || cell.symbol == '0') continue;
    const char c = cell.symbol < 0x80 ? static_cast<char>(cell.symbol) : '\0';
    if (!is_letter(c) || letters.find(c) != kNowhere) return std::nullopt;
    letters += c;
    if ((c == to_upper(c)) != (letters[0] == to_upper(letters[0]))) return std::nullopt;
  }
  // A table's row may end in a delimiter.
  const bool one_over =
      !cells.empty() && cells.back().symbol == Token::kEmptyField && is_size(cells.size() - 1);
  if (!is_size(cells.size()) && !one_over) return std::nullopt;
  return static_cast<int>(cells.size() - letters.size());
}

int box_width_of(std::string_view text, const Line& row, bool one_a_word) {
  int width = 0;
  const Words segments = segments_of(text);
  for (const std::string_view segment : segments) {
    std::size_t cells = 0;
    for (const std::string_view word : words_of(segment)) cells += one_a_word ? 1 : word.size();
    if (cells * segments.size() != row.cells.size()) return 0;
    width = static_cast<int>(cells);
  }
  return segments.size() > 1 ? width : 0;
}

}  // namespace

Tokens tokenise_symbols(std::string_view word) {
  Tokens cells;
  cells.reserve(word.size());
  while (!word.empty()) {
    if (word.size() > 1 && word[0] == '+' && is_digit(word[1])) {
      // HoDoKu's mark for a digit that the player placed.
      cells.push_back({.symbol = '.', .entry = static_cast<Digit>(word[1] - '0')});
      word.remove_prefix(2);
    } else {
      cells.push_back({take_code_point(word)});
    }
  }
  return cells;
}

bool has_letter_for_blanks(const Tokens& cells) {
  std::u32string others;
  for (const Token& cell : cells) {
    if (!is_among(cell.symbol, "123456789")) others += cell.symbol;
  }
  return others.size() > 1 && others[0] < 0x80 && is_letter(static_cast<char>(others[0])) &&
         others.find_first_not_of(others[0]) == kNowhere;
}

std::optional<Token> tokenise_field(std::string_view field) {
  constexpr std::array<std::string_view, 13> kNothing = {"null", "NULL", "None", "nil",       "nan",
                                                         "NaN",  "NA",   "N/A",  "undefined", "-1",
                                                         "..",   "--",   "__"};
  if (field.empty()) return Token{};
  if (field.size() == 1) return Token{static_cast<unsigned char>(field[0])};
  if (std::ranges::find(kNothing, field) != kNothing.end()) return Token{'.'};
  if (field.size() > 4 && field.starts_with("**") && field.ends_with("**"))
    field = field.substr(2, field.size() - 4);
  // NumPy writes 5 as 5.000000000000000000e+00.
  if (field.ends_with("0e+00") && field[1] == '.' &&
      field.find_first_not_of('0', 2) == field.size() - 4)
    return Token{static_cast<unsigned char>(field[0])};
  if (field.size() > 9 || !std::ranges::all_of(field, is_digit)) return std::nullopt;

  const std::uint64_t number = *parse_count(field);
  if (number < 10 && field.size() <= 2) return Token{static_cast<char32_t>('0' + number)};
  Token token{Token::kSeveralDigits,
              static_cast<std::uint16_t>(std::min<std::uint64_t>(number, 999))};
  unsigned digits = 0;
  for (const char c : field) digits |= 1U << (c - '0');
  if ((digits & 1) == 0 && std::popcount(digits) == std::ssize(field))
    token.marks = static_cast<std::uint16_t>(digits >> 1);
  return token;
}

Line tokenise_row(std::string_view text) {
  if (std::optional<Line> table = tokenise_table(text))
    return look_like_cells(table->cells, {}) || blanks_among_letters(table->cells)
               ? std::move(*table)
               : Line{};

  const Words words = words_of(text);
  if (words.empty()) return {};
  std::optional<Tokens> cells;
  if (words.size() >= 4 && !are_equal_groups(words)) cells = tokenise_fields(words);
  const bool one_a_word = cells.has_value();
  if (!one_a_word) {
    cells.emplace();
    for (const std::string_view word : words) {
      const Tokens symbols = tokenise_symbols(word);
      cells->insert(cells->end(), symbols.begin(), symbols.end());
    }
  }
  Line row{.kind = LineKind::row, .cells = std::move(*cells)};
  if (!look_like_cells(row.cells, words)) {
    const bool regular = words.size() == 1 || one_a_word || are_equal_groups(words);
    const std::optional<int> blanks = blanks_among_letters(row.cells);
    if (!regular || !blanks) return {};
    if (*blanks < 2 && !contains(text, "|")) row.kind = LineKind::scrap;
  }
  if (text.find('|') != std::string_view::npos) row.box_width = box_width_of(text, row, one_a_word);
  return row;
}

std::vector<std::string> cell_fields(std::string_view text, char separator) {
  std::vector<std::string> fields = csv_fields(text, separator);
  for (std::string& field : fields) {
    // A program's string, or a spreadsheet's mark for text.
    if (field.starts_with('\'')) field = trim(split(field, '\'')[1]);
    // A column of numbers with gaps in it is often saved as decimals.
    const std::size_t point = field.find_first_of(".,");
    if ((point == 1 || point == 2) && field.size() == point + 2 && field.back() == '0' &&
        parse_count(field.substr(0, point)))
      field.erase(point);
  }
  return fields;
}

}  // namespace evodoku
