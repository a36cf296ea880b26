#include "formats/lz_string.hpp"

#include <bit>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "base/unicode.hpp"

// A character's bits come highest first, and a number's lowest first. Codes 0 and 1 bring a new
// character of 8 or 16 bits, and 2 is the end.

namespace evodoku {
namespace {

constexpr std::string_view kLzAlphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::size_t kLzEnd = 2;

std::optional<std::size_t> read_bits(std::string_view packed, std::size_t& position,
                                     std::size_t width) {
  std::size_t number = 0;
  for (std::size_t bit = 0; bit < width; ++bit, ++position) {
    const char c = position / 6 < packed.size() ? packed[position / 6] : '=';
    const std::size_t six = kLzAlphabet.find(c == ' ' ? '+' : c);
    if (six == kNowhere) return std::nullopt;
    number |= (six >> (5 - position % 6) & 1) << bit;
  }
  return number;
}

std::u16string utf16_of(std::string_view text) {
  std::u16string units;
  while (!text.empty()) {
    const char32_t code = take_code_point(text);
    if (code > 0xFFFF) units += static_cast<char16_t>(0xD800 + ((code - 0x10000) >> 10));
    units += static_cast<char16_t>(code > 0xFFFF ? 0xDC00 + (code & 0x3FF) : code);
  }
  return units;
}

std::string base64_of_bits(const std::vector<bool>& bits) {
  std::string packed;
  // The library always fills one more character, even if that takes six bits.
  for (std::size_t first = 0; first <= bits.size(); first += 6) {
    std::size_t six = 0;
    for (std::size_t i = first; i < first + 6; ++i)
      six = 2 * six + (i < bits.size() && bits[i] ? 1 : 0);
    packed += kLzAlphabet[six];
  }
  return packed.append((4 - packed.size() % 4) % 4, '=');
}

}  // namespace

Result<std::string> unpack_lz_string(std::string_view packed, std::size_t most) {
  const Error broken{"The packed puzzle is damaged or cut short."};
  // Each entry is a stretch of the text.
  struct Stretch {
    std::size_t start = 0;
    std::size_t length = 0;
  };
  std::vector<Stretch> table(3);
  std::u16string text;
  std::size_t position = 0;
  for (Stretch previous; text.size() <= most;) {
    const std::size_t code =
        read_bits(packed, position, std::bit_width(table.size())).value_or(kNowhere);
    const std::size_t start = text.size();
    if (code == kLzEnd) return from_utf16(std::move(text));
    if (code > table.size() || (code == table.size() && previous.length == 0)) return broken;
    if (code < kLzEnd) {
      const std::optional<std::size_t> unit = read_bits(packed, position, 8 + 8 * code);
      if (!unit) return broken;
      text += static_cast<char16_t>(*unit);
      table.push_back({start, 1});
    }
    if (previous.length > 0) table.push_back({previous.start, previous.length + 1});
    for (std::size_t i = 0; code > kLzEnd && i < table[code].length; ++i)
      text += text[table[code].start + i];
    previous = {start, text.size() - start};
  }
  return Error{"The puzzle unpacks to more than the limit of " + count_of(most, "character") + "."};
}

std::string pack_lz_string(std::string_view text) {
  const std::u16string units = utf16_of(text);
  // An entry's code, by the code of all but its last character (or 0) and that character.
  std::map<std::pair<std::size_t, char16_t>, std::size_t> codes;
  std::size_t next_code = 3;
  std::vector<bool> bits;
  const auto write = [&](std::size_t number, std::size_t width) {
    for (std::size_t bit = 0; bit < width; ++bit) bits.push_back((number >> bit & 1) != 0);
  };
  // The reader's table has one entry fewer, since it cannot know the last until the next code.
  const auto write_code = [&](std::size_t code) {
    write(code, std::bit_width(bits.empty() ? next_code : next_code - 1));
  };
  std::size_t previous = 0;
  for (std::size_t at = 0; at < units.size();) {
    const char16_t first = units[at++];
    const bool is_new = !codes.contains({0, first});
    if (is_new) {
      write_code(first < 0x100 ? 0 : 1);
      write(first, first < 0x100 ? 8 : 16);
      // A new character is numbered before the entry that ends in it.
      codes[{0, first}] = previous == 0 ? next_code : next_code - 1;
      ++next_code;
    }
    if (previous != 0) codes[{previous, first}] = next_code - 1;
    previous = codes[{0, first}];
    for (; !is_new && at < units.size() && codes.contains({previous, units[at]}); ++at)
      previous = codes[{previous, units[at]}];
    if (!is_new) write_code(previous);
    ++next_code;
  }
  write_code(kLzEnd);
  return base64_of_bits(bits);
}

}  // namespace evodoku
