#include "formats/document.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/json.hpp"
#include "formats/packed.hpp"

namespace evodoku {

bool Document::add(const SourceLine& line) {
  const bool same_line = is_open() && line.number == lines_.back().second;
  // No string of JSON goes on over a line's end.
  const bool broken = string_length_ > 0 && !same_line;
  if (too_large_) {
    lines_.back().second = line.number;
  } else {
    text_ += line.text;
    if (!same_line) lines_.emplace_back(0, line.number);
    lines_.back().first += line.text.size();
  }
  for (const char c : line.text) {
    const bool is_quote = !std::exchange(escaped_, c == '\\' && !escaped_) && c == '"';
    if (string_length_ > 0 || is_quote)
      string_length_ = string_length_ > 0 && is_quote ? 0 : string_length_ + 1;
    if (string_length_ == 0) depth_ += int{c == '{'} - int{c == '}'};
    longest_string_ = std::max(longest_string_, string_length_);
  }
  if (!too_large_ && text_.size() + lines_.size() > kLargestPayload) {
    // Records of plain puzzles have no limit, and neither drawings nor long strings.
    const bool has_drawings = contains(text_, "\"lines\"");
    if (!is_foreign_json(text_) && !has_drawings && longest_string_ < kLongestLine) return true;
    too_large_ = true;
    lines_.emplace_back(0, line.number);
  }
  return broken || depth_ <= 0;
}

std::vector<SourceLine> Document::lines() const {
  std::vector<SourceLine> lines;
  std::string_view rest = text_;
  for (const auto& [length, number] : lines_) {
    lines.push_back({rest.substr(0, length), number});
    rest.remove_prefix(length);
  }
  return lines;
}

}  // namespace evodoku
