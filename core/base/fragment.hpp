#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

// The syntax of a link: KEY=VALUE pairs after '#'. settings/link.hpp gives them meaning.

namespace evodoku {

constexpr std::size_t kLongestLink = std::size_t{64} * 1024;
/// One with an instance in it may need a table of all distances. Browsers allow this much.
constexpr std::size_t kLongestWithInstance = 32 * kLongestLink;

inline std::size_t longest_for(std::string_view link) {
  return link.find("&instance=") != std::string_view::npos ? kLongestWithInstance : kLongestLink;
}

struct Parameter {
  std::string key;
  std::string value;

  bool operator==(const Parameter&) const = default;
};

/// Empty if the key is missing. Of repeats the last counts, so that adding to a link changes it.
std::string value_of(const std::vector<Parameter>& parameters, std::string_view key);
/// The same, and the key leaves the list.
std::optional<std::string> take(std::vector<Parameter>& parameters, std::string_view key);

/// Whether the text is a link of ours, whole or from its fragment on, rather than a puzzle.
bool is_link(std::string_view text);

/// Splits and decodes a link, undoing what chat programs and mail do to one.
Result<std::vector<Parameter>> parse_fragment(std::string_view link);

/// "#key=value&...". Only letters, digits and "-.:,_" stay unescaped.
std::string write_fragment(const std::vector<Parameter>& parameters);

/// Decodes %XX escapes. A '%' that starts none stays as it is.
std::string percent_decode(std::string_view text);

}  // namespace evodoku
