#pragma once

#include <string>
#include <string_view>
#include <vector>

// CSV as spreadsheets save it. It is read a record at a time, since files stream and mix it with
// other text.

namespace evodoku {

/// Of tab, semicolon and comma, the first that stands outside quotes, or else '\0'. Only a header
/// is sure to tell, since a spreadsheet quotes no separator but its own.
char csv_separator(std::string_view record);

/// Without quotes, the spaces around them, a byte order mark, and what keeps a spreadsheet from
/// taking text for a formula or a number. There is at least one.
std::vector<std::string> csv_fields(std::string_view record, char separator);

/// Whether it ends within quotes, so that the next line belongs to it.
bool csv_continues(std::string_view record, char separator);

/// A field that reads back as this text, and that no spreadsheet takes for a formula.
std::string csv_text(std::string_view text);

}  // namespace evodoku
