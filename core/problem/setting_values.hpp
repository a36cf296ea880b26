#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "problem/problem.hpp"
#include "problem/settings_table.hpp"

// Reading, writing and checking the values of settings.

namespace evodoku {

/// A setting with a value in its range.
struct Assignment {
  const Setting* setting = nullptr;
  std::uint64_t value = 0;

  void apply_to(Settings& settings) const { setting->set(settings, value); }
  bool operator==(const Assignment&) const = default;
};

/// The error names the setting, its range and the value received.
Result<Assignment> parse_assignment(const Setting& setting, std::string_view text);
Result<Assignment> parse_assignment(const SettingsTable& table, std::string_view key,
                                    std::string_view text);

/// A value as links and flags spell it.
std::string value_text(const Setting& setting, std::uint64_t value);
inline std::string value_text(const Setting& setting, const Settings& settings) {
  return value_text(setting, setting.get(settings));
}

/// "a whole number from 1 to 50,000", "stop or restart".
std::string range_text(const Setting& setting);

/// Whether the settings, each in its range, make sense together on this problem.
Failure check_settings(const Settings& settings, const Problem& problem);

/// Makes the settings pass check_settings(), and says in a sentence each what it changed.
std::vector<std::string> mend_settings(Settings& settings, const Problem& problem);

/// Whether a run under `from` can go on under `to`, which differs in live settings, or the first
/// generation would differ.
bool can_continue(const SettingsTable& table, const Settings& from, const Settings& to);

}  // namespace evodoku
