#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "genome/settings.hpp"

namespace evodoku {

struct Choice {
  std::string_view name;
  std::string_view help;
  Fits fits = Fits::all;
  int since = kFirstRevision;
  /// Whether menus put it under "More".
  bool rare = false;
};

enum class SettingKind : std::uint8_t { choice, count, rate };

/// When a setting has any effect.
struct Condition {
  bool (*holds)(const Settings&) = nullptr;  // Null: always.
  std::string_view words;
};

/// A field of Settings as a number: a choice's index, a count, or a rate in millionths.
struct Accessor {
  std::uint64_t (*get)(const Settings&);
  void (*set)(Settings&, std::uint64_t);
};

/// One setting, declared once. Controls, links, flags, --help and the manual all come from these.
struct Setting {
  std::string_view key;
  std::string_view label;
  std::string_view help;
  Accessor field;
  SettingKind kind = SettingKind::choice;
  std::vector<Choice> choices;
  std::uint64_t min = 0;
  std::uint64_t max = 0;
  /// What a count of 0 means, where it is allowed.
  std::string_view zero;
  Condition when;
  /// Whether it can change during a run.
  bool live = true;
  /// Whether the page shows it without unfolding.
  bool main = false;
  /// The engine revision that brought it.
  int since = kFirstRevision;
  /// What runs had in its place until then, if that is not its default.
  std::optional<std::uint64_t> formerly;

  /// What a link from before `since` means, wherever the setting applies.
  std::uint64_t unspoken() const { return formerly.value_or(field.get(Settings{})); }
  const Choice& choice(std::uint64_t value) const {
    return choices[static_cast<std::size_t>(value)];
  }
  bool applies(const Settings& settings) const {
    return when.holds == nullptr || when.holds(settings);
  }
};

std::span<const Setting> settings_table();

/// The error suggests a near miss.
Result<const Setting*> find_setting(std::string_view key);

}  // namespace evodoku
