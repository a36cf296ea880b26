#include "problems/instance_lines.hpp"

#include <algorithm>
#include <utility>

#include "base/csv.hpp"
#include "base/text.hpp"

namespace evodoku {

namespace {

bool is_idle(std::string_view line) {
  std::string first = in_capitals(line.substr(0, line.find_first_of(",;\t")));
  std::erase(first, '"');
  // A spreadsheet's errors, such as #DIV/0!, start as comments do.
  if (first.starts_with('#'))
    return contains(first, " ") || (first != "#N/A" && first != "#NAME?" && !first.ends_with('!'));
  return line.find_first_not_of(",;\t \"") == kNowhere || line.starts_with("//") ||
         line.starts_with("```") || first.starts_with("SEP=") || first == "TOTAL" || first == "SUM";
}

std::string with_decimal_point(std::string word) {
  std::ranges::replace(word, ',', '.');
  return word;
}

}  // namespace

Error error_at_line(int line, const std::string& message) {
  return {"Line " + std::to_string(line) + ": " + message};
}

Result<InstanceLines> InstanceLines::of(std::string_view file) {
  InstanceLines lines(file);
  if (lines.ended()) return lines.error("The file is empty.");
  std::string seen;
  for (InstanceLines ahead = lines; !ahead.ended() && seen.size() < 50; ahead.next())
    seen += csv_separator(ahead.text());
  lines.separator_ =
      std::ranges::max(seen, {}, [&](char each) { return std::ranges::count(seen, each); });
  if (contains(file, ",") && (lines.separator_ == ';' || lines.separator_ == '\t')) {
    if (Failure bad = lines.check_decimal_marks()) return *bad;
  }
  return lines;
}

Failure InstanceLines::check_decimal_marks() const {
  Failure point;
  Failure comma;
  bool surely_decimal = separator_ == ';';
  for (InstanceLines each = *this; !each.ended(); each.next()) {
    for (const std::string& word : each.fields_as_written()) {
      const std::size_t mark = word.find_first_of(",.");
      if (mark == kNowhere || !parse_real(with_decimal_point(word))) continue;
      surely_decimal |= word[mark] == ',' && word.size() - mark != 4;
      Failure& first = word[mark] == ',' ? comma : point;
      if (!first)
        first = each.error("The mark in " + quote(word) +
                           " could stand for decimals or for thousands. Write decimals with one "
                           "mark throughout, and thousands with none.");
    }
  }
  return comma && (point || !surely_decimal) ? (surely_decimal ? point : comma) : std::nullopt;
}

void InstanceLines::next() {
  text_ = {};
  while (text_.empty() && !rest_.empty()) {
    const std::size_t end = std::min(rest_.find('\n'), rest_.size());
    text_ = trim(rest_.substr(0, end));
    rest_.remove_prefix(std::min(end + 1, rest_.size()));
    ++passed_;
    if (is_idle(text_)) text_ = {};
  }
  if (!ended()) number_ = passed_;
}

std::vector<std::string> InstanceLines::fields_as_written() const {
  std::string line(text_);
  std::erase_if(line, [](char c) { return c == '(' || c == ')' || c == '[' || c == ']'; });
  const char separator = line.find(separator_) != kNowhere ? separator_ : csv_separator(line);
  if (separator == ',' || separator == ';') return csv_fields(line, separator);
  std::vector<std::string> found;
  for (const std::string& cell : csv_fields(line, '\t')) {
    // Between tabs, a name may have spaces.
    const bool is_name = separator == '\t' && !cell.empty() && is_letter(cell[0]);
    for (std::string& word : is_name ? std::vector{cell} : csv_fields(cell, ' ')) {
      if (!word.empty()) found.push_back(std::move(word));
    }
  }
  return found;
}

std::vector<std::string> InstanceLines::fields() const {
  std::vector<std::string> found = fields_as_written();
  if (separator_ == ';' || separator_ == '\t')
    std::ranges::transform(found, found.begin(), with_decimal_point);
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
