#include "script/outline.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace evodoku {
namespace {

bool is_in_name(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

/// Where the string or the comment that starts here ends.
std::size_t end_of_quoted(std::string_view source, std::size_t start) {
  if (source[start] == '#') return std::min(source.find('\n', start), source.size());
  const std::string triple(3, source[start]);
  const std::string_view quotes =
      source.substr(start, source.substr(start).starts_with(triple) ? 3 : 1);
  for (std::size_t at = start + quotes.size(); at < source.size(); ++at) {
    if (source.substr(at).starts_with(quotes)) return at + quotes.size();
    if (source[at] == '\n' && quotes.size() == 1) return at;
    if (source[at] == '\\') ++at;
  }
  return source.size();
}

/// As long as the source, with spaces for its comments and, if asked, its strings.
std::string blanked(std::string_view source, bool strings) {
  std::string text(source);
  for (std::size_t at = 0; (at = source.find_first_of("#'\"", at)) != kNowhere;) {
    const bool goes = strings || source[at] == '#';
    for (const std::size_t end = end_of_quoted(source, at); at < end; ++at)
      text[at] = goes && text[at] != '\n' ? ' ' : text[at];
  }
  return text;
}

std::string_view name_at(std::string_view text) {
  return text.substr(0, std::ranges::find_if_not(text, is_in_name) - text.begin());
}

Statement statement_starting(std::string_view line) {
  using enum Statement::Form;
  if (line.starts_with("def ")) return {function, name_at(trim(line.substr(4)))};
  if (line.starts_with("class ")) return {type, name_at(trim(line.substr(6)))};
  const std::string_view rest = trim(line.substr(name_at(line).size()));
  const bool assigns = (rest.starts_with('=') || (rest.starts_with(':') && contains(rest, "="))) &&
                       name_at(line) != "else" && name_at(line) != "try";
  return assigns ? Statement{assignment, name_at(line)} : Statement();
}

}  // namespace

std::vector<Statement> outline_of(std::string_view source) {
  const std::string code = blanked(source, true);
  std::vector<Statement> all(1);
  std::size_t start = 0;
  // Where the latest line of code that is not a decorator ends.
  std::size_t settled = 0;
  std::size_t at = 0;
  int number = 0;
  for (const std::string_view line : split(code, '\n')) {
    const std::string_view own = source.substr(at, line.size());
    at = std::min(source.size(), at + line.size() + 1);
    ++number;
    if (!line.empty() && is_in_name(line[0])) {
      all.back().text = source.substr(start, settled - start);
      start = settled;
      all.push_back(statement_starting(own));
      all.back().first_line = own;
      all.back().line = number;
    }
    if (!trim(own).empty() && !own.starts_with('#') && !line.starts_with('@')) settled = at;
  }
  all.back().text = source.substr(start);
  return all;
}

Statement statement_of(std::string_view source, std::string_view name) {
  Statement found;
  for (const Statement& each : outline_of(source)) found = each.name == name ? each : found;
  return found;
}

int uses_of(std::string_view source, std::string_view name) {
  if (!contains(source, name)) return 0;
  const std::string code = " " + blanked(source, false) + " ";
  int count = 0;
  for (std::size_t at = 0; (at = code.find(name, at + 1)) != kNowhere;)
    count += is_in_name(code[at - 1]) || is_in_name(code[at + name.size()]) ? 0 : 1;
  return count;
}

std::string code_alone(std::string_view source) {
  std::string code = blanked(source, false);
  std::erase_if(code, is_space);
  return code;
}

}  // namespace evodoku
