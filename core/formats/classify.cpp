#include "formats/classify.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <string>
#include <utility>

#include "base/fragment.hpp"
#include "formats/labels.hpp"
#include "formats/large.hpp"
#include "formats/packed.hpp"
#include "formats/sites.hpp"
#include "formats/tokenise.hpp"
#include "sudoku/geometry.hpp"

namespace evodoku {
namespace {

using Words = std::vector<std::string_view>;

bool is_plain_cell(char c) { return is_digit(c) || is_blank_mark(c) || c == 'x' || c == 'X'; }

template <typename Separates>
Words split_where(std::string_view text, Separates separates) {
  Words words;
  std::size_t start = 0;
  for (std::size_t i = 0; i <= text.size(); ++i) {
    if (i < text.size() && !separates(text[i])) continue;
    if (i > start) words.push_back(text.substr(start, i - start));
    start = i + 1;
  }
  return words;
}

/// Removes the marks of a quoted mail, a forum's code block and Python's long string.
std::string_view without_markup(std::string_view text) {
  while (text.starts_with('>')) text.remove_prefix(text.starts_with("> ") ? 2 : 1);
  if (const std::size_t at = text.find(R"(= """)"); at != kNowhere) text.remove_prefix(at + 5);
  if (text.find('[') == kNowhere && text.find('<') == kNowhere && text.find('`') == kNowhere)
    return text;
  for (const std::string_view mark : {"[code]", "[CODE]", "<pre>", "<code>", "```", "`"}) {
    if (trim(text).starts_with(mark)) text = trim(text).substr(mark.size());
  }
  for (const std::string_view mark :
       {"[/code]", "[/CODE]", "</pre>", "</code>", "<br>", "```", "`"}) {
    if (trim(text).ends_with(mark)) text = text.substr(0, text.rfind(mark));
  }
  return text;
}

/// Such as 3.0206E+78: what a spreadsheet makes of a long string of digits.
bool is_scientific(std::string_view word) {
  const std::size_t e = std::min(word.find("E+"), word.find("e+"));
  return e != kNowhere && e > 0 && is_digit(word[e - 1]) &&
         parse_count(word.substr(e + 2)).value_or(0) >= 12;
}

/// Such as 17.03.2025 or 2025-03-17.
bool is_date(std::string_view text) {
  const Words parts = split_where(text.substr(0, 24), [](char c) { return is_among(c, "./- "); });
  if (parts.size() != 3 || text.size() != parts[0].size() + parts[1].size() + parts[2].size() + 2)
    return false;
  const auto within = [&](int i, std::uint64_t least, std::uint64_t most) {
    const std::uint64_t number = parse_count(parts[i]).value_or(0);
    return number >= least && number <= most && parts[i].size() <= (most > 99 ? 4U : 2U);
  };
  const bool dated = within(1, 1, 31) && ((within(0, 1, 31) && within(2, 1900, 2099)) ||
                                          (within(0, 1900, 2099) && within(2, 1, 31)));
  return dated && (text.size() != 9 || text.find('/') != kNowhere);  // Nine symbols may be a row.
}

std::string_view without_sentence_marks(std::string_view word) {
  if (word.size() > 4 && word.starts_with("**") && word.ends_with("**") &&
      size_for_cells(word.size() - 4))
    return word.substr(2, word.size() - 4);
  if (word.ends_with(".0") && word.find('.') == word.size() - 2 && size_for_cells(word.size() - 2))
    return word.substr(0, word.size() - 2);  // Saved as a decimal.
  // A last mark is no blank where the other blanks are written otherwise.
  if (is_among(word.back(), ".?") && word.find(word.back()) == word.size() - 1 &&
      size_for_cells(word.size() - 1))
    word.remove_suffix(1);
  return word;
}

/// A whole grid of letters, with no more different ones than it has digits.
bool is_wordoku(std::string_view word) {
  std::uint32_t letters = 0;
  for (const char c : word) {
    if (!is_letter(c) && !is_blank_mark(c) && c != '0') return false;
    if (is_letter(c)) letters |= 1U << (to_upper(c) - 'A');
  }
  return std::popcount(letters) <= size_for_cells(word.size()).value_or(0);
}

/// A repeated letter shows that it is no row of a 16x16.
bool is_4x4_wordoku(std::string_view word) {
  if (word.size() != 16 || !is_wordoku(word)) return false;
  const auto is_capital = [](char c) { return c >= 'A' && c <= 'Z'; };
  const auto fits = [&](char c) {
    return c == '.' || (is_capital(c) && std::ranges::count(word, c) <= 4);
  };
  return std::ranges::all_of(word, fits) && std::ranges::count_if(word, is_capital) > 4;
}

bool is_full(std::string_view word) {
  const auto zeros = static_cast<std::size_t>(std::ranges::count(word, '0'));
  const bool blanks = zeros > 0 && (word.size() <= 81 || zeros * zeros != word.size());
  return !blanks && word.find_first_of(word.size() <= 256 ? "._-*?xX+" : "._-*?") == kNowhere;
}

/// The words that are puzzles, without the solutions beside them.
Words puzzles_among(const Words& words) {
  const auto is_4x4 = [&](std::string_view word) {
    return word.size() == 16 && words.size() > 1 && word.find_first_not_of(".01234") == kNowhere &&
           words.size() != 16;
  };
  Words puzzles;
  std::size_t longest = 0;
  for (const std::string_view word : words) {
    if ((!is_puzzle_word(word) && !is_4x4(word)) || is_scientific(word)) continue;
    puzzles.push_back(without_sentence_marks(word));
    longest = std::max(longest, word.size());
  }
  // A record's hash or number is much shorter than its puzzle.
  std::erase_if(puzzles, [&](auto word) { return 2 * word.size() <= longest; });
  if (!std::ranges::all_of(puzzles, is_full))
    std::erase_if(puzzles, [](auto word) { return is_full(word) && !is_region_map(word); });
  return puzzles;
}

/// Whether the line could have another site's link or code. Most lines of large files cannot.
bool may_hold_codes(std::string_view text) {
  int letters = 0;
  for (const char c : text) letters += is_letter(c) || c == '%' ? 1 : 0;
  return letters > 1;
}

/// `line` is `text` and the comment after it, if there is one.
bool find_site_links(std::string_view text, std::string_view line, std::vector<Line>& found) {
  if (!may_hold_codes(text)) return false;
  const std::size_t before = found.size();
  for (std::string_view word : split_where(text, is_space)) {
    // A '#' within a word may be part of an address.
    const auto start = static_cast<std::size_t>(word.data() - line.data());
    word = line.substr(start,
                       std::ranges::find_if(line.substr(start), is_space) - line.begin() - start);
    if (word.size() < 8 || !may_hold_codes(word)) continue;
    if (std::optional<Line> link = read_site_link(word, line.substr(start + word.size())))
      found.push_back(std::move(*link));
  }
  const auto holds_code = [](const Line& link) { return link.kind != LineKind::hint; };
  return std::any_of(found.begin() + static_cast<std::ptrdiff_t>(before), found.end(), holds_code);
}

/// Other cells beside a code are its solution.
bool find_own_codes(const Words& words, const std::string& title, std::vector<Line>& found) {
  const std::size_t before = found.size();
  for (const std::string_view word : words) {
    std::optional<Result<Imported>> code = read_own_code(word);
    if (!code) continue;
    Line& line = found.emplace_back(line_of(std::move(*code)));
    if (line.imported) line.text = title;
  }
  return found.size() > before;
}

/// In HoDoKu's ":0000:x:CELLS:718 729:", each number after the cells is a digit, a row and a
/// column.
void strike_candidates(std::string_view text, Tokens& cells) {
  if (!text.starts_with(':') || cells.size() != 81) return;
  Words fields = split(text, ':');
  fields.resize(5);
  for (const std::string_view word : split(fields[4], ' ')) {
    if (word.size() != 3 || word.find_first_not_of("123456789") != kNowhere) continue;
    cells[(word[1] - '1') * 9 + word[2] - '1'].struck |=
        static_cast<std::uint16_t>(only(word[0] - '0'));
  }
}

bool find_puzzle_words(std::string_view text, std::string title, std::vector<Line>& found) {
  const Words words = split_where(text, [](char c) {
    return !is_digit(c) && c != '.' && (is_space(c) || is_among(c, ",;:|\"'`=<>/&()[]{}!"));
  });
  if (find_own_codes(words, title, found)) return true;
  if (std::ranges::all_of(words, [](auto word) {
        return word.size() > 8 && word[1] == '.' && word.find("e+0") == word.size() - 4;
      }))
    return false;  // NumPy's numbers, which are cells.
  const Words puzzles = puzzles_among(words);
  const bool lost = std::ranges::any_of(words, is_scientific);
  if (puzzles.empty() && !lost) return false;
  if (lost && std::ranges::all_of(puzzles, is_full)) {
    found.push_back({.kind = LineKind::error,
                     .text = "A spreadsheet has turned the puzzle into a number in scientific "
                             "notation, and its digits are lost. Use the original file, or import "
                             "that column as text."});
    return true;
  }
  if (title.empty() && puzzles.size() == 1) {
    const std::string_view rest = text.substr(puzzles[0].data() - text.data() + puzzles[0].size());
    const bool named = rest.size() > 2 && is_space(rest[0]) && is_letter(rest[1]);
    title = named ? as_title(rest) : markup_title(text);
  }
  for (const std::string_view word : puzzles) {
    found.push_back({.kind = LineKind::puzzle,
                     .cells = tokenise_symbols(word),
                     .text = title,
                     .sequel = word.data() != puzzles[0].data()});
    strike_candidates(trim(text), found.back().cells);
  }
  return true;
}

/// Whether a line with no digit or letter is part of a frame, and could not be a row of blanks.
bool is_rule(std::string_view text) {
  if (text.find_first_not_of(" \t.-_*=+|:'~,;!/\\#") != kNowhere) return false;
  if (text.find_first_of("=+~:'\\") != kNowhere) return true;
  const auto marks = std::ranges::count_if(text, [](char c) { return is_among(c, "-_*"); });
  const auto has = [&](char c) { return text.find(c) != kNowhere; };
  return marks > kMaxSize || int{has('.')} + int{has('-')} + int{has('_')} + int{has('*')} > 1;
}

/// Such as I006 or E19001, which HoDoKu and Simple Sudoku save after the grid.
bool is_saved_move(std::string_view text) {
  return ((text.size() == 4 && text[0] == 'I') || (text.size() == 6 && text[0] == 'E')) &&
         parse_count(text.substr(1));
}

/// A framed row of pencil marks, without the signs by which HoDoKu shows a step. Empty for any
/// other line.
std::string without_step_markers(std::string_view text) {
  if (!trim(text).starts_with('|')) return "";
  const Words words = split_where(text, [](char c) { return is_space(c) || c == '|'; });
  const auto digits = [](std::string_view word) { return std::ranges::count_if(word, is_digit); };
  const auto is_marker = [](char c) { return is_among(c, "*#@^%-") || is_letter(c); };
  const auto is_marks = [&](std::string_view word) {
    const auto markers = std::ranges::count_if(word, is_marker);
    return digits(word) > 0 && markers <= 3 && digits(word) + markers == std::ssize(word) &&
           !contains(word, "0");
  };
  if (words.size() != 9 || !std::ranges::all_of(words, is_marks) ||
      std::ranges::none_of(words, [&](auto word) { return digits(word) > 1; }))
    return "";
  std::string bare(text);
  std::erase_if(bare, is_marker);
  return bare;
}

Line classify_rest(std::string_view text, std::string_view original) {
  if (is_rule(text) || is_saved_move(trim(text))) return {LineKind::rule};
  if (trim(text).starts_with('<'))
    return {.kind = LineKind::comment, .text = markup_title(original)};
  const std::string_view padded = text.substr(0, text.find_last_not_of(",;\t ") + 1);
  Line line = is_date(trim(padded))
                  ? Line{}
                  : tokenise_row(without_row_label(text.substr(0, note_start(text))));
  if (line.kind == LineKind::scrap) return line;
  if (line.kind == LineKind::row) {
    line.text = comment_title(original);
    return by_length(std::move(line));
  }
  if (text.find("://") != kNowhere) {
    return {.kind = LineKind::hint,
            .text =
                "No puzzle could be read from the link, and links are never fetched. Copy the "
                "puzzle itself, such as its string of 81 characters."};
  }
  if (text.find('\0') != kNowhere) return {.kind = LineKind::hint, .text = "This is not text."};
  return {.kind = LineKind::text, .text = as_title(original)};
}

void classify_content(std::string_view unmarked, std::string_view original,
                      std::vector<Line>& found) {
  const std::string_view text = unmarked.substr(0, comment_start(unmarked));
  const bool empty_fields = std::ranges::count(text, '\t') >= 3;
  if (trim(text).empty() && (!empty_fields || text.size() < unmarked.size())) {
    const LineKind kind = text.size() < unmarked.size() ? LineKind::comment : LineKind::gap;
    return found.push_back({.kind = kind, .text = comment_title(trim(original))});
  }
  if (trim(text).starts_with("<solution>") && trim(text).ends_with("</solution>"))
    return found.push_back({.kind = LineKind::comment});
  if (find_site_links(text, unmarked, found)) {
    Line& last = found.back();
    if (const std::size_t at = original.find(" #"); last.kind == LineKind::puzzle && at != kNowhere)
      last.text = comment_title(original.substr(at));
    return;
  }
  if (find_puzzle_words(text, comment_title(original), found)) return;
  found.push_back(classify_rest(text, original));
}

}  // namespace

void classify(std::string_view folded, std::string_view original, std::vector<Line>& found) {
  if (folded.find('=') != kNowhere || folded.find('%') != kNowhere) {
    if (is_link(folded))
      return found.push_back({.kind = LineKind::link, .text = std::string(trim(original))});
  }
  if (std::optional<Result<Imported>> large = read_large_line(folded)) {
    found.push_back(line_of(std::move(*large)));
    if (found.back().imported) found.back().text = comment_title(original);
    return;
  }
  const std::string_view unmarked = without_markup(folded);
  if (const std::string marks = without_step_markers(unmarked); !marks.empty())
    return classify_content(marks, marks, found);
  const std::size_t before = found.size();
  classify_content(unmarked, original, found);
  // The letters of a large grid's row may spell anything.
  const bool row = found.back().kind == LineKind::row || found.back().kind == LineKind::scrap;
  const std::optional<Variant> variant =
      variant_in_words(row ? unmarked.substr(std::min(
                                 {comment_start(unmarked), note_start(unmarked), unmarked.size()}))
                           : unmarked);
  for (Line& line : std::span(found).subspan(before)) line.variant = variant;
}

Line by_length(Line row) {
  const auto count_of_symbol = [&](char32_t c) {
    return std::ranges::count(row.cells, c, &Token::symbol);
  };
  const auto all = [&](char32_t c) { return count_of_symbol(c) == std::ssize(row.cells); };
  // A spreadsheet's row may have labels and margins.
  const std::size_t widest = row.delimiter != '\0' ? 35 : kMaxSize + 2;
  if (all(Token::kEmptyField) || all('-') || all('_') || all('*')) {
    row.kind = LineKind::filler;
  } else if (row.cells.size() > widest) {
    row.kind = LineKind::puzzle;
    // A last delimiter leaves an empty field, which is no blank if it is the only one.
    if (count_of_symbol(Token::kEmptyField) == 1 && row.cells.back().symbol == Token::kEmptyField &&
        size_for_cells(row.cells.size() - 1))
      row.cells.pop_back();
  } else {
    row.kind = row.cells.size() < 4 && row.delimiter == '\0' ? LineKind::scrap : LineKind::row;
  }
  return row;
}

bool is_puzzle_word(std::string_view word) {
  if (word.size() < 30) return is_4x4_wordoku(word);
  std::size_t plain = 0;
  std::size_t upper = 0;
  std::size_t lower = 0;
  std::size_t frame = 0;
  for (const char c : word) {
    plain += is_plain_cell(c) || c == '+' ? 1 : 0;
    frame += c == '-' || c == '+' || c == '_' || c == '*' ? 1 : 0;
    if (is_letter(c) && !is_plain_cell(c)) ++(c == to_upper(c) ? upper : lower);
  }
  if (frame > 0 && std::ranges::none_of(word, [](char c) { return is_digit(c) || is_letter(c); }))
    return false;
  if (plain * 100 >= word.size() * 88 || is_wordoku(word)) return true;
  if (size_for_cells(word.size()) && has_letter_for_blanks(tokenise_symbols(word))) return true;
  // Letters are cells only at a length that no hash or name has.
  const bool long_enough = word.size() > 130 || (word.size() >= 72 && plain * 4 >= word.size());
  return long_enough && (plain + std::max(upper, lower)) * 100 >= word.size() * 97;
}

}  // namespace evodoku
