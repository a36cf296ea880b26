#include "fixtures.hpp"
#include "ga/fitness.hpp"
#include "inspect/birth_story.hpp"

namespace evodoku::test {

TEST_CASE("under any settings, the inspected birth is the one that the engine makes") {
  const BoxShape shape = GENERATE(BoxShape{2, 3}, BoxShape{3, 3}, BoxShape{4, 4});
  Rng rng(shape.size());
  const Puzzle puzzle = random_puzzle(shape, rng, 30);
  int bred = 0;
  for (int round = 0; round < 150; ++round) {
    Settings settings = random_settings(rng, shape.size());
    settings.survivors = Rate::percent(rng.below(90));
    settings.population += 10;  // So that every child gets a place.
    Evolution evolution(puzzle, settings, round);
    evolution.advance(UINT64_MAX);
    for (int generation = rng.below(3); generation > 0; --generation) evolution.advance(UINT64_MAX);

    const std::uint64_t digest = evolution.digest();
    const std::optional<BirthStory> story = next_birth(evolution);
    REQUIRE(evolution.digest() == digest);
    REQUIRE(story.has_value() == (evolution.stop() == Stop::none));
    if (!story) continue;
    const BirthRecord& record = story->record;
    for (const Chapter& chapter : story->chapters) REQUIRE(chapter.text.ends_with('.'));

    // The stages follow from one another by the operators themselves.
    if (!record.fresh) {
      ++bred;
      REQUIRE(std::ranges::equal(story->parents[0].genome,
                                 evolution.population().genome(record.birth.first.winner)));
      Grid child = story->parents[0].genome;
      if (record.birth.crossed)
        operator_for(settings.crossover)
            .cross({story->parents[0].genome, story->parents[1].genome, shape.size()},
                   record.birth.choices, child);
      REQUIRE(child == record.crossed);
      apply_changes(record.birth.mutation.list(), child);
      REQUIRE(child == record.mutated);
    }

    // And the engine, left to itself, makes that very child first.
    Evolution recorded = evolution;
    recorded.record_birth();
    if (!recorded.between_generations()) recorded.advance(UINT64_MAX);
    evolution.advance(UINT64_MAX);
    REQUIRE(recorded.digest() == evolution.digest());
    bool found = false;
    for (int rank = 0; rank < evolution.population().size(); ++rank) {
      found |= std::ranges::equal(evolution.population().genome(rank), record.finished) &&
               evolution.population().score(rank) == record.score;
    }
    REQUIRE(found);
  }
  CHECK(bred > 40);
}

TEST_CASE("a story uses the actual numbers") {
  const RunSpec spec = spec_for(puzzle_from(kHard), "blocks", {{"selection", "tournament"}});
  Evolution evolution(spec.puzzle, spec.settings, GENERATE(range(1, 6)));
  evolution.advance(UINT64_MAX);
  const BirthStory story = next_birth(evolution).value();
  const Birth& birth = story.record.birth;
  REQUIRE(story.chapters.size() == 5);
  for (int i = 0; i < 3; ++i)
    CHECK_THAT(story.chapters[0].text,
               ContainsSubstring("no. " + std::to_string(birth.first.contenders[i] + 1) + " ("));
  CHECK_THAT(story.chapters[1].text,
             ContainsSubstring("after box " + std::to_string(birth.choices.stretch.begin / 9)));
  CHECK_THAT(story.chapters[2].text,
             ContainsSubstring(spec.puzzle.geometry().cell_name(
                 evolution.layout().cell_of(birth.mutation.list()[0].gene))));
  CHECK_THAT(story.chapters[3].text,
             ContainsSubstring(std::to_string(score(evolution.layout(), story.record.finished)) +
                               " of 243"));
  CHECK(plan_for_unit(story, 0, 9).chosen == 0);
  CHECK(plan_for_unit(story, 8, 9).chosen == 0b111111111);
}

}  // namespace evodoku::test
