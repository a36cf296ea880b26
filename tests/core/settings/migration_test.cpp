
#include "settings/migration.hpp"

#include <span>
#include <string>
#include <vector>

#include "base/digest.hpp"
#include "base/text.hpp"
#include "fixtures.hpp"
#include "kinds/problems.hpp"
#include "settings/link.hpp"

namespace evodoku::test {

TEST_CASE("every released version of the format is read in silence, and written as the first") {
  std::vector<std::string> warnings;
  const Link link =
      *parse_link("#v=" + std::to_string(GENERATE(1, 2, 3)) + "&p=" + std::string(kEasy), warnings);
  CHECK(warnings.empty());
  CHECK(write_link(link).starts_with("#v=1&p="));
  CHECK_THAT(write_link(link), ContainsSubstring("&engine=4&"));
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

TEST_CASE("the released presets keep every value at every size") {
  Digest digest;
  for (const Preset& preset : std::span(sudoku_table().presets).first(8)) {
    for (const int size : {4, 6, 9, 12, 16, 25}) {
      for (const Setting& setting : sudoku_table()) {
        if (setting.key != "fitness-unit" && setting.key != "loop")
          digest.add(setting.get(sudoku_preset(preset.name, size)));
      }
    }
  }
  CHECK(to_hex(digest.value(), 16) == "15e5b3ced415159a");
}

// A golden run is too short to meet a preset's limits, and has one size.
TEST_CASE("so do those of the other problems, with and without a target") {
  const auto [name, expected] = GENERATE(table<std::string, std::string>({
      {"onemax", "00685b02f7d9edaf"},
      {"phrase", "1a90cd40c489f337"},
      {"trap", "52caf4f55f4953ff"},
      {"knapsack", "cbaa73e3d406b378"},
      {"tsp", "88ca3eea24ef0bcb"},
      {"sphere", "2e802800e081ac49"},
      {"rastrigin", "28ae673f81c4ad6d"},
      {"rosenbrock", "c9b89d5591a14adb"},
      {"ackley", "43de60c720de03fe"},
  }));
  Digest digest;
  for (const char* const keys : {"", "&size=5", "&size=100", "&target=none", "&target=1"}) {
    const AnyProblem problem = problem_named(name + keys);
    for (const Preset& preset : std::span(problem->table().presets).first(5)) {
      const Settings settings = problem->settings(preset);
      // A setting that comes later adds nothing while it has its default.
      for (const Setting& setting : problem->table()) {
        if (setting.get(settings) != setting.get(problem->table().plain))
          digest.add(setting.get(settings));
      }
    }
  }
  CAPTURE(name);
  CHECK(to_hex(digest.value(), 16) == expected);
}

}  // namespace evodoku::test
