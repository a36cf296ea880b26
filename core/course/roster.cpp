#include "course/roster.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/csv.hpp"
#include "base/decode.hpp"
#include "base/text.hpp"

namespace evodoku {
namespace {

/// Where a link's fragment starts, or kNowhere. A mail filter may have escaped it.
std::size_t start_of_link(std::string_view text) {
  std::size_t first = kNowhere;
  for (const std::string_view sign : {"#v=", "#p=", "#problem=", "%23v="})
    first = std::min(first, text.find(sign));
  return std::min(first, text.find("%23v%3D"));
}

std::string name_before_link(std::string_view line) {
  const std::string_view before = line.substr(0, start_of_link(line));
  return as_name(before.substr(0, std::min({before.find("http:"), before.find("https:"),
                                            before.find("file:"), before.find("<a ")})));
}

/// The columns that make up a name, such as "First name" and "Surname".
std::vector<std::size_t> name_columns(const std::vector<std::string>& header) {
  for (const std::string_view signs : {"full name", "name", "student", "mail", "id"}) {
    std::vector<std::size_t> columns;
    for (std::size_t i = 0; i < header.size(); ++i) {
      const std::string title = lower_case(header[i]);
      const bool is_other =
          std::ranges::any_of(std::array{"user", "file", "course", "group", "assignment"},
                              [&](const char* word) { return contains(title, word); });
      if (contains(title, signs) && !is_other && (columns.empty() || signs == "name"))
        columns.push_back(i);
    }
    if (!columns.empty()) return columns;
  }
  return {0};
}

std::vector<HandIn> read_table(const std::vector<std::string_view>& lines, char separator) {
  const std::vector<std::string> header = csv_fields(lines[0], separator);
  const std::vector<std::size_t> columns = name_columns(header);
  std::vector<HandIn> all;
  std::string record;
  for (std::size_t i = 1; i < lines.size() && all.size() <= kMostHandIns; ++i) {
    record += lines[i];
    // Only a line with a quote can end a field that spans lines.
    const bool goes_on = (record.size() > lines[i].size() && !contains(lines[i], "\"")) ||
                         csv_continues(record, separator);
    if (goes_on && i + 1 < lines.size()) {
      record += '\n';
      continue;
    }
    const std::vector<std::string> fields = csv_fields(record, separator);
    HandIn each;
    for (const std::size_t column : columns) {
      if (column < fields.size() && start_of_link(fields[column]) == kNowhere)
        each.name.append(" ").append(fields[column]);
    }
    each.name = as_name(each.name);
    for (const std::string& field : fields)
      each.link = each.link.empty() ? link_in(field) : each.link;
    // A link has commas, which a table that was typed does not quote.
    if (fields.size() > header.size()) each.link = link_in(record);
    if (!each.name.empty() || !each.link.empty()) all.push_back(std::move(each));
    record.clear();
  }
  return all;
}

/// Mail breaks a long link into lines.
bool continues_link(std::string_view line) {
  return !contains(line, " ") && start_of_link(line) == kNowhere &&
         (line.size() > 40 || contains(line, "=") || contains(line, "&"));
}

std::vector<HandIn> read_list(const std::vector<std::string_view>& lines) {
  std::vector<HandIn> all;
  bool in_link = false;
  for (std::size_t i = 0; i < lines.size() && all.size() <= kMostHandIns; ++i) {
    const std::string_view line = trim(lines[i]);
    // The last piece of a broken link may be short, but then no link follows at once.
    const bool is_last_piece = in_link && !line.empty() && !contains(line, " ") &&
                               start_of_link(line) == kNowhere && trim(lines[i - 1]).size() < 100 &&
                               continues_link(trim(lines[i - 1])) &&
                               (i + 1 == lines.size() || start_of_link(lines[i + 1]) == kNowhere ||
                                !name_before_link(lines[i + 1]).empty());
    if (in_link && (continues_link(line) || is_last_piece)) {
      all.back().link += line;
      continue;
    }
    HandIn each = {name_before_link(line), link_in(line)};
    in_link = !each.link.empty();
    // A name may stand on the line above.
    if (in_link && each.name.empty() && !all.empty() && all.back().link.empty()) {
      all.back().link = each.link;
    } else if (!line.empty()) {
      all.push_back(std::move(each));
    }
  }
  return all;
}

}  // namespace

std::string as_name(std::string_view text) {
  constexpr std::string_view kAround = " \t\"',;:<>([-";
  text = text.substr(std::min(text.find_first_not_of(" \t\""), text.size()));
  text = text.substr(0, std::min<std::size_t>(text.find_last_not_of(kAround) + 1, 200));
  std::string name = printable(text);
  std::ranges::replace_if(name, is_space, ' ');
  return name;
}

std::string link_in(std::string_view text) {
  const std::size_t start = start_of_link(text);
  if (start == kNowhere) return "";
  std::string link(text.substr(start, text.find_first_of(" \t\n\"'<>)]", start) - start));
  for (std::size_t at = 0; (at = link.find("&amp;", at)) != kNowhere;) link.erase(at + 1, 4);
  link.erase(std::min(link.find(';'), link.size()));
  if (link.starts_with("%23v%3D")) return percent_decode(link.substr(0, link.find('&')));
  return link.starts_with("%23") ? "#" + link.substr(3) : link;
}

Result<std::vector<HandIn>> read_hand_ins(std::string_view bytes, std::string_view file,
                                          const Coursework& assignment) {
  if (bytes.size() > kLongestRoster)
    return Error{"It is longer than " + count_of(kLongestRoster, "byte") + "."};
  if (bytes.starts_with("PK\x03\x04"))
    return Error{"It is a ZIP file or a workbook. Unpack it, or save it as CSV."};
  const Result<std::string> text = decoded_text(bytes);
  if (!text) return text.error();
  const std::string stem = as_name(file.substr(0, file.rfind('.')));
  if (lower_case(file).ends_with(".py"))
    return std::vector<HandIn>{{stem, write_coursework(with_code(assignment, *text))}};
  if (trim(*text).starts_with(kHandInHeading))
    return std::vector<HandIn>{
        {as_name(file.substr(0, std::min(file.rfind(".evodoku"), file.rfind('.')))),
         link_in(*text)}};

  const std::vector<std::string_view> lines = split(trim(*text), '\n');
  const char separator = start_of_link(lines[0]) == kNowhere ? csv_separator(lines[0]) : '\0';
  // "Lovelace, Ada" above her link is no header.
  const bool is_table =
      separator != '\0' && lines.size() > 1 &&
      (start_of_link(lines[1]) == kNowhere || !name_before_link(lines[1]).empty() ||
       lower_case(file).ends_with(".csv")) &&
      !trim(lines[1]).empty() && !lower_case(file).ends_with(".html");
  std::vector<HandIn> all = is_table ? read_table(lines, separator) : read_list(lines);
  const auto links =
      std::ranges::count_if(all, [](const HandIn& each) { return !each.link.empty(); });
  if (links == 0) return Error{"It holds no link of Evodoku's."};
  if (all.size() > kMostHandIns)
    return Error{"It has more than " + count_of(kMostHandIns, "hand-in") + "."};
  // One student's own file, with whatever they wrote around the link.
  if (links == 1 && !file.empty() && !lower_case(file).ends_with(".csv")) {
    std::erase_if(all, [](const HandIn& each) { return each.link.empty(); });
    all[0].name = stem;
  }
  return all;
}

}  // namespace evodoku
