#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include "base/unicode.hpp"

namespace evodoku {

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (;;) {
    const std::size_t end = text.find(separator);
    parts.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), to_lower);
  return lower;
}

std::string capitalised(std::string_view text) {
  return text.empty() ? "" : to_upper(text[0]) + std::string(text.substr(1));
}

std::string list_in_words(const std::vector<std::string>& items, std::string_view last) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 == items.size() ? " " + std::string(last) + " " : ", ";
    text += items[i];
  }
  return text;
}

std::string quote(std::string_view text) {
  constexpr int kLongest = 40;
  std::string quoted = "\"";
  for (int length = 0; !text.empty() && length < kLongest; ++length) {
    const char32_t code = take_code_point(text);
    const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
    append_code_point(quoted, control ? U'?' : code);
  }
  return quoted + (text.empty() ? "\"" : "...\"");
}

std::string printable(std::string_view text) {
  std::string clean;
  while (!text.empty()) {
    const char32_t code = take_code_point(text);
    if (code == 0xFEFF || (code == '\r' && text.starts_with('\n'))) continue;
    const bool control =
        (code < 0x20 && code != '\n' && code != '\t') || (code >= 0x7F && code < 0xA0);
    append_code_point(clean, code == '\r' ? U'\n' : control ? U'?' : code);
  }
  return clean;
}

std::string escape_xml(std::string_view text) {
  std::string escaped;
  while (!text.empty()) {
    const char32_t code = take_code_point(text);
    if (code == '<' || code == '>' || code == '&' || code == '"' || code == '\'') {
      escaped += "&#" + std::to_string(static_cast<int>(code)) + ";";
    } else {
      // XML cannot hold these at all.
      append_code_point(escaped, code < ' ' || code == 0xFFFE || code == 0xFFFF ? U' ' : code);
    }
  }
  return escaped;
}

bool is_near_miss(std::string_view typed, std::string_view word) {
  while (!typed.empty() && !word.empty() && to_lower(typed.front()) == word.front()) {
    typed.remove_prefix(1);
    word.remove_prefix(1);
  }
  while (!typed.empty() && !word.empty() && to_lower(typed.back()) == word.back()) {
    typed.remove_suffix(1);
    word.remove_suffix(1);
  }
  const bool transposed =
      typed.size() == 2 && word.size() == 2 && typed[0] == word[1] && typed[1] == word[0];
  return transposed || (typed.size() <= 1 && word.size() <= 1);
}

std::optional<std::uint64_t> parse_count(std::string_view text) {
  std::uint64_t number = 0;
  const char* const first = text.data();
  const char* const last = first + text.size();
  const auto [end, error] = std::from_chars(first, last, number);
  if (error != std::errc{} || end != last) return std::nullopt;
  return number;
}

std::optional<double> parse_real(std::string_view text) {
  if (text.empty() || text.find_first_not_of("+-.0123456789eE") != kNowhere) return std::nullopt;
  const std::string whole(text);
  char* end = nullptr;
  const double number = std::strtod(whole.c_str(), &end);
  return *end == '\0' && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::string format_exact(double number) {
  if (number == std::floor(number) && std::abs(number) < 1e15)
    return std::to_string(std::llround(number));
  std::array<char, 32> text{};
  for (int digits = 15; digits <= 17 && parse_real(text.data()) != number; ++digits)
    std::snprintf(text.data(), text.size(), "%.*g", digits, number);
  return text.data();
}

std::optional<Rate> parse_rate(std::string_view text) {
  const std::size_t point = std::min(text.find('.'), text.size());
  const std::string_view whole = text.substr(0, point);
  const std::string_view fraction = text.substr(std::min(point + 1, text.size()));
  if (whole.empty() && fraction.empty()) return std::nullopt;
  if (!std::ranges::all_of(fraction, is_digit)) return std::nullopt;

  std::string seven_places(fraction);
  seven_places.resize(7, '0');
  const auto ten_millionths = parse_count(std::string(whole) + seven_places);
  if (!ten_millionths || *ten_millionths > std::uint64_t{Rate::kOne} * 10) return std::nullopt;
  return Rate{static_cast<std::uint32_t>((*ten_millionths + 5) / 10)};
}

std::string format_rate(Rate rate) {
  if (rate.millionths % Rate::kOne == 0) return std::to_string(rate.millionths / Rate::kOne);
  std::string text = "0." + std::to_string(Rate::kOne + rate.millionths).substr(1);
  text.erase(text.find_last_not_of('0') + 1);
  return text;
}

std::string with_commas(std::uint64_t number) {
  std::string text = std::to_string(number);
  for (int at = static_cast<int>(text.size()) - 3; at > 0; at -= 3) text.insert(at, ",");
  return text;
}

std::string count_of(std::uint64_t number, std::string_view noun) {
  return with_commas(number) + " " + std::string(noun) + (number == 1 ? "" : "s");
}

std::string format_fixed(double number, int places) {
  std::uint64_t unit = 1;
  for (int i = 0; i < places; ++i) unit *= 10;
  const auto scaled = static_cast<std::uint64_t>(std::llround(number * static_cast<double>(unit)));
  const std::string whole = with_commas(scaled / unit);
  return places == 0 ? whole : whole + "." + std::to_string(unit + scaled % unit).substr(1);
}

std::string format_number(double number) {
  const double size = std::abs(number);
  if (size >= 1e12 || (size > 0 && size < 0.1)) {
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%.6g", number);
    return text.data();
  }
  std::string text = format_fixed(size, size < 1 ? 6 : size < 10 ? 5 : size < 100 ? 4 : 3);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return number < 0 && text != "0" ? "-" + text : text;
}

std::string format_duration(double seconds) {
  if (seconds < 0.9995)
    return format_fixed(seconds * 1000, seconds < 0.001 ? 2 : seconds < 0.01 ? 1 : 0) + " ms";
  if (seconds < 59.95) return format_fixed(seconds, 1) + " s";
  const auto whole = static_cast<std::uint64_t>(std::llround(seconds));
  const auto two_digits = [](std::uint64_t n) { return std::to_string(100 + n % 60).substr(1); };
  if (whole < 3600) return std::to_string(whole / 60) + " min " + two_digits(whole) + " s";
  return with_commas(whole / 3600) + " h " + two_digits(whole / 60) + " min";
}

std::string to_hex(std::uint64_t number, int digits) {
  std::string text;
  for (; number != 0 || static_cast<int>(text.size()) < digits; number >>= 4) {
    text += "0123456789abcdef"[number & 15];
  }
  std::ranges::reverse(text);
  return text;
}

}  // namespace evodoku
