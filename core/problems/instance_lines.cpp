#include "problems/instance_lines.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace evodoku {

Error error_at_line(int line, const std::string& message) {
  return {"Line " + std::to_string(line) + ": " + message};
}

void InstanceLines::next() {
  text_ = {};
  while (text_.empty() && !rest_.empty()) {
    const std::size_t end = std::min(rest_.find('\n'), rest_.size());
    text_ = trim(rest_.substr(0, end));
    rest_.remove_prefix(std::min(end + 1, rest_.size()));
    ++passed_;
    if (text_.starts_with('#') || text_.starts_with("//")) text_ = {};
  }
  if (!ended()) number_ = passed_;
}

std::vector<std::string> InstanceLines::fields() const {
  // Far more than any good line has. It bounds the memory that a bad one takes.
  constexpr std::size_t kMostFields = 1'100'000;
  const std::string_view separators = contains(text_, ";")   ? ";"
                                      : contains(text_, ",") ? ","
                                                             : " \t";
  std::vector<std::string> found;
  std::string field;
  const auto end_field = [&] {
    if (separators.size() == 1 || !trim(field).empty()) found.emplace_back(trim(field));
    field.clear();
  };
  bool quoted = false;
  for (const char c : text_) {
    if (found.size() == kMostFields) break;
    if (c == '"') {
      quoted = !quoted;
    } else if (!quoted && separators.find(c) != kNowhere) {
      end_field();
    } else if (c != '(' && c != ')' && c != '[' && c != ']') {
      // A spreadsheet that separates by semicolons writes a comma for the decimal point.
      field += c == ',' && separators == ";" ? '.' : c;
    }
  }
  end_field();
  while (found.size() > 1 && found.back().empty()) found.pop_back();
  if (found.empty()) found.emplace_back();
  return found;
}

std::string in_capitals(std::string_view text) {
  std::string capitals(text);
  std::ranges::transform(capitals, capitals.begin(), to_upper);
  return capitals;
}

std::optional<std::size_t> column_named(const std::vector<std::string>& header,
                                        std::initializer_list<std::string_view> names) {
  for (std::size_t i = 0; i < header.size(); ++i) {
    if (std::ranges::count(names, in_capitals(header[i])) > 0) return i;
  }
  return std::nullopt;
}

bool has_number(const std::vector<std::string>& fields) {
  return std::ranges::any_of(fields,
                             [](const std::string& each) { return parse_real(each).has_value(); });
}

}  // namespace evodoku
