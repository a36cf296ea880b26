#include "settings/remarks.hpp"

#include "base/text.hpp"
#include "fixtures.hpp"
#include "inspect/birth_record.hpp"

namespace evodoku::test {
namespace {

std::string said_of(const RunSpec& spec) { return list_in_words(remarks_on(spec)); }
std::string said_of(std::string_view preset, Pairs settings) {
  return said_of(spec_for(puzzle_from(kHard), preset, settings));
}

}  // namespace

TEST_CASE("a count that the population cannot meet is told, with the one that is used") {
  CHECK(
      said_of("textbook", {{"elite", "200"}}) ==
      "elite 200 is too many for a population of 200: a child needs a place, so the elite is 199.");
  CHECK(said_of("textbook", {{"elite", "199"}}).empty());
  CHECK(said_of("geometric", {{"population", "5"}, {"elite", "200"}}).empty());
  CHECK_THAT(said_of("textbook", {{"replacement", "mu-lambda"}, {"offspring", "50"}}),
             ContainsSubstring("offspring 50") && ContainsSubstring("200 are born"));
  CHECK_THAT(said_of("cellular", {{"structure", "islands"}, {"population", "5"}}),
             ContainsSubstring("islands 16") && ContainsSubstring("on 5 islands"));
  CHECK_THAT(said_of("cellular", {{"population", "4"}}),
             ContainsSubstring("neighbours 8") && ContainsSubstring("more than 3"));
  CHECK(said_of("cellular", {{"population", "50"}}).empty());
  for (const Preset& preset : sudoku_table().presets) {
    for (const int size : {4, 9, 25, 81})
      CHECK(remarks_on(sudoku_table(), sudoku_preset(preset.name, size)).empty());
  }
}

TEST_CASE("the elite and the migrants that are told are those of the run") {
  Rng rng(GENERATE(range(1, 60)));
  RunSpec spec =
      spec_for(puzzle_from(kHard), "textbook", {{"structure", "islands"}, {"migration", "1"}});
  Settings& settings = spec.settings;
  settings.islands = 2 + rng.below(4);
  settings.population = settings.islands * (2 + rng.below(6));
  settings.elite = rng.below(settings.population + 3);
  settings.migrants = 1 + rng.below(5);
  Run run(spec);
  run.advance(kNoWorkLimit);
  int children = 0;
  int migrants = 0;
  for (; run.counters().generations == 0; ++children) {
    const BirthRecord birth = record_birth(run);
    migrants += birth.migrant ? 1 : 0;
  }
  const int elite = settings.population - children;
  migrants /= settings.islands;
  const std::string said = said_of(spec);
  CAPTURE(said, settings.population);
  CHECK(contains(said, "the elite is " + std::to_string(elite) + ".") == (elite != settings.elite));
  CHECK(contains(said, "as few as " + std::to_string(migrants) + " ") ==
        (migrants != settings.migrants));
}

TEST_CASE("an edit that overreaches is told with its generation") {
  RunSpec spec = spec_for(puzzle_from(kHard), "textbook");
  spec.edits = {{3, assignment("elite", "300")}, {5, assignment("crossover", "none")}};
  CHECK(remarks_on(spec).size() == 1);
  CHECK(said_of(spec).starts_with("From generation 3, elite 300 is too many"));
}

TEST_CASE("a large tournament, and logic that a mutation brings, are told to whoever chose them") {
  const std::vector asked = {assignment("tournament-size", "9"), assignment("propagation", "none")};
  const Settings settings = spec_for(puzzle_from(kHard), "climber",
                                     {{"selection", "tournament"}, {"tournament-size", "9"}})
                                .settings;
  CHECK(remarks_on(sudoku_table(), settings).empty());
  CHECK_THAT(list_in_words(remarks_on(sudoku_table(), settings, asked)),
             ContainsSubstring("naked-singles") && ContainsSubstring("drawn more than once"));
  CHECK(value_text(sudoku_table()["propagation"], as_shown(sudoku_table(), settings)) ==
        "naked-singles");
}

}  // namespace evodoku::test
