#pragma once

#include <string>
#include <string_view>

// Conversion, by UTF8-CPP. Its checked functions throw, and the page has no exceptions.

namespace evodoku {

constexpr char32_t kReplacementCharacter = 0xFFFD;

/// The start of the bytes that is valid UTF-8.
std::string_view valid_prefix(std::string_view bytes);

/// Removes the first character from UTF-8 text. A malformed byte gives kReplacementCharacter.
char32_t take_code_point(std::string_view& text);
void append_code_point(std::string& text, char32_t code);

constexpr bool is_lead_surrogate(char16_t unit) { return unit >= 0xD800 && unit < 0xDC00; }
/// Half a surrogate pair gives kReplacementCharacter.
std::string from_utf16(std::u16string units);

}  // namespace evodoku
