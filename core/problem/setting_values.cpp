#include "problem/setting_values.hpp"

#include <algorithm>
#include <optional>

#include "base/text.hpp"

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

Failure check_population(const Settings& settings, const Problem& problem) {
  if (settings.population <= problem.largest_population()) return std::nullopt;
  return Error{"population " + with_commas(settings.population) +
               " needs too much memory: the most at this size is " +
               with_commas(problem.largest_population()) + "."};
}

Failure check_suits(const Setting& setting, const Settings& settings, const Problem& problem) {
  if (setting.kind != SettingKind::choice) return std::nullopt;
  const Choice& choice = setting.choice(setting.get(settings));
  if (choice.suits(settings.encoding)) return problem.objection(setting, choice);
  return Error{std::string(setting.key) + " " + std::string(choice.name) +
               " does not fit encoding " + std::string(settings.encoding) + ": it needs encoding " +
               std::string(choice.fits) + "."};
}

}  // namespace

Result<Assignment> parse_assignment(const Setting& setting, std::string_view text) {
  if (const std::optional<std::uint64_t> value = parse_value(setting, text))
    return Assignment{&setting, *value};
  return Error{std::string(setting.key) + " must be " + range_text(setting) + ", not " +
               quote(text) + "."};
}

Result<Assignment> parse_assignment(const SettingsTable& table, std::string_view key,
                                    std::string_view text) {
  const Result<const Setting*> setting = table.find(key);
  return setting ? parse_assignment(**setting, text) : setting.error();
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

Failure check_settings(const Settings& settings, const Problem& problem) {
  for (const Setting& setting : problem.table()) {
    if (Failure misfit = check_suits(setting, settings, problem)) return misfit;
  }
  return check_population(settings, problem);
}

std::vector<std::string> mend_settings(Settings& settings, const Problem& problem) {
  std::vector<std::string> changes;
  for (const Setting& setting : problem.table()) {
    if (const Failure misfit = check_suits(setting, settings, problem)) {
      const auto stands_in = [&](const Choice& each) {
        return each.fallback && each.suits(settings.encoding);
      };
      setting.set(settings,
                  (std::ranges::find_if(setting.choices, stands_in) - setting.choices.begin()) %
                      setting.choices.size());
      changes.push_back(misfit->message + " Using " + value_text(setting, settings) + " instead.");
    }
  }
  if (const Failure too_many = check_population(settings, problem)) {
    settings.population = problem.largest_population();
    changes.push_back(too_many->message + " Using that instead.");
  }
  return changes;
}

bool can_continue(const SettingsTable& table, const Settings& from, const Settings& to) {
  return table.forgets_learning(from) == table.forgets_learning(to) &&
         std::ranges::all_of(table, [&](const Setting& each) {
           return each.live || each.in_force(from) == each.in_force(to);
         });
}

}  // namespace evodoku
