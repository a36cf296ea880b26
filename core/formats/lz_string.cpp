#include "formats/lz_string.hpp"

#include <bit>
#include <optional>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace evodoku {

std::string unpack_lz_string(std::string_view packed, std::size_t most) {
  constexpr std::string_view kAlphabet =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  // A character's bits come highest first, and a number's lowest first.
  std::size_t position = 0;
  const auto read = [&](std::size_t width) -> std::optional<std::size_t> {
    std::size_t number = 0;
    for (std::size_t bit = 0; bit < width; ++bit, ++position) {
      const std::size_t six =
          position / 6 < packed.size() ? kAlphabet.find(packed[position / 6]) : kNowhere;
      if (six == kNowhere) return std::nullopt;
      number |= (six >> (5 - position % 6) & 1) << bit;
    }
    return number;
  };

  // Each entry is a stretch of the text. Codes 0 and 1 bring a new character, and 2 is the end.
  struct Stretch {
    std::size_t start = 0;
    std::size_t length = 0;
  };
  std::vector<Stretch> table(3);
  std::u16string text;
  for (Stretch previous; text.size() < most;) {
    const std::size_t code = read(std::bit_width(table.size())).value_or(2);
    const std::size_t start = text.size();
    if (code == 2 || code > table.size() || (code == table.size() && previous.length == 0)) break;
    if (code < 2) {
      const std::optional<std::size_t> unit = read(code == 0 ? 8 : 16);
      if (!unit) break;
      text += static_cast<char16_t>(*unit);
      table.push_back({start, 1});
    }
    if (previous.length > 0) table.push_back({previous.start, previous.length + 1});
    for (std::size_t i = 0; code > 2 && i < table[code].length; ++i)
      text += text[table[code].start + i];
    previous = {start, text.size() - start};
  }
  return from_utf16(std::move(text));
}

}  // namespace evodoku
