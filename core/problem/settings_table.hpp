#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "base/result.hpp"
#include "problem/settings.hpp"

namespace evodoku {

/// For Choice::rare.
constexpr bool kRare = true;

struct Choice {
  std::string_view name;
  std::string_view help;
  /// The encodings with which it works, such as "rows or boxes". Empty for all.
  std::string_view fits{};
  /// Whether menus put it under "More".
  bool rare = false;
  /// Of a mutation: whether its rate is for each gene, and not for each child.
  bool by_gene = false;
  /// Whether it stands in for a choice that cannot be used.
  bool fallback = false;

  bool suits(std::string_view encoding) const {
    return fits.empty() || fits.find(encoding) != std::string_view::npos;
  }
};

enum class SettingKind : std::uint8_t { choice, count, rate };

/// When a setting has any effect.
struct Condition {
  std::function<bool(const Settings&)> holds;  // Empty: always.
  std::string words;
};

/// A field of Settings as a number: a choice's index, a count, or a rate in millionths. Or else one
/// that holds a choice's name.
struct Accessor {
  std::uint64_t (*get)(const Settings&) = nullptr;
  void (*set)(Settings&, std::uint64_t) = nullptr;
  std::string_view Settings::* name = nullptr;
};

template <auto kMember>
Accessor field() {
  using Type = std::remove_reference_t<decltype(Settings{}.*kMember)>;
  if constexpr (std::is_same_v<Type, std::string_view>) {
    return {.name = kMember};
  } else if constexpr (std::is_same_v<Type, Rate>) {
    return {[](const Settings& s) -> std::uint64_t { return (s.*kMember).millionths; },
            [](Settings& s, std::uint64_t value) {
              s.*kMember = Rate{static_cast<std::uint32_t>(value)};
            }};
  } else {
    return {[](const Settings& s) { return static_cast<std::uint64_t>(s.*kMember); },
            [](Settings& s, std::uint64_t value) { s.*kMember = static_cast<Type>(value); }};
  }
}

template <std::size_t kIndex>
Accessor own_field() {
  return {[](const Settings& s) -> std::uint64_t { return std::get<kIndex>(s.own); },
          [](Settings& s, std::uint64_t value) {
            std::get<kIndex>(s.own) = static_cast<std::uint32_t>(value);
          }};
}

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
  /// Whether it is there only to give a part to a script, and is out of sight until it does.
  bool for_scripts = false;
  /// Whether it applies to a script's own loop too.
  bool binds_loops = false;
  /// Where another setting can overrule it: the value that is then in force, and a sentence on why.
  std::uint64_t (*implied)(const Settings&) = nullptr;
  std::string_view implied_because;

  std::uint64_t get(const Settings& settings) const;
  void set(Settings& settings, std::uint64_t value) const;
  std::uint64_t in_force(const Settings& settings) const {
    return implied != nullptr ? implied(settings) : get(settings);
  }
  const Choice& choice(std::uint64_t value) const {
    return choices[static_cast<std::size_t>(value)];
  }
  bool applies(const Settings& settings) const {
    if (!binds_loops && settings.has_own_loop()) return false;
    return for_scripts ? settings.*field.name == "script" : !when.holds || when.holds(settings);
  }
  /// Where it does not: "has no effect unless there is a crossover".
  std::string why_idle(const Settings& settings) const {
    return settings.has_own_loop() ? "has no effect while the script's evolve is the loop"
                                   : "has no effect unless " + when.words;
  }
};

/// A named starting point. Problem::settings() gives its values.
struct Preset {
  std::string_view name;
  std::string_view label;
  std::string_view help;
  /// Whose idea it is, unless it is ours.
  std::string_view source{};
};

/// The settings and presets of a kind of problem.
struct SettingsTable {
  auto begin() const { return rows.begin(); }
  auto end() const { return rows.end(); }

  /// The error suggests a near miss.
  Result<const Setting*> find(std::string_view key) const;
  Result<const Preset*> find_preset(std::string_view name) const;
  /// These must exist.
  const Setting& operator[](std::string_view key) const { return **find(key); }
  const Preset& preset(std::string_view name) const { return **find_preset(name); }

  /// Whether a child is repaired or searched from.
  bool improves(const Settings& settings) const { return (*this)["learning"].applies(settings); }
  bool forgets_learning(const Settings& settings) const {
    return settings.learning == Heredity::not_inherited && improves(settings);
  }

  std::vector<Setting> rows;
  std::vector<Preset> presets;
  /// What each setting is unless a preset says otherwise.
  Settings plain{};
  /// How much deduction comes before generation 0, from 0 for none.
  int (*logic)(const Settings&) = [](const Settings& /*settings*/) { return 0; };
};

}  // namespace evodoku
