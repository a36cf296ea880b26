#include "settings/revision.hpp"

#include "base/digest.hpp"
#include "base/text.hpp"
#include "fixtures.hpp"
#include "settings/link.hpp"

namespace evodoku::test {

TEST_CASE("a link's revision decides a preset's values, and hides the settings that came later") {
  std::vector<Setting> table(settings_table().begin(), settings_table().end());
  Setting& mate = *std::ranges::find(table, "mate", &Setting::key);
  mate.since = 4;
  const Preset tuned = {.values =
                            [](int /*size*/, int revision) {
                              return Settings{.population = 10 * revision, .mate = Mate::random};
                            },
                        .since = 2};
  CHECK(settings_at(tuned, 9, 1, table) == Settings{.population = 20});
  CHECK(settings_at(tuned, 9, 3, table) == Settings{.population = 30});
  CHECK(settings_at(tuned, 9, 4, table) == Settings{.population = 40, .mate = Mate::random});

  CHECK(revision_of_value(mate, {}) == 1);
  CHECK(revision_of({&mate, 0}) == 4);
  CHECK(revision_of_value(mate, {.mate = Mate::random}) == 4);
  mate.choices[1].since = 6;
  CHECK(revision_of_value(mate, {.mate = Mate::random}) == 6);
}

TEST_CASE("an older link keeps the unit of fitness that it ran with, and only where it matters") {
  const auto unit_in = [](const std::string& keys) {
    std::vector<std::string> warnings;
    const Link link = *parse_link(
        "#p=" + std::string(kEasy) + "&preset=textbook&fitness=script" + keys, warnings);
    const Link again = *parse_link(write_link(link), warnings);
    CHECK(again == link);
    CHECK(warnings.empty());
    return link.watch.value_or(link.spec).settings.fitness_unit;
  };
  CHECK(unit_in("") == FitnessUnit::step);
  CHECK(unit_in("&selection=roulette") == FitnessUnit::one);
  CHECK(unit_in("&edits=4:replacement:annealing") == FitnessUnit::one);
  CHECK(unit_in("&watch=textbook,fitness:script,selection:sharing") == FitnessUnit::one);
  CHECK(unit_in("&selection=roulette&fitness-unit=step") == FitnessUnit::step);
  CHECK(unit_in("&edits=4:selection:sharing&fitness-unit=step") == FitnessUnit::step);
  CHECK(unit_in("&watch=textbook,fitness:script,selection:sharing,fitness-unit:step") ==
        FitnessUnit::step);
}

TEST_CASE("the presets of a released revision keep every value at every size") {
  const auto [revision, expected] = GENERATE(table<int, std::string>(
      {{1, "876b326a5f1ddf2f"}, {2, "4b21acac8b6ee2b4"}, {3, "15e5b3ced415159a"}}));
  Digest digest;
  for (const Preset& preset : presets()) {
    for (const int size : {4, 6, 9, 12, 16, 25}) {
      for (const Setting& setting : settings_table()) {
        if (preset.since <= revision && setting.since <= revision)
          digest.add(setting.field.get(settings_at(preset, size, revision)));
      }
    }
  }
  CHECK(to_hex(digest.value(), 16) == expected);
}

}  // namespace evodoku::test
