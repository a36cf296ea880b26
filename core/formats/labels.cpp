#include "formats/labels.hpp"

#include <algorithm>
#include <array>

#include "base/unicode.hpp"
#include "formats/line_kind.hpp"

namespace evodoku {
namespace {

std::string first_word_in_lower_case(std::string_view label) {
  std::string word;
  for (const char c : label.substr(0, 40)) {
    if (is_letter(c)) word += to_lower(c);
    if (!is_letter(c) && !word.empty()) break;
  }
  return word;
}

/// Such as #N/A or #DIV/0!.
bool starts_with_spreadsheet_error(std::string_view text) {
  const std::string_view field = text.substr(0, text.find_first_of(",;\t"));
  return field == "#N/A" ||
         (field.size() > 3 && is_among(field.back(), "!?") &&
          field.find_first_not_of("#ABCDEFGHIJKLMNOPQRSTUVWXYZ/0") == field.size() - 1);
}

}  // namespace

std::size_t comment_start(std::string_view text) {
  const std::size_t slashes = text.starts_with("//") ? 0 : text.find(" //");
  std::size_t hash = text.find('#');
  // As in a quoted title before the puzzle.
  if (hash != kNowhere && std::ranges::count(text.substr(0, hash), '"') % 2 == 1 &&
      text.find('"', hash) != kNowhere)
    hash = text.find('#', text.find('"', hash));
  const bool in_field = hash != kNowhere && hash > 0 && is_among(text[hash - 1], ",;\t");
  return in_field && starts_with_spreadsheet_error(text.substr(hash)) ? slashes
                                                                      : std::min(hash, slashes);
}

std::string comment_title(std::string_view original) {
  const std::size_t start = comment_start(original);
  if (start == kNowhere) return {};
  std::string_view comment = original.substr(start);
  // SadMan's headers are '#' and a capital. D is the description.
  if (start == 0 && comment.size() > 2 && is_among(comment[1], "ABCDHLNSTU"))
    return comment[1] == 'D' ? as_title(comment.substr(2)) : "";
  comment.remove_prefix(std::min(comment.find_first_not_of("#/ "), comment.size()));
  return as_title(comment);
}

std::string markup_title(std::string_view text) {
  for (const std::string_view mark : {" name=\"", " title=\"", "<name>", "<title>"}) {
    const std::size_t at = text.find(mark);
    if (at == kNowhere) continue;
    const std::string_view rest = text.substr(at + mark.size());
    return as_title(rest.substr(0, rest.find(mark.back() == '>' ? '<' : '"')));
  }
  return {};
}

std::string_view without_row_label(std::string_view text) {
  const std::size_t mark = text.substr(0, 3).find_first_of(":)");
  if (mark != kNowhere && text.size() > mark + 8 && is_space(text[mark + 1]))
    return text.substr(mark + 1);
  const std::string word = first_word_in_lower_case(text);
  if ((word != "r" && word != "row") || to_lower(text.front()) != 'r') return text;
  const std::size_t number = text.find_first_not_of(' ', word.size());
  const std::size_t end = text.find_first_not_of("0123456789", number);
  const bool spaced_cell = word == "r" && number > 1;
  if (end == kNowhere || end == number || spaced_cell || !is_among(text[end], ":,;\t |"))
    return text;
  return text.substr(text[end] == '|' ? end : end + 1);
}

bool names_progress(std::string_view label) {
  constexpr std::array<std::string_view, 8> kWords = {
      "solution", "solutions", "solved", "answer", "answers", "candidates", "notes", "pencilmarks"};
  return names_entries(label) ||
         std::ranges::find(kWords, first_word_in_lower_case(label)) != kWords.end();
}

bool names_entries(std::string_view label) {
  const std::string word = first_word_in_lower_case(label);
  return word == "state" || word == "progress" || word == "entries";
}

bool names_title(std::string_view label) {
  const std::string word = first_word_in_lower_case(label);
  return word.size() == label.size() && (word == "name" || word == "title");
}

bool names_puzzle(std::string_view label) {
  constexpr std::array<std::string_view, 8> kWords = {"puzzle", "puzzles", "givens",   "grid",
                                                      "board",  "quizzes", "question", "clues"};
  const std::string word = first_word_in_lower_case(label);
  return word.size() == label.size() && std::ranges::find(kWords, word) != kWords.end();
}

bool is_statistic(std::string_view line) {
  return (line.starts_with("Time: ") && line.ends_with(" milliseconds")) ||
         (line.starts_with("Number of ") && contains(line, ": ")) ||
         line.starts_with("Difficulty: ");
}

std::size_t note_start(std::string_view text) {
  if (!trim(text).ends_with(']') && !trim(text).ends_with(')')) return kNowhere;
  const std::size_t at = text.find_last_of("[(");
  if (at == kNowhere || at == 0 || at + 3 >= text.size()) return kNowhere;
  return is_space(text[at - 1]) && is_letter(text[at + 1]) && is_letter(text[at + 2]) ? at - 1
                                                                                      : kNowhere;
}

std::string as_line(std::string_view text, std::size_t longest) {
  std::string title;
  while (!text.empty() && title.size() < longest) {
    const char32_t code = take_code_point(text);
    const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
    if (code != 0xFEFF) append_code_point(title, control ? U' ' : code);
  }
  return std::string(trim(title));
}

}  // namespace evodoku
