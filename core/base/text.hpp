#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/rng.hpp"

namespace evodoku {

constexpr std::size_t kNowhere = std::string_view::npos;

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr char to_upper(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c; }
constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }
constexpr bool is_letter(char c) { return to_upper(c) >= 'A' && to_upper(c) <= 'Z'; }

constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != kNowhere;
}

std::string_view trim(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
/// Of ASCII alone.
std::string lower_case(std::string_view text);
std::string capitalised(std::string_view text);

/// "a, b and c", with `last` in place of "and".
std::string list_in_words(const std::vector<std::string>& items, std::string_view last = "and");

/// The user's text in quotes for a message: shortened, valid UTF-8, with no control character.
std::string quote(std::string_view text);

/// Valid UTF-8, with lines that end in LF and no other control character but the tab.
std::string printable(std::string_view text);

/// For XML and HTML, between tags or in an attribute.
std::string escape_xml(std::string_view text);

/// Whether `typed` is `word` but for case and one slip: a letter lost, added, changed or
/// transposed.
bool is_near_miss(std::string_view typed, std::string_view word);

/// Decimal digits only; nothing on overflow.
std::optional<std::uint64_t> parse_count(std::string_view text);
/// A finite decimal, such as "-2", "0.5" or "1e-6".
std::optional<double> parse_real(std::string_view text);
/// As short as reads back the same.
std::string format_exact(double number);

/// A decimal from 0 to 1, rounded to millionths.
std::optional<Rate> parse_rate(std::string_view text);

std::string format_rate(Rate rate);
/// "1,234,567".
std::string with_commas(std::uint64_t number);
/// "1 cell", "2,000 cells".
std::string count_of(std::uint64_t number, std::string_view noun);
/// A number that is not negative, with this many decimal places: "1,234.50".
std::string format_fixed(double number, int places);
/// Any number, to six digits or else three decimal places, less needless ones: "243", "-1,234.5".
std::string format_number(double number);
/// "0.25 ms", "12 ms", "3.4 s", "2 min 05 s".
std::string format_duration(double seconds);
/// Lower-case hexadecimal, padded to `digits`.
std::string to_hex(std::uint64_t number, int digits);

}  // namespace evodoku
