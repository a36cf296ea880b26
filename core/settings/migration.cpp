#include "settings/migration.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.hpp"

namespace evodoku {
namespace {

/// Release 1.1.0 and 1.2.0 gave a variant 2 and a large grid 3. Their format is that of 1.
constexpr int kHighestVersion = 3;

/// A setting that an engine revision brought.
struct Migration {
  int revision;
  std::string_view key;
  /// What runs had in its place until then, if that is not its default.
  std::string_view formerly{};
};

constexpr std::array<Migration, 18> kMigrations = {{
    {2, "deal"},
    {2, "structure"},
    {2, "neighbours"},
    {2, "islands"},
    {2, "migration"},
    {2, "migrants"},
    {2, "replacement"},
    {2, "sharing-radius"},
    {3, "fitness"},
    {3, "creation"},
    {3, "elite"},
    {3, "offspring"},
    {3, "temperature"},
    {3, "cooling"},
    {3, "gene-rate"},
    {3, "learning"},
    {3, "max-generations"},
    {4, "fitness-unit", "1"},
}};

}  // namespace

Versions read_versions(std::vector<Parameter>& parameters, std::vector<std::string>& warnings) {
  const auto number = [&](std::string_view key) {
    const auto text = take(parameters, key);
    return text ? or_warn(parse_number(key, *text), warnings) : std::nullopt;
  };
  Versions versions = {.newer = number("v") > kHighestVersion};
  if (versions.newer)
    warnings.emplace_back(
        "This link is from a newer version of Evodoku, so parts of it may be missing here.");
  const std::optional<std::uint64_t> engine = number("engine");
  if (!engine) return versions;
  versions.revision = static_cast<int>(std::clamp<std::uint64_t>(*engine, 1, kEngineRevision));
  versions.spelt_out = std::cmp_equal(*engine, versions.revision);
  if (!versions.spelt_out) {
    warnings.push_back("This link was made with engine revision " + std::to_string(*engine) +
                       " and this is revision " + std::to_string(kEngineRevision) +
                       ", so the run may differ.");
  }
  return versions;
}

std::vector<Assignment> former_values(const SettingsTable& table, int revision) {
  std::vector<Assignment> values;
  for (const Migration& each : kMigrations) {
    if (each.revision <= revision || each.formerly.empty()) continue;
    if (const Result<Assignment> value = parse_assignment(table, each.key, each.formerly))
      values.push_back(*value);
  }
  return values;
}

void note_if_cut_short(const std::vector<Parameter>& parameters,
                       const std::vector<std::string_view>& keys, const Versions& versions,
                       std::vector<std::string>& warnings) {
  constexpr std::size_t kMostNamed = 3;
  std::vector<std::string> lost;
  for (const std::string_view key : keys) {
    const auto* const added = std::ranges::find(kMigrations, key, &Migration::key);
    const bool due =
        versions.spelt_out && (added == kMigrations.end() || added->revision <= versions.revision);
    if (due && std::ranges::count(parameters, key, &Parameter::key) == 0) lost.emplace_back(key);
  }
  if (lost.empty()) return;
  if (lost.size() > kMostNamed + 1) {
    lost[kMostNamed] = std::to_string(lost.size() - kMostNamed) + " more";
    lost.resize(kMostNamed + 1);
  }
  warnings.push_back("The link seems to be cut short: it lacks " + list_in_words(lost) +
                     ". Defaults stand in, so the run may differ from the sender's.");
}

void note_ignored(const Error& error, std::vector<std::string>& warnings) {
  constexpr std::size_t kMostWarnings = 12;
  if (warnings.size() < kMostWarnings) {
    warnings.push_back(error.message + " That part of the link was ignored.");
  } else if (warnings.size() == kMostWarnings) {
    warnings.emplace_back("More of the link was ignored.");
  }
}

Result<std::uint64_t> parse_number(std::string_view key, std::string_view text) {
  if (const auto number = parse_count(text)) return *number;
  return Error{std::string(key) + " must be a whole number, not " + quote(text) + "."};
}

}  // namespace evodoku
