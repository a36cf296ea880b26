#include "fixtures.hpp"
#include "problem/setting_values.hpp"

namespace evodoku::test {

TEST_CASE("a bad setting's message names it, its range and the value") {
  CHECK(error_of(parse_assignment(sudoku_table(), "population", "0")) ==
        "population must be a whole number from 1 to 50,000, not \"0\".");
  CHECK(error_of(parse_assignment(sudoku_table(), "mutation-rate", "1.5")) ==
        "mutation-rate must be a number from 0 to 1, not \"1.5\".");
  CHECK(error_of(parse_assignment(sudoku_table(), "on-stall", "wait")) ==
        "on-stall must be stop or restart, not \"wait\".");
  CHECK(error_of(parse_assignment(sudoku_table(), "populaton", "5")) ==
        "There is no setting called \"populaton\". Did you mean population?");
  CHECK_THAT(error_of(sudoku_table().find_preset("fast")),
             ContainsSubstring("geometric") && ContainsSubstring("\"fast\""));
  CHECK_THAT(error_of(parse_seed("9007199254740992")), ContainsSubstring("9,007,199,254,740,991"));
}

TEST_CASE("an operator must fit the encoding") {
  const Puzzle puzzle = puzzle_from(kEasy);
  CHECK(error_of(check_settings(spec_for(puzzle, "simple", {{"crossover", "pmx"}}))) ==
        "crossover pmx does not fit encoding cells: it needs encoding rows or boxes.");
  CHECK(error_of(check_settings(spec_for(puzzle, "blocks", {{"mutation", "point"}}))) ==
        "mutation point does not fit encoding boxes: it needs encoding cells.");
}

TEST_CASE("a population that needs too much memory is refused") {
  const Pairs many = {{"population", "50000"}};
  CHECK_FALSE(check_settings(spec_for(Puzzle::empty({3, 3}), "simple", many)));
  CHECK_THAT(error_of(check_settings(spec_for(Puzzle::empty({5, 5}), "simple", many))),
             ContainsSubstring("12,800"));
}

TEST_CASE("every preset is valid at every size, and each value survives being written") {
  for (const Preset& preset : sudoku_table().presets) {
    for (const BoxShape shape : supported_shapes()) {
      const RunSpec spec(Puzzle::empty(shape), preset);
      const Settings& settings = spec.settings;
      CHECK_FALSE(check_settings(spec));
      Settings rebuilt;
      for (const Setting& setting : sudoku_table())
        assignment(setting.key, value_text(setting, settings)).apply_to(rebuilt);
      CHECK(rebuilt == settings);
    }
  }
}

TEST_CASE("choices are in the order of their enums") {
  const auto set = [](std::string_view key, std::string_view value) {
    return spec_for(puzzle_from(kEasy), "blocks", {{key, value}}).settings;
  };
  CHECK(set("encoding", "rows").encoding == "rows");
  CHECK(set("start", "candidates").own ==
        own_settings(Start::candidates, Deal::any, Propagation::none));
  CHECK(set("selection", "roulette").selection == Selection::roulette);
  CHECK(set("crossover", "uniform-swap").crossover == "uniform-swap");
  CHECK(set("crossover", "order").crossover == "order");
  CHECK(set("mutation", "exp-swap").mutation == "exp-swap");
  CHECK(set("mutation", "scramble").mutation == "scramble");
  CHECK(set("on-stall", "restart").on_stall == OnStall::restart);
}

}  // namespace evodoku::test
