#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/fragment.hpp"
#include "problem/setting_values.hpp"

// A link gives the same run for good, so an operator that behaves differently gets a new name.
// Whatever else a release changes raises the engine revision, and adds a row to the table in
// migration.cpp. Only the readers of links use this. They leave today's settings, all explicit.

namespace evodoku {

constexpr int kLinkVersion = 1;
constexpr int kEngineRevision = 4;

struct Versions {
  /// Whether `v` is newer than ours.
  bool newer = false;
  /// A link that names none has the first.
  int revision = 1;
  /// Whether it names a revision that we know, as only links that spell out every setting do.
  bool spelt_out = false;
};

/// Takes the two version numbers, and warns of those that we do not know.
Versions read_versions(std::vector<Parameter>& parameters, std::vector<std::string>& warnings);

/// What a link of this revision means by leaving a setting out where it applies, if not today's
/// value.
std::vector<Assignment> former_values(const SettingsTable& table, int revision);

/// Warns if a link that spells out its settings lacks any of these keys that its revision had.
void note_if_cut_short(const std::vector<Parameter>& parameters,
                       const std::vector<std::string_view>& keys, const Versions& versions,
                       std::vector<std::string>& warnings);

/// Warns that a part of a link was left out. Past a dozen warnings it only says that more was.
void note_ignored(const Error& error, std::vector<std::string>& warnings);

template <typename T>
std::optional<T> or_warn(const Result<T>& result, std::vector<std::string>& warnings) {
  if (result) return *result;
  note_ignored(result.error(), warnings);
  return std::nullopt;
}

Result<std::uint64_t> parse_number(std::string_view key, std::string_view text);

}  // namespace evodoku
