#include "settings/setting_values.hpp"

#include <algorithm>
#include <optional>

#include "base/text.hpp"
#include "sudoku/digits.hpp"

namespace evodoku {
namespace {

std::optional<std::uint64_t> parse_value(const Setting& setting, std::string_view text) {
  switch (setting.kind) {
    case SettingKind::choice: {
      const auto found = std::ranges::find(setting.choices, text, &Choice::name);
      if (found == setting.choices.end()) return std::nullopt;
      return found - setting.choices.begin();
    }
    case SettingKind::count: {
      const std::optional<std::uint64_t> count = parse_count(text);
      return count && *count >= setting.min && *count <= setting.max ? count : std::nullopt;
    }
    case SettingKind::rate: break;
  }
  const std::optional<Rate> rate = parse_rate(text);
  return rate ? std::optional<std::uint64_t>(rate->millionths) : std::nullopt;
}

Failure check_population(const Settings& settings, int size) {
  if (settings.population <= largest_population(size)) return std::nullopt;
  const std::string side = std::to_string(size);
  return Error{"population " + with_commas(settings.population) +
               " needs too much memory: the most for a " + side + "x" + side + " grid is " +
               with_commas(largest_population(size)) + "."};
}

Failure check_suits(const Setting& setting, const Settings& settings, int size) {
  if (Failure misfit = check_fit(setting, settings)) return misfit;
  if (!is_large(size) || setting.kind != SettingKind::choice) return std::nullopt;
  const std::string value = value_text(setting, settings);
  if (value != "script" && (setting.key != "repair" || !settings.repair)) return std::nullopt;
  return Error{std::string(setting.key) + " " + value + " works on grids up to 25x25."};
}

}  // namespace

Result<Assignment> parse_assignment(std::string_view key, std::string_view text) {
  const Result<const Setting*> setting = find_setting(key);
  if (!setting) return setting.error();
  const std::optional<std::uint64_t> value = parse_value(**setting, text);
  if (!value)
    return Error{std::string(key) + " must be " + range_text(**setting) + ", not " + quote(text) +
                 "."};
  return Assignment{*setting, *value};
}

std::string value_text(const Setting& setting, std::uint64_t value) {
  switch (setting.kind) {
    case SettingKind::choice: return std::string(setting.choice(value).name);
    case SettingKind::count: return std::to_string(value);
    case SettingKind::rate: break;
  }
  return format_rate(Rate{static_cast<std::uint32_t>(value)});
}

std::string range_text(const Setting& setting) {
  if (setting.kind == SettingKind::rate) return "a number from 0 to 1";
  if (setting.kind == SettingKind::count) {
    const std::string zero = setting.zero.empty() ? "" : " (" + std::string(setting.zero) + ")";
    return "a whole number from " + with_commas(setting.min) + zero + " to " +
           with_commas(setting.max);
  }
  std::vector<std::string> names;
  names.reserve(setting.choices.size());
  for (const Choice& choice : setting.choices) names.emplace_back(choice.name);
  return list_in_words(names, "or");
}

Failure check_fit(const Setting& setting, const Settings& settings) {
  if (setting.kind != SettingKind::choice) return std::nullopt;
  const Choice& choice = setting.choice(setting.field.get(settings));
  if (fits(choice.fits, settings.encoding)) return std::nullopt;
  return Error{std::string(setting.key) + " " + std::string(choice.name) +
               " does not fit encoding " + value_text(**find_setting("encoding"), settings) +
               ": it needs encoding " + (choice.fits == Fits::cells ? "cells." : "rows or boxes.")};
}

int largest_population(int size) { return 8'000'000 / (size * size); }

Failure check_settings(const Settings& settings, int size) {
  for (const Setting& setting : settings_table()) {
    if (Failure misfit = check_suits(setting, settings, size)) return misfit;
  }
  return check_population(settings, size);
}

std::vector<std::string> mend_settings(Settings& settings, int size) {
  // Each of its choices fits every encoding.
  constexpr Settings kFallback = {.crossover = Crossover::whole_unit, .mutation = Mutation::swap};
  std::vector<std::string> changes;
  for (const Setting& setting : settings_table()) {
    if (const Failure misfit = check_suits(setting, settings, size)) {
      setting.field.set(settings, setting.field.get(kFallback));
      changes.push_back(misfit->message + " Using " + value_text(setting, settings) + " instead.");
    }
  }
  if (const Failure too_many = check_population(settings, size)) {
    settings.population = largest_population(size);
    changes.push_back(too_many->message + " Using that instead.");
  }
  return changes;
}

}  // namespace evodoku
