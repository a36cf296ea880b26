#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace evodoku {

/// The most that a link may unpack to, and a puzzle's own JSON file may have. Published puzzles
/// have a few thousand bytes.
constexpr std::size_t kLargestPayload = 500'000;

/// A parsed value. No access fails: what is not there is a value of the kind `missing`.
struct Json {
  enum class Kind : std::uint8_t { missing, null, boolean, number, string, list, object };

  Kind kind = Kind::missing;
  /// A string's content, or a number or a boolean as it is written.
  std::string text{};
  /// Its name in the object that holds it.
  std::string key{};
  /// A list's items or an object's members, in order.
  std::vector<Json> items{};

  const Json& operator[](std::string_view name) const;
  const Json& at(std::size_t index) const;
  /// A whole number of up to six digits, which may be written as a string.
  std::optional<int> integer() const;
  /// Whether it is none of missing, null, false and empty.
  bool is_set() const;
};

/// Nothing if the text is not JSON, or is too long or too deeply nested for a puzzle.
std::optional<Json> parse_json(std::string_view text);

/// The text as a JSON string, in its quotes.
std::string json_string(std::string_view text);

}  // namespace evodoku
