#include "settings/remarks.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "base/text.hpp"
#include "problem/setup.hpp"

namespace evodoku {
namespace {

std::string beyond_population(std::string_view key, int count, const Settings& settings) {
  return std::string(key) + " " + with_commas(count) + " is too many for a population of " +
         with_commas(settings.population);
}

ga::Islands islands_of(const Settings& settings) {
  return {settings.population, settings.structure == Structure::islands ? settings.islands : 1};
}

/// How many of an island's individuals no child is bred to replace.
int kept_on(const ga::Islands& islands, int island, const Settings& settings) {
  const int capacity = islands.capacity(island);
  return std::min(capacity - 1, surviving_share(settings).of(capacity));
}

std::string on_elite(const Settings& settings) {
  const ga::Islands islands = islands_of(settings);
  int kept = 0;
  for (int island = 0; island < islands.count(); ++island)
    kept += kept_on(islands, island, settings);
  if (kept == settings.elite) return "";
  const std::string outcome = ", so the elite is " + with_commas(kept) + ".";
  if (settings.elite >= settings.population)
    return beyond_population("elite", settings.elite, settings) + ": a child needs a place" +
           outcome;
  return "elite " + with_commas(settings.elite) + " is shared out among " +
         count_of(islands.count(), "island") + " in whole individuals" + outcome;
}

std::string on_offspring(const Settings& settings) {
  if (settings.offspring >= settings.population) return "";
  const std::string population = with_commas(settings.population);
  return "offspring " + with_commas(settings.offspring) +
         " is too few to replace a population of " + population + ", so " + population +
         " are born.";
}

std::string on_islands(const Settings& settings) {
  if (settings.islands <= settings.population) return "";
  return beyond_population("islands", settings.islands, settings) + ", so it lives on " +
         count_of(settings.population, "island") + ".";
}

std::string on_migrants(const Settings& settings) {
  const ga::Islands islands = islands_of(settings);
  if (islands.count() == 1) return "";
  const std::string asked = "migrants " + with_commas(settings.migrants);
  if (settings.replacement == Replacement::comma)
    return asked + " is no limit under mu-lambda, where many children of a migration are migrants.";
  int room = settings.population;
  for (int island = 0; island < islands.count(); ++island)
    room = std::min(room, islands.capacity(island) - kept_on(islands, island, settings));
  if (settings.migrants <= room) return "";
  return asked + " is more than an island has children to stand in for, so as few as " +
         with_commas(room) + " arrive.";
}

std::string on_neighbours(const Settings& settings) {
  const ga::Torus torus(settings.population);
  const int asked = count_of_neighbours(settings);
  ga::Torus::Neighbours room{};
  // A short last row is usual, and costs only those near it some neighbours.
  int most = 0;
  for (int place = 0; place < settings.population && most < asked; ++place)
    most = std::max(most, static_cast<int>(torus.neighbours(place, asked, room).size()));
  if (most == asked) return "";
  return beyond_population("neighbours", asked, settings) +
         ": on so small a map, none has more than " + with_commas(most) + ".";
}

std::string on_tournament(const Settings& settings) {
  const int pool = settings.structure == Structure::torus
                       ? std::min(count_of_neighbours(settings), settings.population)
                       : islands_of(settings).capacity(0);
  if (settings.tournament_size <= pool) return "";
  return "tournament-size " + with_commas(settings.tournament_size) + " is more than the " +
         count_of(pool, "individual") + " to draw from, so some are drawn more than once.";
}

struct Remarker {
  std::string_view key;
  std::string (*remark)(const Settings&);
  /// Whether the run takes another number than the one that it was given.
  bool alters = true;
};

constexpr std::array<Remarker, 6> kRemarkers = {{{"neighbours", on_neighbours},
                                                 {"islands", on_islands},
                                                 {"migrants", on_migrants},
                                                 {"elite", on_elite},
                                                 {"offspring", on_offspring},
                                                 {"tournament-size", on_tournament, false}}};

}  // namespace

Settings as_shown(const SettingsTable& table, Settings settings) {
  for (const Setting& setting : table) {
    if (setting.implied != nullptr) setting.set(settings, setting.implied(settings));
  }
  return settings;
}

std::vector<Assignment> changes_from(const SettingsTable& table, const Settings& from,
                                     const Settings& to) {
  std::vector<Assignment> changes;
  for (const Setting& setting : table) {
    const std::uint64_t value = setting.in_force(to);
    if (setting.applies(to) && value != setting.in_force(from))
      changes.push_back({&setting, value});
  }
  return changes;
}

std::string change_in_words(const Assignment& change) {
  const Setting& setting = *change.setting;
  const bool is_word =
      setting.kind != SettingKind::rate && change.value == 0 && !setting.zero.empty();
  return std::string(setting.label) + " " +
         (is_word ? lower_case(setting.zero) : value_text(setting, change.value));
}

std::string remark_on(const Setting& setting, const Settings& settings) {
  if (setting.implied != nullptr && setting.implied(settings) != setting.get(settings))
    return std::string(setting.implied_because);
  const auto* const found = std::ranges::find(kRemarkers, setting.key, &Remarker::key);
  return found != kRemarkers.end() && setting.applies(settings) ? found->remark(settings) : "";
}

std::vector<std::string> remarks_on(const SettingsTable& table, const Settings& settings,
                                    std::span<const Assignment> asked) {
  std::vector<std::string> remarks;
  for (const Setting& each : table) {
    const Setting* const setting = &each;
    const auto* const remarker = std::ranges::find(kRemarkers, each.key, &Remarker::key);
    if ((remarker == kRemarkers.end() || !remarker->alters) &&
        std::ranges::count(asked, setting, &Assignment::setting) == 0)
      continue;
    if (std::string remark = remark_on(*setting, settings); !remark.empty())
      remarks.push_back(std::move(remark));
  }
  return remarks;
}

std::vector<std::string> remarks_on(const RunSpec& spec, std::span<const Assignment> asked) {
  constexpr std::size_t kEnough = 12;
  Settings settings = spec.settings;
  std::vector<std::string> remarks = remarks_on(spec.table(), settings, asked);
  for (auto edit = spec.edits.begin(); edit != spec.edits.end() && remarks.size() < kEnough;) {
    const std::vector<std::string> before = remarks_on(spec.table(), settings);
    const std::uint64_t generation = edit->generation;
    for (; edit != spec.edits.end() && edit->generation == generation; ++edit)
      edit->change.apply_to(settings);
    for (const std::string& remark : remarks_on(spec.table(), settings)) {
      if (std::ranges::count(before, remark) == 0)
        remarks.push_back("From generation " + with_commas(generation) + ", " + remark);
    }
  }
  return remarks;
}

}  // namespace evodoku
