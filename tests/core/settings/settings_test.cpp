#include "fixtures.hpp"
#include "settings/setting_values.hpp"

namespace evodoku::test {

TEST_CASE("a bad setting's message names it, its range and the value") {
  CHECK(error_of(parse_assignment("population", "0")) ==
        "population must be a whole number from 1 to 50,000, not \"0\".");
  CHECK(error_of(parse_assignment("mutation-rate", "1.5")) ==
        "mutation-rate must be a number from 0 to 1, not \"1.5\".");
  CHECK(error_of(parse_assignment("on-stall", "wait")) ==
        "on-stall must be stop or restart, not \"wait\".");
  CHECK(error_of(parse_assignment("populaton", "5")) ==
        "There is no setting called \"populaton\". Did you mean population?");
  CHECK_THAT(error_of(find_preset("fast")),
             ContainsSubstring("geometric") && ContainsSubstring("\"fast\""));
  CHECK_THAT(error_of(parse_seed("9007199254740992")), ContainsSubstring("9,007,199,254,740,991"));
}

TEST_CASE("an operator must fit the encoding") {
  const Puzzle puzzle = puzzle_from(kEasy);
  CHECK(error_of(check_settings(spec_for(puzzle, "simple", {{"crossover", "pmx"}}).settings, 9)) ==
        "crossover pmx does not fit encoding cells: it needs encoding rows or boxes.");
  CHECK(error_of(check_settings(spec_for(puzzle, "blocks", {{"mutation", "point"}}).settings, 9)) ==
        "mutation point does not fit encoding boxes: it needs encoding cells.");
}

TEST_CASE("a population that needs too much memory is refused") {
  const Settings settings = {.population = 50'000};
  CHECK_FALSE(check_settings(settings, 9));
  CHECK_THAT(error_of(check_settings(settings, 25)), ContainsSubstring("12,800"));
}

TEST_CASE("every preset is valid at every size, and each value survives being written") {
  for (const Preset& preset : presets()) {
    for (const int size : kSizes) {
      const Settings settings = preset.settings(size);
      CHECK_FALSE(check_settings(settings, size));
      Settings rebuilt;
      for (const Setting& setting : settings_table())
        assignment(setting.key, value_text(setting, settings)).apply_to(rebuilt);
      CHECK(rebuilt == settings);
    }
  }
}

TEST_CASE("choices are in the order of their enums") {
  const auto set = [](std::string_view key, std::string_view value) {
    return spec_for(puzzle_from(kEasy), "blocks", {{key, value}}).settings;
  };
  CHECK(set("encoding", "rows").encoding == Encoding::rows);
  CHECK(set("start", "candidates").start == Start::candidates);
  CHECK(set("selection", "roulette").selection == Selection::roulette);
  CHECK(set("crossover", "uniform-swap").crossover == Crossover::uniform_swap);
  CHECK(set("crossover", "order").crossover == Crossover::order);
  CHECK(set("mutation", "exp-swap").mutation == Mutation::exp_swap);
  CHECK(set("mutation", "scramble").mutation == Mutation::scramble);
  CHECK(set("on-stall", "restart").on_stall == OnStall::restart);
}

}  // namespace evodoku::test
