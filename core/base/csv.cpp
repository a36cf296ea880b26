#include "base/csv.hpp"

#include <algorithm>
#include <cstddef>

#include "base/text.hpp"

namespace evodoku {
namespace {

constexpr std::string_view kCsvSeparators = "\t;,";
constexpr std::string_view kFormulaSigns = "=+-@\t\r";

struct CsvField {
  std::string text;
  /// The separator after it, or '\0' at the record's end.
  char end = '\0';
  bool unclosed = false;
};

/// A quote counts only at a field's start, so that `5" grid` needs none.
CsvField take_csv_field(std::string_view& record, std::string_view separators) {
  CsvField field;
  if (record.starts_with("\uFEFF")) record.remove_prefix(3);
  record.remove_prefix(std::min(record.find_first_not_of(' '), record.size()));
  if (record.starts_with("=\"")) record.remove_prefix(1);
  for (bool doubled = false; record.starts_with('"'); doubled = true) {
    const std::size_t close = record.find('"', 1);
    field.text.append(doubled ? "\"" : "").append(record.substr(1, close - 1));
    field.unclosed = close == kNowhere;
    record.remove_prefix(field.unclosed ? record.size() : close + 1);
  }
  const std::size_t end = record.find_first_of(separators);
  field.text += record.substr(0, end);
  if (end != kNowhere) field.end = record[end];
  record.remove_prefix(end == kNowhere ? record.size() : end + 1);
  return field;
}

}  // namespace

char csv_separator(std::string_view record) {
  // A tab that only indents a line counts last.
  const char fallback = contains(record, "\t") && !contains(trim(record), "\t") ? '\t' : '\0';
  std::size_t best = kNowhere;
  for (record = trim(record); !record.empty();)
    best = std::min(best, kCsvSeparators.find(take_csv_field(record, kCsvSeparators).end));
  return best == kNowhere ? fallback : kCsvSeparators[best];
}

std::vector<std::string> csv_fields(std::string_view record, char separator) {
  std::vector<std::string> fields;
  for (;;) {
    const CsvField field = take_csv_field(record, {&separator, 1});
    const bool guarded =
        field.text.starts_with('\'') && field.text.find_first_of(kFormulaSigns) == 1;
    fields.emplace_back(trim(std::string_view(field.text).substr(guarded ? 1 : 0)));
    if (field.end == '\0') return fields;
  }
}

bool csv_continues(std::string_view record, char separator) {
  bool unclosed = false;
  while (!record.empty()) unclosed = take_csv_field(record, {&separator, 1}).unclosed;
  return unclosed;
}

std::string csv_text(std::string_view text) {
  std::string field = text.find_first_of(kFormulaSigns) == 0 ? "'" : "";
  for (const char c : text) field.append(c == '"' ? 2 : 1, c);
  return field.find_first_of(",;\"\r\n") == kNowhere ? field : '"' + field + '"';
}

}  // namespace evodoku
