#include "base/base64.hpp"

#include <cstddef>

namespace evodoku {
namespace {

constexpr std::string_view kBase64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

}  // namespace

std::string to_base64(std::string_view bytes) {
  std::string text;
  unsigned held = 0;
  int bits = 0;
  for (const char byte : bytes) {
    held = held << 8 | static_cast<unsigned char>(byte);
    for (bits += 8; bits >= 6; bits -= 6) text += kBase64[held >> (bits - 6) & 63];
  }
  if (bits > 0) text += kBase64[held << (6 - bits) & 63];
  return text;
}

std::string from_base64(std::string_view text) {
  std::string bytes;
  std::size_t held = 0;
  int bits = 0;
  for (const char letter : text) {
    const std::size_t value = kBase64.find(letter);
    if (value == std::string_view::npos) continue;
    held = held << 6 | value;
    for (bits += 6; bits >= 8; bits -= 8) bytes += static_cast<char>(held >> (bits - 8));
  }
  return bytes;
}

}  // namespace evodoku
