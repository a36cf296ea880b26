#include "base/unicode.hpp"

#include <iterator>

#include <utf8/unchecked.h>

namespace evodoku {

std::string_view valid_prefix(std::string_view bytes) {
  return {bytes.begin(), utf8::find_invalid(bytes.begin(), bytes.end())};
}

char32_t take_code_point(std::string_view& text) {
  const bool ascii = static_cast<unsigned char>(text.front()) < 0x80;
  const bool valid = ascii || !valid_prefix(text.substr(0, 4)).empty();
  const char* next = &text.front() + (valid ? 0 : 1);
  const char32_t code = valid ? utf8::unchecked::next(next) : kReplacementCharacter;
  text.remove_prefix(next - text.data());
  return code;
}

void append_code_point(std::string& text, char32_t code) {
  utf8::unchecked::append(code, std::back_inserter(text));
}

std::string from_utf16(std::u16string units) {
  const auto is_trail = [](char16_t unit) { return unit >= 0xDC00 && unit < 0xE000; };
  for (std::size_t i = 0; i < units.size(); ++i) {
    if (is_lead_surrogate(units[i]) && is_trail(units[i + 1])) {
      ++i;
    } else if (is_lead_surrogate(units[i]) || is_trail(units[i])) {
      units[i] = kReplacementCharacter;
    }
  }
  std::string text;
  utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  return text;
}

}  // namespace evodoku
