#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "genome/settings.hpp"
#include "settings/settings_table.hpp"

// Reading, writing and checking the values of settings.

namespace evodoku {

/// A setting with a value in its range.
struct Assignment {
  const Setting* setting = nullptr;
  std::uint64_t value = 0;

  void apply_to(Settings& settings) const { setting->field.set(settings, value); }
  bool operator==(const Assignment&) const = default;
};

/// The error names the setting, its range and the value received.
Result<Assignment> parse_assignment(std::string_view key, std::string_view text);

/// A value as links and flags spell it.
std::string value_text(const Setting& setting, std::uint64_t value);
inline std::string value_text(const Setting& setting, const Settings& settings) {
  return value_text(setting, setting.field.get(settings));
}

/// "a whole number from 1 to 50,000", "stop or restart".
std::string range_text(const Setting& setting);

/// Why the setting's current choice does not fit the encoding, if it does not.
Failure check_fit(const Setting& setting, const Settings& settings);

/// The largest population for a grid of this size: it keeps a run's genomes within 16 MB.
int largest_population(int size);

/// Whether the settings, each in its range, make sense together on a grid of this size.
Failure check_settings(const Settings& settings, int size);

/// Makes the settings pass check_settings(), and says in a sentence each what it changed.
std::vector<std::string> mend_settings(Settings& settings, int size);

}  // namespace evodoku
