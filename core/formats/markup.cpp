#include "formats/markup.hpp"

#include <algorithm>
#include <utility>

#include "base/decode.hpp"
#include "base/text.hpp"

namespace evodoku {
namespace {

std::string without_spaces(std::string_view text) {
  std::string content(text);
  for (const std::string_view space : {"&nbsp;", "&#160;", "\t"}) {
    for (std::size_t at = content.find(space); at != kNowhere; at = content.find(space, at))
      std::fill_n(content.begin() + static_cast<std::ptrdiff_t>(at), space.size(), ' ');
  }
  return std::string(trim(content));
}

bool is_tag(std::string_view tag, std::string_view name) {
  return std::ranges::equal(tag.substr(0, tag.find_first_of(" \t>")), name, {}, to_lower);
}

}  // namespace

bool MarkupScanner::scan(std::string_view text, std::vector<std::string>& lines) {
  if (!in_row_ && !contains(text, "<")) return false;
  const auto has = [&](std::string_view tag) { return contains(text, tag); };
  if (!in_row_ && std::ranges::none_of(split("<tr>,<tr ,<TR>,<TR ,</tr>,<tbody,</tbody", ','), has))
    return false;
  while (!text.empty()) {
    const std::size_t length =
        text[0] == '<' ? std::min(text.find('>'), text.size() - 1) + 1 : text.find('<');
    const std::string_view piece = text.substr(0, length);
    text.remove_prefix(piece.size());
    if (piece[0] == '<') {
      take_tag(piece.substr(1), lines);
    } else if (in_row_) {
      row_ += without_spaces(piece);
    } else if (!trim(piece).empty()) {
      lines.emplace_back(piece);
    }
    if (row_.size() > kLongestLine / 2) end_row(lines);
  }
  return true;
}

void MarkupScanner::take_tag(std::string_view tag, std::vector<std::string>& lines) {
  if (is_tag(tag, "tr") || is_tag(tag, "/tr") || is_tag(tag, "/table")) end_row(lines);
  if (is_tag(tag, "/table")) lines.emplace_back();
  in_row_ |= is_tag(tag, "tr");
  if ((is_tag(tag, "td") || is_tag(tag, "th")) && in_row_ && std::exchange(has_cell_, true))
    row_ += '\t';
  if (const std::size_t at = tag.find(" value=\""); in_row_ && at != kNowhere)
    row_ += without_spaces(split(tag.substr(at + 8), '"')[0]);
}

void MarkupScanner::end_row(std::vector<std::string>& lines) {
  if (!row_.empty()) lines.push_back(std::exchange(row_, {}));
  in_row_ = has_cell_ = false;
}

}  // namespace evodoku
