#include "formats/document.hpp"

#include "formats/json.hpp"

namespace evodoku {

bool Document::add(const SourceLine& line) {
  // No string of JSON goes on over a line's end.
  const bool broken = in_string_ && line.number != lines_.back().second;
  text_ += line.text;
  lines_.emplace_back(line.text.size(), line.number);
  for (std::size_t i = 0; i < line.text.size(); ++i) {
    const char c = line.text[i];
    if (c == '\\') ++i;
    if (c == '"') in_string_ = !in_string_;
    if (!in_string_) depth_ += int{c == '{'} - int{c == '}'};
  }
  return broken || depth_ <= 0 || text_.size() + lines_.size() > kLargestPayload;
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
